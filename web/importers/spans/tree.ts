import { groupBy } from '../../common/groups.ts';
import { AgentNames } from '../agents.ts';
import type { Span } from './span.ts';

/** A span with what its place in the trace says about it. */
export interface PlacedSpan {
  span: Span;
  /** The tool span that it runs inside. */
  tool?: PlacedSpan;
  /** The model span that it runs inside, with no tool span between. */
  model?: PlacedSpan;
  /** The sub-agent that it belongs to. */
  agent?: string;
  /** A model span around others, which only sums them up. */
  wrapsModel?: boolean;
  /** For a tool span that runs a sub-agent, that agent's name. */
  delegate?: string;
}

/** Places the spans of one trace, and returns them in the order they started. */
export function placeSpans(spans: Span[]): PlacedSpan[] {
  const placed = spans.map((span): PlacedSpan => ({ span }));
  const linked = linkParents(placed);
  const topDown = adoptAgents(linked) ? linkParents(placed) : linked;
  const names = new AgentNames();
  for (const { span, tool, model } of topDown) {
    if (span.kind === 'model' && model) model.wrapsModel = true;
    if (tool && (span.kind === 'model' || span.kind === 'agent')) {
      tool.delegate ??= names.next(span.kind === 'agent' ? span.name : tool.span.name);
    }
  }
  for (const item of topDown) item.agent = item.tool?.delegate ?? item.tool?.agent;
  // From the top down first, so that a parent stays ahead of a child that starts in the same instant.
  const reached = new Set(topDown);
  const all = topDown.length === placed.length ? topDown : topDown.concat(placed.filter((item) => !reached.has(item)));
  return all.sort(byStart);
}

/** Spans whose parents form a loop are never reached, and so are left out of the result. */
function linkParents(placed: PlacedSpan[]): PlacedSpan[] {
  const ids = new Set(placed.map(({ span }) => span.id));
  const children = groupBy(placed, ({ span }) =>
    span.parent !== undefined && ids.has(span.parent) ? span.parent : undefined,
  );
  const topDown: PlacedSpan[] = [];
  const stack = (children.get(undefined) ?? []).toReversed();
  for (let parent = stack.pop(); parent; parent = stack.pop()) {
    topDown.push(parent);
    const { id, kind } = parent.span;
    for (const child of children.get(id)?.toReversed() ?? []) {
      child.tool = kind === 'tool' ? parent : parent.tool;
      if (kind !== 'tool') child.model = kind === 'model' ? parent : parent.model;
      stack.push(child);
    }
    children.delete(id);
  }
  return topDown;
}

/** Some instrumentation hangs a sub-agent beside the tool span that ran it. Only their times then show the nesting. */
function adoptAgents(placed: PlacedSpan[]): boolean {
  if (!placed.some(({ span, tool }) => span.kind === 'agent' && !tool)) return false;
  let latest: Span | undefined;
  let adopted = false;
  for (const { span, tool } of placed.toSorted(byStart)) {
    if (span.kind === 'tool') latest = span;
    if (span.kind !== 'agent' || tool || !latest || !encloses(latest, span)) continue;
    span.parent = latest.id;
    adopted = true;
  }
  return adopted;
}

const byStart = (a: PlacedSpan, b: PlacedSpan): number => (a.span.start ?? 0) - (b.span.start ?? 0);

function encloses(outer: Span, inner: Span): boolean {
  return (outer.start ?? 0) < (inner.start ?? 0) && (inner.end ?? Number.POSITIVE_INFINITY) <= (outer.end ?? 0);
}
