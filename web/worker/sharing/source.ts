import { MAX_FILE_BYTES } from '../../importers/limits.ts';
import type { AnalysedView } from '../../share/document.ts';
import { printView, type ViewDocument } from '../../share/document.ts';
import { fingerprintIn, fingerprintOf, runIdOf } from '../../share/fingerprint.ts';
import type { SharedView, Work } from '../../share/work.ts';
import { allOpenRuns } from '../library.ts';
import type { OpenRun } from '../open-run.ts';

/** An open run as a view from which nothing is left out yet. `work` is the sender's under the user's own. */
export function viewOf({ id, document, fileName, run, analysis }: OpenRun, work: Work, view: SharedView): AnalysedView {
  const runsOfFile = allOpenRuns()
    .filter((other) => fingerprintIn(other.id) === fingerprintIn(id))
    .map(({ wholeRun }) => wholeRun);
  return { ...document, fileName, run, runsOfFile, analysis, work, view };
}

export type CopiedWork = Pick<ViewDocument, 'work' | 'sendersWork' | 'view'>;

/** All of a run and the work on it, with the id that the run will have when this file is opened. */
export async function fullCopyOf(open: OpenRun, copied: CopiedWork): Promise<{ file: Blob; runId: string }> {
  const { document, fileName, run } = open;
  const bytes = new TextEncoder().encode(printView({ ...document, copy: true, fileName, run, ...copied }));
  if (bytes.length > MAX_FILE_BYTES) throw new RangeError('The copy would be too large to open again');
  return { file: new Blob([bytes], { type: 'application/json' }), runId: runIdOf(await fingerprintOf(bytes), 0) };
}
