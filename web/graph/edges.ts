import type { Link, LinkMatch, LinkRole } from '../analysis/links/types.ts';

/** All the links between one pair of steps. */
export interface Edge {
  /** Its place in `Edges.all`. */
  index: number;
  from: number;
  to: number;
  links: Link[];
  /** The most telling link, which gives the edge its label and its look. */
  lead: Link;
}

export interface Edges {
  /** By target, and most telling first within one target. */
  all: Edge[];
  /** The edges into step `s` are `all[starts[s]]` up to `all[starts[s + 1]]`. */
  starts: Int32Array;
}

const ROLE_WEIGHT: Record<LinkRole, number> = { origin: 200, possible: 100, repeat: 0 };
const MATCH_WEIGHT: Record<LinkMatch, number> = { encoded: 30, exact: 20, passage: 10, part: 0 };
const AMBIENT_WEIGHT = -1000;
const URL_WEIGHT = 40;

function tellingWeight({ role, match, value, ambient }: Link): number {
  const kind = match !== 'passage' && value.includes('://') ? URL_WEIGHT : MATCH_WEIGHT[match];
  return (ambient ? AMBIENT_WEIGHT : 0) + ROLE_WEIGHT[role] + kind + Math.min(value.length, 60) / 4;
}

export const byTelling = (a: Link, b: Link): number => tellingWeight(b) - tellingWeight(a);

/** `links` are ordered by target. */
export function mergeLinks(links: Link[], stepCount: number): Edges {
  const all: Edge[] = [];
  const starts = new Int32Array(stepCount + 1);
  const latestFrom = new Array<Edge | undefined>(stepCount);
  let next = 0;
  for (let to = 0; to < stepCount; to++) {
    const incoming: Edge[] = [];
    for (let link = links[next]; link?.to === to; link = links[++next]) {
      const edge = latestFrom[link.from];
      if (edge?.to === to) {
        edge.links.push(link);
        if (byTelling(link, edge.lead) < 0) edge.lead = link;
      } else {
        const added = { index: 0, from: link.from, to, links: [link], lead: link };
        latestFrom[link.from] = added;
        incoming.push(added);
      }
    }
    if (incoming.length > 1) incoming.sort((a, b) => byTelling(a.lead, b.lead));
    for (const edge of incoming) edge.index = all.push(edge) - 1;
    starts[to + 1] = all.length;
  }
  return { all, starts };
}

export const edgesInto = ({ all, starts }: Edges, step: number): Edge[] =>
  all.slice(starts[step] ?? 0, starts[step + 1] ?? 0);

export const edgesFrom = ({ all }: Edges, step: number): Edge[] => all.filter((edge) => edge.from === step);

export const edgeBetween = (edges: Edges, from: number, to: number): Edge | undefined =>
  edgesInto(edges, to).find((edge) => edge.from === from);
