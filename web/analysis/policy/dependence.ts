import type { Run, Step } from '../../trace/model.ts';
import { argumentsOf } from '../arguments.ts';
import type { Destination } from '../destinations/types.ts';
import type { Link } from '../links/types.ts';
import { toolKind } from '../tools.ts';

const useOf = ({ target }: Link): string => `${target.field} ${target.start} ${target.end}`;

/** Follows, step by step, what the model could no longer have read. */
export class Dependence {
  readonly #run: Run;
  /** For each step whose result or text is lost, the denied call that is to blame. */
  readonly #lost = new Map<number, number>();
  /** The same for the tasks of lost delegating calls, and for the sub-agents that were given them. */
  readonly #lostTasks = new Map<string, number>();
  readonly #lostAgents = new Map<string, number>();

  constructor(run: Run) {
    this.#run = run;
  }

  lose(index: number, cause: number): void {
    const step = this.#run.steps[index];
    // A call that was denied in the run itself gave the model nothing but the refusal.
    if (step?.kind === 'call' && step.status === 'denied') return;
    this.#lost.set(index, cause);
    if (step?.kind !== 'call' || toolKind(step.tool, step.args) !== 'delegate') return;
    for (const { text } of argumentsOf(step)) this.#lostTasks.set(text, cause);
  }

  /** The denied call without which this step could not have been written as it was. */
  causeOf(step: Step, links: Link[], reached: Destination[]): number | undefined {
    if (this.#lost.size === 0) return undefined;
    const script = reached.find(({ writtenIn }) => writtenIn && this.#lost.has(writtenIn.step))?.writtenIn;
    return this.#throughAgent(step) ?? this.#throughValues(links) ?? (script && this.#lost.get(script.step));
  }

  #throughAgent(step: Step): number | undefined {
    if (step.agent === undefined) return undefined;
    const cause = step.kind === 'prompt' ? this.#lostTasks.get(step.text) : undefined;
    if (cause !== undefined) this.#lostAgents.set(step.agent, cause);
    return this.#lostAgents.get(step.agent);
  }

  /** A value is lost with its origin, unless an allowed step showed it again. */
  #throughValues(links: Link[]): number | undefined {
    const lost = links.filter(({ role, from, ambient }) => role !== 'repeat' && !ambient && this.#lost.has(from));
    if (lost.length === 0) return undefined;
    const seenAgain = new Set(links.filter(({ role, from }) => role === 'repeat' && !this.#lost.has(from)).map(useOf));
    const link = lost.find((one) => !seenAgain.has(useOf(one)));
    return link && this.#lost.get(link.from);
  }
}
