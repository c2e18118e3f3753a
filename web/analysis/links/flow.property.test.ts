import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText, writtenFields } from '../../trace/fields.ts';
import type { Run, Step } from '../../trace/model.ts';
import { base64, hex } from '../../trace/testing/encodings.ts';
import { traceFlow } from './flow.ts';
import { endsOf } from './testing/links.ts';

const SETTINGS = { seed: 20_270_102, numRuns: 400 };

/** Runs of up to 12 steps, with calls that share a turn and results that come late. */
function runs(text: fc.Arbitrary<string>) {
  const draft = fc.record({
    kind: fc.constantFrom('call', 'call', 'call', 'call', 'user', 'agent', 'reply'),
    written: text,
    read: text,
    newTurn: fc.boolean(),
    delay: fc.constantFrom(1, 1, 1, 2, 4),
  });
  return fc.array(draft, { maxLength: 12, size: 'max' }).map((drafts): Run => {
    let turn = 0;
    const steps = drafts.map(({ kind, written, read, newTurn, delay }, number): Step => {
      if (newTurn || kind === 'user') turn++;
      if (kind === 'reply') return { kind, number, turn, text: written };
      if (kind !== 'call') return { kind: 'prompt', number, turn, role: kind, text: read };
      return {
        kind,
        number,
        turn,
        tool: 't',
        args: [written],
        observation: read,
        status: 'ok',
        resultTurn: turn + delay,
      };
    });
    return { name: '', format: '', steps };
  });
}

const isTask = (step: Step) => step.kind === 'prompt' && step.role === 'agent';
const writtenText = (step: Step) => (isTask(step) ? readText(step) : (writtenFields(step)[0]?.text ?? ''));
const readFrom = (step: Step) => (step.kind === 'call' ? step.resultTurn : step.turn);

/** The rules of docs/links.md for one use of a value, by searching every step. */
function searchPlainly({ steps }: Run, to: number, holds: (text: string) => boolean) {
  const sourcesFor = (writer: number) =>
    [...steps.keys()]
      .filter((from) => from < writer && !isTask(steps[from]!) && readFrom(steps[from]!) <= steps[writer]!.turn)
      .filter((from) => holds(readText(steps[from]!)))
      .sort((a, b) => readFrom(steps[a]!) - readFrom(steps[b]!));
  const [origin] = sourcesFor(steps.findIndex((step) => holds(writtenText(step))));
  const repeat = sourcesFor(to).findLast((from) => from !== origin && steps[from]!.kind === 'call');
  return { origin, repeat };
}

const endsExchange = (step?: Step) => step?.kind !== 'call';
const isCallOrUser = (step: Step) => step.kind === 'call' || (step.kind === 'prompt' && step.role === 'user');
const takers = ({ steps }: Run) =>
  [...steps.entries()]
    .filter(
      ([to, { kind }]) => kind === 'call' || (kind === 'reply' && endsExchange(steps.slice(to).find(isCallOrUser))),
    )
    .map(([to]) => to);

const VALUES = [
  'TK-5521',
  'TK-55210',
  'TK-5521-B',
  '771204',
  '9771204',
  'lib/tide_7.rb',
  'oriel@example.net',
  'https://a.example.com/x?y',
];
const SPELLINGS = [(value: string) => value, (value: string) => value, base64, hex];
const token = fc.tuple(fc.constantFrom(...VALUES), fc.constantFrom(...SPELLINGS)).map(([value, spell]) => spell(value));
const tokens = fc.array(token, { maxLength: 3 }).map((list) => list.join(' , '));
const spellingsOf = (value: string) => SPELLINGS.map((spell) => spell(value));

test('values link as a plain quadratic search says', () => {
  // An encoded token that is copied as it stands is a value of its own, so arguments are written plainly here.
  const plainly = (text: string) =>
    text.replace(/[^ ,]+/g, (one) => VALUES.find((value) => spellingsOf(value).includes(one))!);
  fc.assert(
    fc.property(runs(tokens), (run) => {
      for (const to of takers(run)) {
        const step = run.steps[to]!;
        if (step.kind === 'call') step.args = [`{ ${plainly(writtenText(step))} } end${to}`];
        else if (step.kind === 'reply') step.text = `{ ${plainly(step.text)} } end`;
      }
      const expected = takers(run).flatMap((to) =>
        writtenText(run.steps[to]!)
          .split(' ')
          .filter((value) => VALUES.includes(value))
          .flatMap((value) => {
            const holds = (text: string) => text.split(' ').some((one) => spellingsOf(value).includes(one));
            const found = Object.entries(searchPlainly(run, to, holds)).filter(([, from]) => from !== undefined);
            return found.map(([role, from]) => ({ from, to, role, value }));
          }),
      );
      const { links } = traceFlow(run, []);
      expect(links.map(({ from, to, role, value }) => ({ from, to, role, value }))).toEqual(expected);
      for (const link of links) {
        const [source, target] = endsOf(run, link);
        expect(spellingsOf(link.value)).toContain(source);
        expect(target).toBe(link.value);
      }
    }),
    SETTINGS,
  );
});

test('passages cover just the words that a plain quadratic search finds', () => {
  const phrases = [
    'ferry leaves north quay',
    'gulls circle grey water',
    'ropes creak',
    'lamps swing while crews sleep',
  ];
  const prose = fc.array(fc.constantFrom(...phrases), { maxLength: 6, size: 'max' }).map((list) => list.join(' '));
  fc.assert(
    fc.property(runs(prose.map((text) => `${text} .`)), (run) => {
      // A first word of its own keeps an argument from matching as a whole.
      for (const [index, step] of run.steps.entries()) {
        if (step.kind === 'call') step.args = [`w${index} ${writtenText(step)}`];
        if (step.kind === 'reply') step.text = `w${index} ${step.text}`;
      }
      const { links } = traceFlow(run, []);
      for (const to of takers(run)) {
        const text = writtenText(run.steps[to]!);
        const windows = [...text.matchAll(/\b(?=((?:[a-z]+ ){7}[a-z]+))/g)].flatMap(({ 1: window, index: start }) => {
          const { origin } = searchPlainly(run, to, (other) => other.includes(window!));
          return origin === undefined ? [] : [{ origin, start, end: start + window!.length }];
        });
        const found = links.filter((link) => link.to === to && link.role === 'origin');
        for (const { start, end } of windows) {
          expect(found.some(({ target }) => target.start <= start && end <= target.end)).toBe(true);
        }
        for (const { from, target } of found) {
          expect(windows.some(({ origin, start }) => origin === from && start === target.start)).toBe(true);
          expect(windows.some(({ origin, end }) => origin === from && end === target.end)).toBe(true);
        }
      }
    }),
    SETTINGS,
  );
});

test('any text gives ranges that lie within it', () => {
  const pieces = [
    '%41',
    '%e4%b8',
    '\\',
    '\\u00',
    '&amp;',
    '://',
    'http',
    '/',
    '.',
    '@',
    ':',
    '"',
    'QUJDREVGRw',
    '5521',
    '北',
    '😀',
    ' ',
    '\n',
    '?',
    '=',
    '-',
  ];
  fc.assert(
    fc.property(runs(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14, size: 'max' })), (run) => {
      for (const link of traceFlow(run, []).links) {
        expect(endsOf(run, link).map(({ length }) => length)).toEqual(
          [link.source, link.target].map(({ start, end }) => end - start),
        );
        expect(Math.min(link.source.end - link.source.start, link.target.end - link.target.start)).toBeGreaterThan(0);
      }
    }),
    SETTINGS,
  );
});
