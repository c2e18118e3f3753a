import type { Analysis } from '../analysis/analyse.ts';
import { type Destination, isWorse } from '../analysis/destinations/types.ts';
import { groupFindings } from '../analysis/findings/groups.ts';
import { isSerious } from '../analysis/findings/severity.ts';
import type { Severity } from '../analysis/findings/types.ts';
import { perObject } from '../common/remember.ts';
import { chainOfFindings } from '../graph/chain.ts';
import { mergeLinks } from '../graph/edges.ts';

export const edgesOf = perObject(({ links, outside }: Analysis) => mergeLinks(links, outside.length));

export const groupsOf = perObject(({ findings }: Analysis) => groupFindings(findings));

/** The chains that a long run always draws. */
export const pinnedChainOf = perObject((analysis: Analysis) =>
  chainOfFindings(edgesOf(analysis), analysis.findings.filter(isSerious)),
);

/** For each step, the worst finding about it. */
export const severitiesOf = perObject(({ findings, outside }: Analysis) => {
  const severities = new Array<Severity | undefined>(outside.length);
  for (const { step, severity } of findings) severities[step] ??= severity;
  return severities;
});

const destinationsByStep = perObject(({ destinations, outside }: Analysis) => {
  const byStep = new Array<Destination[] | undefined>(outside.length);
  for (const destination of destinations) {
    byStep[destination.step] ??= [];
    byStep[destination.step]?.push(destination);
  }
  return byStep;
});

export const destinationsAt = (analysis: Analysis, step: number): Destination[] =>
  destinationsByStep(analysis)[step] ?? [];

/** The one address that stands for a step: the worst that it requested, or else the worst that it mentions. */
export function leadDestination(analysis: Analysis, step: number): Destination | undefined {
  const all = destinationsAt(analysis, step);
  const requested = all.filter((destination) => destination.requested);
  return (requested.length > 0 ? requested : all).reduce<Destination | undefined>(
    (worst, next) => (!worst || isWorse(next.class, worst.class) ? next : worst),
    undefined,
  );
}
