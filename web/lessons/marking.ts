import type { Outcome, Setup } from '../lab/setup.ts';
import type { Language } from '../locales/languages.ts';
import type { Facts, Question, Text } from './schema.ts';

export interface Mark {
  isRight: boolean;
  feedback: Text;
}

type Of<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;

/** In the reader's language, or else in the first that the author wrote. */
export const textIn = (text: Text, language: Language): string =>
  typeof text === 'string' ? text : (text[language] ?? Object.values(text)[0] ?? '');

const mark = (question: Question, isRight: boolean, hint: { text: Text } | undefined): Mark => ({
  isRight,
  feedback: isRight ? question.right : (hint?.text ?? question.wrong),
});

export function markClick(question: Of<'click'>, step: number): Mark {
  const hint = question.hints?.find((candidate) => candidate.step === step);
  return mark(question, question.steps.includes(step), hint);
}

export function markTrial(question: Of<'lab'>, setup: Setup, outcome: Outcome): Mark {
  const actual: Facts = { ...setup, ...outcome };
  const holds = (facts: Facts): boolean =>
    Object.entries(facts).every(([key, value]) => actual[key as keyof Facts] === value);
  const hint = question.hints?.find(({ when }) => holds(when));
  return mark(question, holds(question.goal), hint);
}
