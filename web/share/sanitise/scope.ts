import type { Analysis } from '../../analysis/analyse.ts';
import { chainOf } from '../../graph/chain.ts';
import { mergeLinks } from '../../graph/edges.ts';
import type { Selection } from '../../graph/selection.ts';
import { stepsNamedBy } from '../bounds.ts';

/** The steps of a selection's chain, and those that its findings rest on, so that no step loses its finding. */
export function stepsInChain({ links, outside, findings }: Analysis, selection: Selection | undefined): number[] {
  const lit = selection && chainOf(selection, mergeLinks(links, outside.length), findings)?.steps;
  if (!lit) throw new RangeError('No chain is selected');
  for (const finding of findings.toSorted((one, other) => other.step - one.step)) {
    if (lit[finding.step]) for (const step of stepsNamedBy({ ...finding, reason: undefined })) lit[step] = 1;
  }
  return [...lit.keys()].filter((step) => lit[step]);
}
