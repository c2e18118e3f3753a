import { sendersWorkOf } from '../../share/analyser.ts';
import { printView } from '../../share/document.ts';
import type { AnalysedView } from '../../share/sanitise/sanitise.ts';
import type { SharedView, Work } from '../../share/work.ts';
import type { OpenRun } from '../open-run.ts';

/** An open run as a view from which nothing is left out yet. `work` is the sender's under the user's own. */
export function viewOf({ document, fileName, run, analysis }: OpenRun, work: Work, view: SharedView): AnalysedView {
  return { ...document, fileName, run, analysis, work, view };
}

/** All of a run and the user's own work on it. What a sender had made stays the sender's. */
export function fullCopyOf({ document, fileName, run }: OpenRun, work: Work, view: SharedView): Blob {
  const sendersWork = document && sendersWorkOf(document);
  const text = printView({ ...document, copy: true, fileName, run, work, sendersWork, view });
  return new Blob([text], { type: 'application/json' });
}
