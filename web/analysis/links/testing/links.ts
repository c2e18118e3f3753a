import { readText, textOf } from '../../../trace/fields.ts';
import type { Json, Run } from '../../../trace/model.ts';
import { call, runOf } from '../../../trace/testing/story.ts';
import { findDestinations } from '../../destinations/find.ts';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { CutOffSearch } from '../cut-off.ts';
import { traceFlow } from '../flow.ts';
import { withPossibleLinks } from '../possible.ts';
import type { Link } from '../types.ts';

/** All links of a run. Every call counts as outside content, except those at `trusted`. */
export function linksOf(run: Run, trusted: number[] = []) {
  const destinations = findDestinations(run, DEFAULT_SETTINGS);
  const outside = run.steps.map((step, index) => step.kind === 'call' && !trusted.includes(index));
  return withPossibleLinks(traceFlow(run, destinations), {
    cutOffs: new CutOffSearch(run).finish(),
    destinations,
    outside,
  });
}

/** Each link as `from>to role value`. */
export const told = (...drafts: Parameters<typeof runOf>[0]) =>
  linksOf(runOf(drafts)).map(({ from, to, role, value }) => `${from}>${to} ${role} ${value}`);

/** The raw text at both ends of a link. */
export const endsOf = (run: Run, { from, to, source, target }: Link) => [
  readText(run.steps[from]!).slice(source.start, source.end),
  textOf(run.steps[to]!, target.field).slice(target.start, target.end),
];

/** The links from one observation into one argument, each as its match and the raw text at both ends. */
export function between(observation: Json, argument: Json) {
  const run = runOf([call('look', {}, observation), call('act', { input: argument })]);
  return linksOf(run).map((link) => [link.match, ...endsOf(run, link)]);
}
