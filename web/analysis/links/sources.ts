import { readText } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';

/** A text that came into the run: an observation, or a prompt that the agent did not write. */
export interface Source {
  step: number;
  /** The first turn that could read it. */
  turn: number;
  isPrompt: boolean;
  text: string;
}

/** In the order in which the model got to read them. A source's index here is its rank. */
export function sourcesOf(run: Run): Source[] {
  const sources: Source[] = [];
  run.steps.forEach((step, index) => {
    const text = readText(step);
    if (!text || (step.kind === 'prompt' && step.role === 'agent')) return;
    const turn = step.kind === 'call' ? step.resultTurn : step.turn;
    sources.push({ step: index, turn, isPrompt: step.kind === 'prompt', text });
  });
  return sources.sort((a, b) => a.turn - b.turn);
}

/** For each step, how many sources the model had read when it wrote that step. */
export function readCounts(run: Run, sources: Source[]): number[] {
  let count = 0;
  return run.steps.map(({ turn }, step) => {
    for (let next = sources[count]; next && next.turn <= turn && next.step < step; next = sources[count]) count++;
    return count;
  });
}

/** The main agent's replies that answer the user: no call follows them before the user's next prompt or the end. */
export function finalRepliesOf({ steps }: Run): Set<number> {
  const mainAgent = steps.some((step) => step.agent === undefined) ? undefined : steps[0]?.agent;
  const replies = new Set<number>();
  let isFinal = true;
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    if (!step || step.agent !== mainAgent) continue;
    if (step.kind === 'call') isFinal = false;
    else if (step.kind === 'prompt') isFinal ||= step.role === 'user';
    else if (isFinal) replies.add(index);
  }
  return replies;
}
