import { createSecrets, secretsOf } from '../../web/analysis/secrets/secrets.ts';
import type { Run } from '../../web/trace/model.ts';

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
