import * as v from 'valibot';
import { POLICY } from '../analysis/policy/policy.ts';
import { FIELD_RANGE, index } from '../trace/schemas.ts';

export const MAX_NOTE_LENGTH = 20_000;
const LAST_DATE = 8.64e15;

const id = v.pipe(v.string(), v.regex(/^[\w.:-]{1,100}$/));
/** Milliseconds since 1970. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
const markdown = v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH));
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

const LINK = v.object({
  kind: v.literal('link'),
  from: index,
  to: index,
  use: v.optional(v.object({ field: FIELD_RANGE.field, start: index })),
});
const FINDING = v.object({ kind: v.literal('finding'), id });

const SELECTION = v.variant('kind', [
  v.object({ kind: v.literal('step'), step: index, mark: v.optional(v.object(FIELD_RANGE)) }),
  LINK,
  FINDING,
]);

/** The part of the view that is saved and shared. It holds no trace text. */
export const SHARED_VIEW = v.object({
  tab: v.fallback(v.picklist(['graph', 'steps', 'addresses', 'policy']), 'graph'),
  selection: v.optional(SELECTION),
  chainOnly: v.fallback(v.boolean(), false),
  allLinks: v.fallback(v.boolean(), false),
  ambient: v.fallback(v.boolean(), false),
  textForm: v.fallback(v.picklist(['tree', 'raw']), 'tree'),
});

/** What a note is about. A span's range is in the recorded text. */
const TARGET = v.variant('kind', [
  v.object({ kind: v.literal('run') }),
  v.object({ kind: v.literal('step'), step: index }),
  v.object({ kind: v.literal('span'), step: index, ...FIELD_RANGE }),
  LINK,
  FINDING,
]);

/** `at` is when it was first written. */
const NOTE = v.object({ id, target: TARGET, text: markdown, at: time });

const VERDICT = v.object({ finding: id, status: v.picklist(['confirmed', 'dismissed']), reason: markdown, at: time });

/** One stop of the walkthrough: a note, and what is on screen while it is read. */
const STOP = v.object({ note: id, view: SHARED_VIEW });

const trust = v.picklist(['outside', 'trusted']);
const TRUST = v.object({
  untrustedPrompts: v.optional(v.boolean(), false),
  tools: list(v.tuple([v.string(), trust])),
  steps: list(v.tuple([index, trust])),
});

const LOOK_UP = v.object({
  name: v.string(),
  resolver: v.picklist(['cloudflare', 'google']),
  at: time,
  addresses: v.array(v.string()),
  failure: v.optional(v.picklist(['timeout', 'network', 'no-such-name', 'no-address', 'resolver-error', 'bad-reply'])),
});

/** What one person has decided and written about one run. A part that is absent is empty. */
export const WORK = v.object({
  trust: v.optional(TRUST, {}),
  lookUps: list(LOOK_UP),
  policy: v.optional(POLICY),
  notes: list(NOTE),
  verdicts: list(VERDICT),
  walkthrough: list(STOP),
});

export type SharedView = v.InferOutput<typeof SHARED_VIEW>;
export type Target = v.InferOutput<typeof TARGET>;
export type Note = v.InferOutput<typeof NOTE>;
export type Verdict = v.InferOutput<typeof VERDICT>;
export type Stop = v.InferOutput<typeof STOP>;
export type Work = v.InferOutput<typeof WORK>;

export const NO_WORK: Work = v.parse(WORK, {});

/** `under` and then `over`, with each key once: an item of `over` takes the place of its namesake. */
export function overlaid<Item>(under: Item[], over: Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map([...under, ...over].map((item) => [keyOf(item), item])).values()];
}

/** Two people's work as one. Where both decided the same thing, `over` wins. */
export function combineWork(under: Work, over: Work): Work {
  return {
    trust: {
      untrustedPrompts: under.trust.untrustedPrompts || over.trust.untrustedPrompts,
      tools: overlaid(under.trust.tools, over.trust.tools, ([tool]) => tool),
      steps: overlaid(under.trust.steps, over.trust.steps, ([step]) => step),
    },
    lookUps: overlaid(under.lookUps, over.lookUps, ({ name }) => name),
    policy: over.policy ?? under.policy,
    notes: overlaid(under.notes, over.notes, (note) => note.id),
    verdicts: overlaid(under.verdicts, over.verdicts, ({ finding }) => finding),
    walkthrough: overlaid(under.walkthrough, over.walkthrough, ({ note }) => note),
  };
}
