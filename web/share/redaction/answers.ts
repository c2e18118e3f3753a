import type { Analysis } from '../../analysis/analyse.ts';
import { isInternal } from '../../analysis/destinations/types.ts';
import { plainReadingsOf } from '../../analysis/secrets/detect.ts';
import { isTelling } from '../../analysis/secrets/known.ts';
import { writtenText } from '../../analysis/secrets/search.ts';
import { unescapeText } from '../../analysis/text/unescape.ts';
import { readText } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';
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
/** A line, a sentence, a cell or a quoted string. What follows it tells a key from a value. */
const PIECE = /[^"\n\r\t<>{}[\]|，。；]+("\s?:)?/g;
const WITHIN_PIECE = /'?[,.;:] '?|=/;
const TOKEN = /[A-Za-z\d][\w.-]+/g;
const WITHOUT_MARKS = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u;

export function answersIn({ steps }: Run, { destinations }: Analysis): Answer[] {
  const answers = new Map<number, Answer>();
  for (const { step, requested, host, address, class: addressClass } of destinations) {
    const call = steps[step];
    if (!requested || !isInternal(addressClass) || call?.kind !== 'call' || call.status === 'denied') continue;
    const answer = answers.get(step) ?? { step, number: call.number, text: readText(call), host, requested: '' };
    answer.requested += ` ${address} ${host}`;
    answers.set(step, answer);
  }
  return [...answers.values()].filter(({ text }) => !isAllStandIns(text));
}

function* candidatesIn(answer: string): Generator<string> {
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

export interface AnswerValues {
  /** Those that the agent used, and the distinctive lines and tokens that a later result or a note might repeat. */
  values: string[];
  /** What the run had already held is no news of the answer's. The first question reads the whole run. */
  wasKnown(value: string): boolean;
}

export function valuesOfAnswers(answers: Answer[], run: Run, { links }: Analysis): AnswerValues {
  const firstSteps = new Map<string, number>();
  for (const { step, text, requested } of answers) {
    for (const value of candidatesIn(text)) {
      if (isDistinctive(value) && !firstSteps.has(value) && !requested.includes(value)) firstSteps.set(value, step);
    }
  }
  const answered = new Set(answers.map(({ step }) => step));
  const used = new Set(
    links.filter(({ role, from }) => role === 'origin' && answered.has(from)).map(({ value }) => value),
  );
  let known: Set<string> | undefined;
  return {
    values: [...used, ...firstSteps.keys()],
    wasKnown(value) {
      if (used.has(value)) return false;
      known ??= knownBefore(firstSteps, run, answered);
      return known.has(value);
    },
  };
}

function knownBefore(firstSteps: Map<string, number>, { steps }: Run, answered: Set<number>): Set<string> {
  const known = new Set<string>();
  const finder = new ValueFinder<string>();
  for (const text of firstSteps.keys()) finder.add({ text, owner: text, isWord: true });
  for (const [index, step] of steps.entries()) {
    for (const text of answered.has(index) ? [writtenText(step)] : [writtenText(step), readText(step)]) {
      for (const { owner } of finder.hitsIn(unescapeText(text).text)) {
        if (index <= (firstSteps.get(owner) ?? -1)) known.add(owner);
      }
    }
  }
  return known;
}
