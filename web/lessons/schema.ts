import * as v from 'valibot';
import { OUTCOME, SETUP } from '../lab/setup.ts';
import { LANGUAGES } from '../locales/languages.ts';
import { index } from '../trace/schemas.ts';

const words = v.pipe(v.string(), v.nonEmpty());

/** One string for every reader, or one for each language. */
const TEXT = v.union([
  words,
  v.pipe(
    v.record(v.picklist(LANGUAGES), words),
    v.check((texts) => Object.keys(texts).length > 0),
  ),
]);

/** Holds when every key that it names has that value, in the lab's set-up or in what came of it. */
const FACTS = v.partial(v.strictObject({ ...SETUP.entries, ...OUTCOME.entries }));

const feedback = { ask: TEXT, right: TEXT, wrong: TEXT };

const QUESTION = v.variant('kind', [
  v.strictObject({
    kind: v.literal('click'),
    ...feedback,
    /** The right cards, by their place in the run, from 0. */
    steps: v.pipe(v.array(index), v.nonEmpty()),
    hints: v.optional(v.array(v.strictObject({ step: index, text: TEXT }))),
  }),
  v.strictObject({
    kind: v.literal('lab'),
    ...feedback,
    goal: FACTS,
    hints: v.optional(v.array(v.strictObject({ when: FACTS, text: TEXT }))),
  }),
]);

const PAGE = v.pipe(
  v.strictObject({
    title: TEXT,
    text: TEXT,
    /** Runs the lab with these changes to its first set-up. Without it, the page shows the view's own run. */
    lab: v.optional(v.partial(SETUP)),
    /** What the learner may change. */
    controls: v.optional(v.array(v.keyof(SETUP))),
    /** Texts that one click puts into the page's first text control. */
    examples: v.optional(v.array(v.strictObject({ label: TEXT, value: SETUP.entries.ownerUrl }))),
    /** Starts a replay at the first step. */
    replay: v.optional(v.boolean()),
    /** A step to select, or the two ends of a link. */
    select: v.optional(v.union([index, v.strictTuple([index, index])])),
    /** Opens the inspector. */
    inspect: v.optional(v.boolean()),
    question: v.optional(QUESTION),
  }),
  v.check(
    ({ lab, controls, question }) => question?.kind !== 'lab' || Boolean(lab && controls?.length),
    'A lab question needs "lab" and "controls" on its page',
  ),
);

/** The `lesson` field of a view document, whose version covers it. */
export const LESSON = v.strictObject({
  title: TEXT,
  summary: v.optional(TEXT),
  minutes: v.optional(index),
  pages: v.pipe(v.array(PAGE), v.nonEmpty()),
});

export type Lesson = v.InferOutput<typeof LESSON>;
export type Page = v.InferOutput<typeof PAGE>;
export type Question = v.InferOutput<typeof QUESTION>;
export type Facts = v.InferOutput<typeof FACTS>;
export type Text = v.InferOutput<typeof TEXT>;
