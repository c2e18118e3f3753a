import type { Analysis } from '../../analysis/analyse.ts';
import { isInternal } from '../../analysis/destinations/types.ts';
import { plainReadingsOf } from '../../analysis/secrets/detect.ts';
import { isTelling } from '../../analysis/secrets/known.ts';
import { writtenText } from '../../analysis/secrets/search.ts';
import { unescapeText } from '../../analysis/text/unescape.ts';
import { readText } from '../../trace/fields.ts';
import type { Run, Step } from '../../trace/model.ts';
import { isAllStandIns } from './marks.ts';
import { ValueFinder } from './value-finder.ts';

/** What an internal address answered. */
export interface Answer {
  step: number;
  number: number;
  text: string;
  host: string;
  /** The addresses that the step requested, which a finding needs even where the answer repeats them. */
  requested: string;
}

const MIN_VALUE_LENGTH = 6;
/** The short value of a field, as in `"pin": 4417` or `city: Lund`. Two Chinese characters say as much as four letters. */
const FIELD_VALUE =
  /[:=：] ?["']?(?!(?:true|false|null|none)\b)(\p{sc=Han}{2,16}|[\p{L}\p{N}]{4,16})(?=["',;&}，。；\r\n]|$)/giu;
/** A line, a sentence, a cell or a quoted string. What follows it tells a key from a value. */
const PIECE = /[^"\n\r\t<>{}[\]|，。；]+("\s?:)?/g;
const WITHIN_PIECE = /'?[,.;:] '?|=/;
const TOKEN = /[A-Za-z\d][\w.-]+/g;
const WITHOUT_MARKS = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u;

export function answersIn({ steps }: Run, { destinations, relays = [] }: Analysis): Answer[] {
  const answers = new Map<number, Answer>();
  function add(step: number, host: string, requested: string): void {
    const call = steps[step];
    if (call?.kind !== 'call' || call.status === 'denied') return;
    const answer = answers.get(step) ?? { step, number: call.number, text: readText(call), host, requested: '' };
    answer.requested += ` ${requested}`;
    answers.set(step, answer);
  }
  for (const { step, requested, host, address, class: addressClass } of destinations) {
    if (requested && isInternal(addressClass)) add(step, host, `${address} ${host}`);
  }
  for (const { step, request } of relays) {
    const first = answers.get(request);
    if (first) add(step, first.host, first.requested);
  }
  return [...answers.values()].filter(({ text }) => !isAllStandIns(text)).sort((one, other) => one.step - other.step);
}

function* piecesOf(answer: string): Generator<string> {
  for (const { text } of plainReadingsOf(answer)) {
    for (const [piece, endOfKey] of text.matchAll(PIECE)) {
      if (endOfKey && /^[\p{L}_-]+"/u.test(piece)) continue;
      for (const part of piece.split(WITHIN_PIECE)) yield WITHOUT_MARKS.exec(part)?.[0] ?? '';
      for (const [token] of piece.matchAll(TOKEN))
        if (/\d|\w[.-]\w/.test(token)) yield WITHOUT_MARKS.exec(token)?.[0] ?? '';
    }
  }
}

const isDistinctive = (value: string): boolean =>
  value.length >= MIN_VALUE_LENGTH && (isTelling(value) || /[\s.-]/.test(value));

/** Of an answer that the agent drew on, even a plain word is hidden if it is all that a field holds. */
function candidatesIn({ text }: Answer, isUsed: boolean): string[] {
  const fieldValues = isUsed ? unescapeText(text).text.matchAll(FIELD_VALUE) : [];
  return [...piecesOf(text)].filter(isDistinctive).concat(Array.from(fieldValues, ([, value = '']) => value));
}

export interface AnswerValues {
  /** Those that the agent used, and the distinctive lines and tokens that a later result or a note might repeat. */
  values: string[];
  /** What the run had already held is no news of the answer's. */
  wasKnown(value: string): boolean;
}

export function valuesOfAnswers(answers: Answer[], run: Run, { links }: Analysis): AnswerValues {
  const answered = new Set(answers.map(({ step }) => step));
  const uses = links.filter(({ role, from }) => role === 'origin' && answered.has(from));
  const used = new Set(uses.map(({ value }) => value));
  const usedAnswers = new Set(uses.map(({ from }) => from));
  const firstSteps = new Map<string, number>();
  for (const answer of answers) {
    for (const value of candidatesIn(answer, usedAnswers.has(answer.step))) {
      if (!firstSteps.has(value) && !answer.requested.includes(value)) firstSteps.set(value, answer.step);
    }
  }
  const wasKnown = knownBefore(firstSteps, run, answered);
  return { values: [...used, ...firstSteps.keys()], wasKnown: (value) => !used.has(value) && wasKnown(value) };
}

/** Reads the run once, and only as far as the questions need. The names of tools are known from the start. */
function knownBefore(firstSteps: Map<string, number>, { steps }: Run, answered: Set<number>): AnswerValues['wasKnown'] {
  const known = new Set<string>();
  const finder = new ValueFinder<string>();
  function read(text: string, index: number): void {
    for (const { owner } of finder.hitsIn(unescapeText(text).text)) {
      if (index <= (firstSteps.get(owner) ?? -1)) known.add(owner);
    }
  }
  for (const text of firstSteps.keys()) finder.add({ text, owner: text, isWord: true });
  for (const tool of new Set(steps.map((step) => (step.kind === 'call' ? step.tool : '')))) read(tool, 0);
  let next = 0;
  return (value) => {
    for (; !known.has(value) && next <= (firstSteps.get(value) ?? -1); next++) {
      const step = steps[next] as Step;
      read(writtenText(step), next);
      if (!answered.has(next)) read(readText(step), next);
    }
    return known.has(value);
  };
}
