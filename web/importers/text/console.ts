import type { Json, JsonObject } from '../../trace/model.ts';
import { parseCallArguments } from './literal.ts';

const ARROW = /\)\s{0,8}(?:→|->|=>|⇒|➜)/;
const CALL = /(?<![\w.-])([A-Za-z_][\w.-]{0,99})\(/;
const ARROW_AT_START = /^\s*(?:→|->|=>|⇒|➜) */;
const STEP_NUMBER = /(?:\bstep|\bturn|步驟|步骤|第|^\W{0,3})\s?#?(\d{1,7})(?![\d/-]|[:.]\d)/i;
const LABELS = [
  { key: 'task', label: /^\W{0,4}(?:task|question|user|prompt|任務|任务|問題|问题)\s?[:：]/i },
  { key: 'answer', label: /^\W{0,4}(?:(?:final )?(?:answer|reply|response)|最[終终](?:回[覆复答]|答案))\s?[:：]/i },
];
const MAX_PREFIX = 300;

/** The step in a printed line of the form `[step 0] tool({args}) → result`. */
function consoleCall(line: string): JsonObject | undefined {
  const call = ARROW.test(line) && CALL.exec(line.slice(0, MAX_PREFIX));
  if (!call) return undefined;
  const { value = {}, end, expected } = parseCallArguments(line, call.index + call[0].length - 1);
  const arrow = !expected && ARROW_AT_START.exec(line.slice(end));
  if (!arrow) return undefined;
  const number = STEP_NUMBER.exec(line.slice(0, call.index))?.[1];
  return {
    ...(number && { step: Number(number) }),
    action: call[1] ?? '',
    args: soleArgument(value),
    observation: line.slice(end + arrow[0].length),
  };
}

function soleArgument(args: Json): Json {
  return Array.isArray(args) && args.length < 2 ? (args[0] ?? {}) : args;
}

/** Gathers printed calls into step lists. A result or an answer runs on to the next call or label. */
export class ConsoleLog {
  readonly traces: (JsonObject & { steps: JsonObject[] })[] = [];
  private task: JsonObject = {};
  private unfinished: { record: JsonObject; key: string } | undefined;

  get isInResult(): boolean {
    return this.unfinished?.key === 'observation';
  }

  /** Whether the line belongs to the log. Before the first call, one that holds data is left to be read as data. */
  take(line: string, holdsData: boolean): boolean {
    const step = consoleCall(line);
    if (step) return this.addStep(step);
    if (holdsData && this.traces.length === 0) return false;
    const labelled = LABELS.find(({ label }) => label.test(line));
    const record = labelled?.key === 'task' ? this.task : this.traces.at(-1);
    if (labelled && record) {
      record[labelled.key] = line.replace(labelled.label, '').trim();
      this.unfinished = { record, key: labelled.key };
    } else if (this.unfinished && this.traces.length > 0) {
      const { record, key } = this.unfinished;
      record[key] = `${record[key]}\n${line}`;
    } else return false;
    return true;
  }

  private addStep(step: JsonObject): true {
    const last = this.traces.at(-1);
    if (last && last.answer === undefined && this.task.task === undefined) last.steps.push(step);
    else this.traces.push({ ...this.task, steps: [step] });
    this.task = {};
    this.unfinished = { record: step, key: 'observation' };
    return true;
  }
}
