import { diffArrays } from 'diff';
import type { Finding } from '../../analysis/findings/types.ts';
import { perObject } from '../../common/remember.ts';
import type { CallStep } from '../../trace/model.ts';
import type { OpenRun } from '../open-run.ts';
import { type Gist, gistOf } from './gist.ts';
import { type Overview, overviewOf } from './overview.ts';

/** A call in one run beside its counterpart in the other. */
interface Pairing {
  change: 'same' | 'result' | 'call';
  before?: number;
  after?: number;
}

export interface ComparedRow {
  change: Pairing['change'];
  before?: Gist;
  after?: Gist;
}

export interface Comparison {
  before: Overview;
  after: Overview;
  rows: number;
  /** The first row where the agent did something else, or a call ended another way. */
  firstDifferingCall: number | undefined;
  firstDifferingResult: number | undefined;
  gone: Finding[];
  added: Finding[];
  counts: { gone: number; added: number; kept: number };
}

interface Call {
  index: number;
  step: CallStep;
  signature: string;
}

/** Lining up costs the square of the number of differences; past this, the rest is paired in order. */
const MAX_EDITS = 1000;
const LISTED_FINDINGS = 20;

const callsOf = ({ run }: OpenRun): Call[] =>
  run.steps.flatMap((step, index) =>
    step.kind === 'call' ? [{ index, step, signature: `${step.tool} ${JSON.stringify(step.args)}` }] : [],
  );

function pair(before: Call | undefined, after: Call | undefined): Pairing {
  const isSameCall = before?.signature === after?.signature && before?.step.status === after?.step.status;
  const sameCallChange = before?.step.observation === after?.step.observation ? 'same' : 'result';
  return { change: isSameCall ? sameCallChange : 'call', before: before?.index, after: after?.index };
}

function lineUp(before: Call[], after: Call[]): Pairing[] {
  const signatures = (calls: Call[]): string[] => calls.map(({ signature }) => signature);
  const changes = diffArrays(signatures(before), signatures(after), { maxEditLength: MAX_EDITS }) ?? [];
  const pairings: Pairing[] = [];
  let [left, right, leftEnd, rightEnd] = [0, 0, 0, 0];
  const pairInOrder = (): void => {
    while (left < leftEnd || right < rightEnd) {
      pairings.push(pair(left < leftEnd ? before[left++] : undefined, right < rightEnd ? after[right++] : undefined));
    }
  };
  for (const { added, removed, count } of changes) {
    const isShared = !added && !removed;
    if (isShared) pairInOrder();
    leftEnd += added ? 0 : count;
    rightEnd += removed ? 0 : count;
    if (isShared) pairInOrder();
  }
  [leftEnd, rightEnd] = [before.length, after.length];
  pairInOrder();
  return pairings;
}

const pairingsOf = perObject((before: OpenRun) =>
  perObject((after: OpenRun) => lineUp(callsOf(before), callsOf(after))),
);

/** Steps shift between runs, so findings are matched by what they say, not by where they stand. */
function missingFrom(others: Finding[], findings: Finding[]): Finding[] {
  const keyOf = ({ kind, severity, outcome, host }: Finding): string => [kind, severity, outcome, host].join(' ');
  const unmatched = new Map<string, number>();
  for (const other of others) unmatched.set(keyOf(other), (unmatched.get(keyOf(other)) ?? 0) + 1);
  return findings.filter((finding) => {
    const left = unmatched.get(keyOf(finding)) ?? 0;
    unmatched.set(keyOf(finding), left - 1);
    return left <= 0;
  });
}

export function compareRuns(before: OpenRun, after: OpenRun): Comparison {
  const pairings = pairingsOf(before)(after);
  const first = (change: Pairing['change']): number | undefined => {
    const row = pairings.findIndex((pairing) => pairing.change === change);
    return row === -1 ? undefined : row;
  };
  const gone = missingFrom(after.analysis.findings, before.analysis.findings);
  const added = missingFrom(before.analysis.findings, after.analysis.findings);
  return {
    before: overviewOf(before),
    after: overviewOf(after),
    rows: pairings.length,
    firstDifferingCall: first('call'),
    firstDifferingResult: first('result'),
    gone: gone.slice(0, LISTED_FINDINGS),
    added: added.slice(0, LISTED_FINDINGS),
    counts: { gone: gone.length, added: added.length, kept: before.analysis.findings.length - gone.length },
  };
}

export function comparedRows(before: OpenRun, after: OpenRun, start: number, count: number): ComparedRow[] {
  return pairingsOf(before)(after)
    .slice(start, start + count)
    .map((pairing) => ({
      change: pairing.change,
      before: pairing.before === undefined ? undefined : gistOf(before, pairing.before),
      after: pairing.after === undefined ? undefined : gistOf(after, pairing.after),
    }));
}
