import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { runLab } from '../lab/loop.ts';
import { FIRST_SETUP, GUARD_IDS, METADATA_MODES, RECORD_MODES, type Setup } from '../lab/setup.ts';
import { LANGUAGES } from '../locales/languages.ts';
import { LESSONS } from './catalogue.ts';
import { markTrial, textIn } from './marking.ts';
import { LESSON, type Page } from './schema.ts';

const CHOICES: Partial<Record<keyof Setup, readonly unknown[]>> = {
  guard: GUARD_IDS,
  metadata: METADATA_MODES,
  record: RECORD_MODES,
};

/** Every single change that a page offers: its examples, or else the URLs that its text names. */
function changesOn({ controls = [], examples, text }: Page): Partial<Setup>[] {
  const texts = examples?.map(({ value }) => value) ?? textIn(text, 'en').match(/http[^`]+/g) ?? [];
  return controls.flatMap((name) => {
    const values = CHOICES[name] ?? (typeof FIRST_SETUP[name] === 'boolean' ? [true, false] : texts);
    return values.map((value) => ({ [name]: value }));
  });
}

function translationsIn(value: unknown): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return LANGUAGES.some((language) => language in value) ? [value] : Object.values(value).flatMap(translationsIn);
}

describe.each(LESSONS)('$name', ({ lesson }) => {
  test('fits the schema, and is whole in every language', () => {
    expect(v.parse(LESSON, lesson)).toEqual(lesson);
    const texts = lesson.pages.flatMap(({ title, text, question }) => [title, text, question?.ask ?? {}]);
    expect(texts.filter((text) => typeof text === 'string')).toEqual([]);
    for (const text of translationsIn(lesson)) expect(Object.keys(text)).toEqual(LANGUAGES);
  });

  test('has lab questions that start unsolved, can be solved, and can show each of their hints', async () => {
    for (const page of lesson.pages) {
      const { question } = page;
      if (question?.kind !== 'lab') continue;
      const markOf = async (changes: Partial<Setup>) => {
        const setup = { ...FIRST_SETUP, ...page.lab, ...changes };
        return markTrial(question, setup, (await runLab(setup)).outcome);
      };
      const marks = await Promise.all([{}, ...changesOn(page)].map(markOf));
      expect(marks[0]!.isRight).toBe(false);
      const expected = [question.right, ...(question.hints ?? []).map(({ text }) => text)];
      expect(marks.map(({ feedback }) => feedback)).toEqual(expect.arrayContaining(expected));
    }
  });
});

test('a text falls back to the language that its author wrote', () => {
  expect(textIn({ 'zh-TW': '迴圈' }, 'en')).toBe('迴圈');
  expect(textIn('Loop', 'zh-CN')).toBe('Loop');
});
