import { type AddressClass, isInternal } from '../../analysis/destinations/types.ts';
import type { Link, LinkRole } from '../../analysis/links/types.ts';
import { edgesFrom, edgesInto } from '../../graph/edges.ts';
import { type LinkSelection, selectionOf } from '../../graph/selection.ts';
import { type Range, READ_TEXT } from '../../trace/model.ts';
import { destinationsAt, edgesOf } from '../indexes.ts';
import type { OpenRun } from '../open-run.ts';

/** A link as seen from one of its ends. */
export interface LinkEnd {
  selection: LinkSelection;
  role: LinkRole;
  direction: 'in' | 'out';
}

export interface Mark extends Range {
  link?: LinkEnd;
  address?: AddressClass;
  focus?: boolean;
  secret?: boolean;
}

const ROLE_ORDER: LinkRole[] = ['origin', 'possible', 'repeat'];

/** All that is marked in one text of a step. Where marks overlap, the earlier one in the list wins. */
export function marksIn({ analysis }: OpenRun, step: number, field: number): Mark[] {
  const edges = edgesOf(analysis);
  const links =
    field === READ_TEXT
      ? edgesFrom(edges, step).flatMap((edge) => edge.links.filter(({ role }) => role === 'origin'))
      : edgesInto(edges, step).flatMap((edge) => edge.links.filter(({ target }) => target.field === field));
  const addresses = destinationsAt(analysis, step).filter((one) => one.field === field && isInternal(one.class));
  return [
    ...links.sort(narrowestFirst).map((link) => markOf(link, field === READ_TEXT ? 'out' : 'in')),
    ...addresses.map(({ start, end, class: address }) => ({ start, end, address })),
  ];
}

function narrowestFirst(a: Link, b: Link): number {
  return ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role) || a.value.length - b.value.length;
}

function markOf(link: Link, direction: LinkEnd['direction']): Mark {
  const { start, end } = direction === 'out' ? link.source : link.target;
  return { start, end, link: { selection: selectionOf(link), role: link.role, direction } };
}
