import * as v from 'valibot';
import { NO_WORK, SHARED_VIEW, WORK } from '../../share/work.ts';
import { isSame } from '../rebase.ts';

export const KEPT_VERSION = 1;

/** What the browser keeps of a run. Its file is kept apart, once for all the runs in it. */
export const KEPT_RUN = v.object({
  version: v.literal(KEPT_VERSION),
  id: v.string(),
  /** The key of its file. */
  file: v.string(),
  name: v.string(),
  fileName: v.string(),
  /** When it was last looked at, in milliseconds since 1970. */
  at: v.number(),
  view: SHARED_VIEW,
  work: WORK,
});

export type KeptRun = v.InferOutput<typeof KEPT_RUN>;

export const KEPT_FILE = v.object({ version: v.literal(KEPT_VERSION), name: v.string(), blob: v.blob() });

export const hasWork = ({ work }: Pick<KeptRun, 'work'>): boolean => !isSame(work, NO_WORK);
export const latestFirst = (a: KeptRun, b: KeptRun): number => b.at - a.at;
