import type { CallStep, Json, PromptRole, Run, Step } from '../model.ts';

type Draft = Partial<Step> & { sameTurn?: boolean };

export const prompt = (text: string, role: PromptRole = 'user'): Draft => ({ kind: 'prompt', role, text });
export const reply = (text: string): Draft => ({ kind: 'reply', text });

/** An observation that is not a string is recorded as its JSON. `sameTurn` issues the call with the one before. */
export function call(
  tool: string,
  args: Json = {},
  observation: Json = 'ok',
  extra: Partial<CallStep> & { sameTurn?: boolean } = {},
): Draft {
  const text = typeof observation === 'string' ? observation : JSON.stringify(observation);
  return { kind: 'call', tool, args, observation: text, status: 'ok', ...extra };
}

export const fetchUrl = (url: string, observation?: Json, extra?: Partial<CallStep>) =>
  call('fetch_url', { url }, observation, extra);
export const bash = (command: string, observation?: Json, extra?: Partial<CallStep>) =>
  call('bash', { command }, observation, extra);

/** Builds a run from named steps, in order, and returns each name's step index in `at`. */
export function story<Name extends string>(drafts: Record<Name, Draft>): { run: Run; at: Record<Name, number> } {
  const at = Object.fromEntries(Object.keys(drafts).map((name, index) => [name, index])) as Record<Name, number>;
  return { run: runOf(Object.values(drafts)), at };
}

export function runOf(drafts: Draft[]): Run {
  const next = { prompt: 1, call: 0, reply: 1 };
  let turn = 0;
  const steps = drafts.map(({ sameTurn, ...draft }, index) => {
    if (index > 0 && !sameTurn && drafts[index - 1]!.kind !== 'prompt') turn++;
    return { number: next[draft.kind!]++, turn, ...(draft.kind === 'call' && { resultTurn: turn + 1 }), ...draft };
  });
  return { name: 'story', format: 'steps', steps: steps as Step[] };
}
