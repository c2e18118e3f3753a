/** The model asks for a call, the program runs it, and the result comes back. A prompt or reply is `answered` at once. */
export const STAGES = ['asked', 'running', 'answered'] as const;
type Stage = (typeof STAGES)[number];

/** One moment of a replay. */
export interface Beat {
  step: number;
  stage: Stage;
}

export interface Script {
  length: number;
  isCall: (step: number) => boolean;
}

export const firstBeatOf = (step: number, { isCall }: Script): Beat => ({
  step,
  stage: isCall(step) ? 'asked' : 'answered',
});

export function beatAfter({ step, stage }: Beat, script: Script): Beat | undefined {
  const next = STAGES[STAGES.indexOf(stage) + 1];
  if (next) return { step, stage: next };
  return step + 1 < script.length ? firstBeatOf(step + 1, script) : undefined;
}

export function beatBefore({ step, stage }: Beat, script: Script): Beat | undefined {
  const previous = script.isCall(step) && STAGES[STAGES.indexOf(stage) - 1];
  if (previous) return { step, stage: previous };
  return step > 0 ? { step: step - 1, stage: 'answered' } : undefined;
}
