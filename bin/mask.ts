import { createSecrets, MASK, secretsOf } from '../web/analysis/secrets/secrets.ts';
import type { ReadError, ReadWarning } from '../web/importers/types.ts';
import type { ViewProblem } from '../web/share/problems.ts';
import type { Run } from '../web/trace/model.ts';

export type Mask = (text: string) => string;

/** For text that belongs to no run: hides what it shows by itself to be a secret. */
export const maskLoose: Mask = createSecrets(() => []).mask;

/** For a file's name, error and warnings: hides the secrets of all its runs. */
export const maskOfFile = (runs: Run[]): Mask =>
  createSecrets(() => runs.flatMap((run) => secretsOf(run).values())).mask;

/** For text that is taken from a run. If the run holds no secret, none of its text does. */
export function maskOfRun(run: Run): Mask {
  const secrets = secretsOf(run);
  return secrets.values().length > 0 ? secrets.mask : (text) => text;
}

/** A quoted scrap may have lost the label that would show it to be a secret, so all that could be one is hidden. */
const maskScrap: Mask = (text) => maskLoose(text).replace(/[\w+/-]{8,}/g, (word) => (/\d/.test(word) ? MASK : word));

export function withMaskedQuotes<Problem extends ReadError | ViewProblem>(error: Problem): Problem {
  if (error.code === 'syntax') return { ...error, found: maskScrap(error.found) };
  return error.code === 'not-a-trace' ? { ...error, start: maskScrap(error.start) } : error;
}

export const warningWithMaskedQuotes = (warning: ReadWarning): ReadWarning =>
  warning.code === 'entry' ? { ...warning, error: withMaskedQuotes(warning.error) } : warning;
