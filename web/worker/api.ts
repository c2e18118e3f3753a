import { allOpenRuns, closeAll, closeRuns, openFiles, openRun, setLens, setNetwork, wholeOpenRun } from './library.ts';
import type { Lens, OpenRun } from './open-run.ts';
import { comparedRows, compareRuns } from './queries/compare.ts';
import { findingDetailOf } from './queries/finding-detail.ts';
import { furtherSightingsOf, linkDetailOf } from './queries/link-detail.ts';
import { moveFrom, stepsOf } from './queries/moves.ts';
import { overviewOf } from './queries/overview.ts';
import { decisionLogOf, replaySummaryOf, suggestionOf } from './queries/policy.ts';
import { sceneOf } from './queries/scene.ts';
import { search } from './queries/search.ts';
import { bodyPartOf, rawRecordOf, stepDetailOf } from './queries/step-detail.ts';
import { describeTargets } from './queries/targets.ts';
import { sharing } from './sharing/sharing.ts';
import { type CopiedWork, fullCopyOf } from './sharing/source.ts';
import { addressesTableOf, unresolvedNamesOf } from './tables/addresses.ts';
import { runsTableOf } from './tables/runs.ts';
import { stepsTableOf } from './tables/steps.ts';
import type { PageRequest } from './tables/table.ts';

/** Turns a question about an open run into one that names the run by id. */
const about =
  <Args extends unknown[], Answer>(query: (open: OpenRun, ...args: Args) => Answer) =>
  (id: string, ...args: Args): Answer =>
    query(openRun(id), ...args);

/** All that the page can ask. */
export const api = {
  openFiles,
  closeAll,
  closeRuns,
  setNetwork,
  look: (id: string, lens: Lens) => overviewOf(setLens(id, lens)),

  scene: about(sceneOf),
  stepsOf: about(stepsOf),
  move: about(moveFrom),
  stepDetail: about(stepDetailOf),
  bodyPart: about(bodyPartOf),
  rawRecord: about(rawRecordOf),
  linkDetail: about(linkDetailOf),
  furtherSightings: about(furtherSightingsOf),
  findingDetail: about(findingDetailOf),
  describeTargets: about(describeTargets),
  unresolvedNames: about(unresolvedNamesOf),
  replaySummary: about(replaySummaryOf),
  policySuggestion: about(suggestionOf),
  decisionLog: about(decisionLogOf),

  ...sharing,
  fullCopy: (id: string, copied: CopiedWork) => fullCopyOf(wholeOpenRun(id), copied),

  stepsPage: about((open, request: PageRequest) => stepsTableOf(open)(request)),
  addressesPage: about((open, request: PageRequest) => addressesTableOf(open)(request)),
  runsPage: (request: PageRequest) => runsTableOf(allOpenRuns())(request),
  search: (query: string, id?: string) => search(id === undefined ? allOpenRuns() : [openRun(id)], query),
  compare: (before: string, after: string) => compareRuns(openRun(before), openRun(after)),
  comparedRows: (before: string, after: string, start: number, count: number) =>
    comparedRows(openRun(before), openRun(after), start, count),
};

export type Api = typeof api;
