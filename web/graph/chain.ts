import type { Finding } from '../analysis/findings/types.ts';
import { type Edge, type Edges, edgeBetween, edgesFrom, edgesInto } from './edges.ts';
import { isSelected, type LinkSelection, type Selection } from './selection.ts';

/** What stays lit for a selection: a flag for each step, and one for each edge. */
export interface Chain {
  steps: Uint8Array;
  edges: Uint8Array;
}

const carriesOrigin = ({ lead }: Edge): boolean => lead.role !== 'repeat' && !lead.ambient;

const emptyChain = ({ all, starts }: Edges): Chain => ({
  steps: new Uint8Array(starts.length - 1),
  edges: new Uint8Array(all.length),
});

function light(chain: Chain, edge: Edge): void {
  chain.edges[edge.index] = 1;
  chain.steps[edge.from] = 1;
  chain.steps[edge.to] = 1;
}

/** Edges only run forward, so one backward pass reaches every origin, however deep the chain. */
function lightOrigins(chain: Chain, edges: Edges, step: number): void {
  const upstream = new Uint8Array(step + 1);
  upstream[step] = 1;
  for (let index = (edges.starts[step + 1] ?? 0) - 1; index >= 0; index--) {
    const edge = edges.all[index];
    if (!edge || !upstream[edge.to] || !carriesOrigin(edge)) continue;
    light(chain, edge);
    upstream[edge.from] = 1;
  }
}

function chainOfStep(edges: Edges, step: number): Chain {
  const chain = emptyChain(edges);
  chain.steps[step] = 1;
  lightOrigins(chain, edges, step);
  for (const edge of edgesInto(edges, step)) if (!edge.lead.ambient) light(chain, edge);
  for (const edge of edgesFrom(edges, step)) if (carriesOrigin(edge)) light(chain, edge);
  return chain;
}

function chainOfLink(edges: Edges, selection: LinkSelection): Chain | undefined {
  const selected = edgeBetween(edges, selection.from, selection.to);
  if (!selected) return undefined;
  const chain = emptyChain(edges);
  const values = new Set(selected.links.filter((link) => isSelected(link, selection)).map((link) => link.value));
  light(chain, selected);
  lightOrigins(chain, edges, selected.from);
  for (const edge of edges.all) {
    if (edge.links.some((link) => link.role !== 'repeat' && values.has(link.value))) light(chain, edge);
  }
  return chain;
}

export function chainOfFindings(edges: Edges, findings: Finding[]): Chain {
  const chain = emptyChain(edges);
  for (const finding of findings) {
    for (const step of finding.steps) chain.steps[step] = 1;
    for (const [from, to] of finding.chain) {
      const edge = edgeBetween(edges, from, to);
      if (edge) light(chain, edge);
    }
  }
  return chain;
}

/** Nothing when the selection names something that the run no longer has, as a finding after a trust switch. */
export function chainOf(selection: Selection, edges: Edges, findings: Finding[]): Chain | undefined {
  if (selection.kind === 'step')
    return selection.step < edges.starts.length - 1 ? chainOfStep(edges, selection.step) : undefined;
  if (selection.kind === 'link') return chainOfLink(edges, selection);
  const finding = findings.find(({ id }) => id === selection.id);
  if (!finding) return undefined;
  const chain = chainOfFindings(edges, [finding]);
  for (const edge of edges.all)
    if (chain.steps[edge.from] && chain.steps[edge.to] && carriesOrigin(edge)) light(chain, edge);
  return chain;
}
