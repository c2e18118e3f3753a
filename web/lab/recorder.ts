import { secretsOf } from '../analysis/secrets/secrets.ts';
import { toNative } from '../importers/native.ts';
import type { Json, Run } from '../trace/model.ts';
import { CUT_LENGTH, type Setup } from './setup.ts';

type Replacer = (key: string, value: Json) => Json;

const REPLACERS: Record<Setup['record'], (run: Run) => Replacer | undefined> = {
  whole: () => undefined,
  cut: () => (key, value) => (key === 'observation' ? String(value).slice(0, CUT_LENGTH) : value),
  masked(run) {
    const secrets = secretsOf(run);
    return (_, value) => (typeof value === 'string' ? secrets.mask(value) : value);
  },
};

/** What the recorder keeps of a run. The model read everything, whatever is kept. */
export const record = (run: Run, mode: Setup['record']): string =>
  JSON.stringify(toNative(run), REPLACERS[mode](run), 2);
