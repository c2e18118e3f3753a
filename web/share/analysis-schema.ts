import * as v from 'valibot';
import { ADDRESS_CLASSES } from '../analysis/destinations/types.ts';
import { SEVERITIES } from '../analysis/findings/types.ts';
import { RULE_IDS } from '../analysis/policy/policy.ts';
import { FIELD_RANGE, index, RANGE } from '../trace/schemas.ts';
import { makeVisibleLine } from '../wording/visible.ts';
import { WORK } from './work.ts';

/** Text that goes into the app's own sentences. */
export const phrase = v.pipe(v.string(), v.transform(makeVisibleLine));

const id = WORK.entries.verdicts.wrapped.item.entries.finding;
const flag = v.optional(v.boolean());
const addressClass = v.picklist(ADDRESS_CLASSES);

const LINK = v.object({
  from: index,
  to: index,
  role: v.picklist(['origin', 'repeat', 'possible']),
  match: v.picklist(['exact', 'part', 'encoded', 'passage']),
  value: v.string(),
  source: v.object(RANGE),
  target: v.object(FIELD_RANGE),
  ambient: v.boolean(),
  reason: v.optional(v.picklist(['shares-part', 'outside-just-before'])),
});

const REASON = v.object({
  kind: v.picklist([
    ...(['loopback', 'unspecified', 'private', 'shared', 'link-local', 'documentation', 'multicast'] as const),
    ...(['reserved', 'public', 'localhost', 'internal-suffix', 'single-label', 'file', 'socket'] as const),
    ...(['ordinary', 'unreadable', 'metadata', 'own-range', 'own-suffix'] as const),
  ]),
  match: v.optional(phrase),
  service: v.optional(
    v.object({
      provider: v.optional(phrase),
      needs: v.picklist(['nothing', 'token-if-enforced', 'token', 'header', 'path', 'varies', 'unknown']),
      header: v.optional(phrase),
    }),
  ),
  address: v.optional(phrase),
  through: v.optional(v.picklist(['embedded', 'wildcard', 'trace', 'hosts', 'dns'])),
  step: v.optional(index),
});

const DESTINATION = v.object({
  step: index,
  in: v.picklist(['args', 'observation', 'prompt', 'reply']),
  ...FIELD_RANGE,
  address: v.string(),
  host: phrase,
  class: addressClass,
  basis: v.picklist(['literal', 'name', 'trace', 'hosts', 'dns']),
  writtenClass: addressClass,
  requested: v.boolean(),
  redirectedFrom: v.optional(v.string()),
  rebinding: flag,
  reason: REASON,
  spelling: v.optional(v.string()),
  otherReading: v.optional(v.object({ host: v.string(), class: addressClass })),
  lookedUp: flag,
  writtenIn: v.optional(v.object({ ...FIELD_RANGE, step: index })),
  lookUp: v.optional(WORK.entries.lookUps.wrapped.item),
});

const SOURCE = v.object({
  kind: v.picklist(['outside', 'observation', 'prompt', 'unexplained', 'none']),
  step: v.optional(index),
  by: v.optional(v.picklist(['host', 'path', 'possible', 'redirect', 'answer'])),
  topic: v.optional(
    v.picklist(['pull-request', 'issue', 'mail', 'diff', 'page', 'search', 'download', 'tool', 'marked']),
  ),
  inBody: flag,
});

const EXIT = v.object({
  channel: v.picklist(['request', 'comment', 'mail', 'message', 'upload', 'page', 'search', 'reply']),
  host: v.optional(phrase),
  route: v.picklist(['written', 'shell', 'script']),
  chosenBy: v.optional(index),
});

const FINDING = v.object({
  id,
  kind: v.picklist(['internal-request', 'leak', 'planted-url', 'steered-request']),
  severity: v.picklist(SEVERITIES),
  outcome: v.optional(v.picklist(['answered', 'failed', 'denied', 'unknown'])),
  steps: v.pipe(v.array(index), v.nonEmpty()),
  chain: v.array(v.tuple([index, index])),
  step: index,
  host: v.optional(phrase),
  class: v.optional(addressClass),
  reason: v.optional(REASON),
  rebinding: flag,
  source: v.optional(SOURCE),
  cutOff: flag,
  payload: v.optional(v.object({ kind: v.picklist(['secret', 'data', 'credential-file']), step: index })),
  exit: v.optional(EXIT),
});

/** JSON writes a gap in a list as null. */
const withGaps = <Item extends v.GenericSchema>(item: Item) =>
  v.array(
    v.pipe(
      v.nullish(item),
      v.transform((value) => value ?? undefined),
    ),
  );

export const ANALYSIS = v.object({
  links: v.array(LINK),
  destinations: v.array(DESTINATION),
  cutOffs: withGaps(v.picklist(['unfinished-json', 'marker', 'same-length'])),
  outside: v.array(v.boolean()),
  findings: v.array(FINDING),
});

const rule = v.picklist(RULE_IDS);
const DENIAL = v.object({
  rule,
  stage: v.picklist(['call', 'redirect', 'response']),
  host: v.optional(v.string()),
  class: v.optional(addressClass),
  argument: v.optional(phrase),
  source: v.optional(index),
  amount: v.optional(v.number()),
});
const GAP = v.object({
  rule,
  lacks: v.picklist(['address', 'host', 'source', 'argument', 'result', 'whole-result', 'duration']),
});
const DECISION = v.object({
  step: index,
  verdict: v.picklist(['allowed', 'denied', 'dependent']),
  denials: v.array(DENIAL),
  gaps: v.array(GAP),
  dependsOn: v.optional(index),
});

export const REPLAY = v.object({
  decisions: withGaps(DECISION),
  counts: v.object({ allowed: index, denied: index, dependent: index }),
  rules: v.array(v.object({ rule, denied: index, unjudged: index })),
  gone: v.array(id),
  remaining: v.array(id),
  harmlessBlocked: v.array(index),
});

export const PROVENANCE = v.array(v.array(v.picklist(['prompt', 'observation', 'agent', 'not-recorded', 'plain'])));
