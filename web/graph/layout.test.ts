import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, prompt, reply, runOf } from '../trace/testing/story.ts';
import { chainOf, chainOfFindings } from './chain.ts';
import { Drawn } from './drawing.ts';
import { mergeLinks } from './edges.ts';
import { framesIn } from './frames.ts';
import { cardBox, layOut } from './layout.ts';
import { place } from './placement.ts';
import { routesThrough } from './routes.ts';

const link = (from, to, role = 'origin', value = `value-${from}`) => ({
  from,
  to,
  role,
  value,
  match: 'exact',
  ambient: false,
  source: { start: 0, end: 1 },
  target: { field: 0, start: from, end: from + 1 },
});

function graph(drafts, links, { selection, columnWidth, ...options } = {}) {
  const { steps } = runOf(drafts);
  const edges = mergeLinks(
    links.toSorted((a, b) => a.to - b.to),
    steps.length,
  );
  const lit = selection && chainOf(selection, edges, []);
  const switches = { allLinks: false, ambient: false, chainOnly: false, ...options };
  return { ...layOut(steps, edges, { ...switches, lit, pinned: chainOfFindings(edges, []) }, columnWidth), lit };
}

const calls = (count) => Array.from({ length: count }, () => call('tool'));
const allRoutes = (layout) => routesThrough(layout, 0, layout.rows.count - 1);
const flagged = (flags) => [...flags.keys()].filter((index) => flags[index]);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const boxOf = ([x1, y1], [x2, y2]) => ({
  x: Math.min(x1, x2),
  y: Math.min(y1, y2),
  width: Math.abs(x1 - x2),
  height: Math.abs(y1 - y2),
});

const anyGraph = fc
  .record({
    drafts: fc.array(
      fc.oneof(
        {
          weight: 5,
          arbitrary: fc
            .record({ sameTurn: fc.boolean(), agent: fc.constantFrom(undefined, undefined, 'a', 'b') })
            .map((extra) => call('tool', {}, 'ok', extra)),
        },
        fc.constantFrom(prompt('hello'), reply('done')),
      ),
      { minLength: 2, maxLength: 40, size: 'max' },
    ),
    pairs: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('origin', 'repeat', 'possible')), {
      maxLength: 90,
      size: 'max',
    }),
    selected: fc.option(fc.nat(), { nil: undefined }),
    columnWidth: fc.integer({ min: 280, max: 680 }),
    allLinks: fc.boolean(),
    chainOnly: fc.boolean(),
  })
  .map(({ drafts, pairs, selected, ...options }) => {
    const { steps } = runOf(drafts);
    const links = pairs
      .map(([from, to, role]) => link(from % steps.length, to % steps.length, role))
      .filter(({ from, to }) => steps[from].turn < steps[to].turn);
    const selection = selected === undefined ? undefined : { kind: 'step', step: selected % steps.length };
    return graph(drafts, links, { ...options, selection, chainOnly: options.chainOnly && selection !== undefined });
  });

test('on any run, no card or label overlaps another, and every line is square and clear of the cards', () => {
  const property = fc.property(anyGraph, (layout) => {
    const shown = layout.rows.steps.subarray(0, layout.rows.starts[layout.rows.count]);
    const cards = Array.from(shown, (step) => cardBox(layout, step));
    const routes = allRoutes(layout);
    const boxes = [...cards, ...routes.map(({ label }) => label)];
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([]);
    const lines = routes.flatMap(({ points }) => points.slice(1).map((point, index) => boxOf(points[index], point)));
    expect(lines.filter(({ width, height }) => width > 0 === height > 0)).toEqual([]);
    expect(lines.filter((line) => cards.some((card) => overlap(line, card)))).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('calls of one turn stand side by side', () => {
  const layout = graph([call('a'), call('b', {}, 'ok', { sameTurn: true }), call('c')], []);
  const [a, b, c] = [0, 1, 2].map((step) => cardBox(layout, step));
  expect(b.y).toBe(a.y);
  expect(b.x).toBeGreaterThan(a.x + a.width);
  expect(c.y).toBeGreaterThan(a.y + a.height);
});

test('links between two steps are one edge, led by the most telling', () => {
  const { edges } = graph(calls(2), [link(0, 1, 'repeat', 'python'), link(0, 1, 'possible', 'https://example.com/a')]);
  expect(edges.all).toMatchObject([{ from: 0, to: 1, lead: { role: 'possible' }, links: { length: 2 } }]);
});

describe('a long run', () => {
  const busy = Array.from({ length: 35 }, (_, step) => link(step, step + 1));
  const links = [
    ...busy,
    link(0, 59, 'origin', 'https://example.com/far'),
    link(57, 59, 'origin', 'a-longer-value'),
    link(56, 59),
    link(58, 59, 'repeat'),
  ];
  const stylesInto59 = ({ edges, drawing }) =>
    Object.fromEntries(edges.all.filter(({ to }) => to === 59).map(({ from, index }) => [from, drawing.styles[index]]));

  test("draws a card's two most telling origins, the far one as a stub, and counts the rest", () => {
    expect(stylesInto59(graph(calls(60), links))).toEqual({
      0: Drawn.Stub,
      57: Drawn.InLane,
      56: Drawn.Counted,
      58: Drawn.Counted,
    });
  });

  test.each([{ allLinks: true }, { selection: { kind: 'step', step: 59 } }])('draws them all under %j', (options) => {
    expect(stylesInto59(graph(calls(60), links, options))).toEqual({
      0: Drawn.InLane,
      57: Drawn.InLane,
      56: Drawn.InLane,
      58: Drawn.Direct,
    });
  });

  test('keeps an edge in the scene while it only passes by', () => {
    const routes = routesThrough(graph(calls(60), links, { allLinks: true }), 40, 45);
    expect(routes.map(({ edge }) => [edge.from, edge.to])).toEqual([[0, 59]]);
  });
});

test("a value's chain is its origins, theirs in turn, and where else it went", () => {
  const links = [link(0, 2), link(1, 2, 'repeat'), link(2, 4), link(3, 4), link(2, 6), link(2, 5, 'origin', 'other')];
  const layout = graph(calls(7), links, { selection: { kind: 'link', from: 2, to: 4 }, chainOnly: true });
  expect(flagged(layout.lit.steps)).toEqual([0, 2, 4, 6]);
  expect(framesIn(layout, 0, 3).map(({ kind, steps }) => [kind, steps])).toEqual([
    ['fold', 1],
    ['fold', 1],
    ['fold', 1],
  ]);
});

test('a chain 100,000 deep is lit whole, and a jump to its end keeps canvas coordinates small', () => {
  const count = 100_000;
  const layout = graph(
    calls(count),
    Array.from({ length: count - 1 }, (_, step) => link(step, step + 1)),
    { selection: { kind: 'step', step: count - 1 } },
  );
  expect(flagged(layout.lit.steps)).toHaveLength(count);
  const end = { step: count - 1, first: count - 1, last: count - 1 };
  const { offset, glide } = place(layout, { top: 0, height: 800 }, { step: 0, y: 28 }, end);
  expect(glide).toBe(0);
  expect(cardBox(layout, count - 1).y + offset).toSatisfy((y) => y > 0 && y < 800);
});
