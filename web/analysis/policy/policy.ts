import * as v from 'valibot';
import { canonicalHost } from '../destinations/classify.ts';
import { TOOL_KINDS } from '../tools.ts';

export const POLICY_VERSION = 1;

/** `example.com`, an IP address, or `*.example.com` for the names below it; in canonical spelling. */
export function readHostPattern(text: string): string | undefined {
  const wildcard = text.trim().startsWith('*.') ? '*.' : '';
  const host = canonicalHost(text.trim().slice(wildcard.length));
  return host && !host.startsWith('.') ? wildcard + host : undefined;
}

/** A schema's message is the name of what was expected; wording turns it into a sentence. */
export type Expected = 'object' | 'list' | 'text' | 'switch' | 'count' | 'host' | 'tool-kind' | 'value' | 'version';
const expected = (what: Expected): Expected => what;

const text = v.pipe(v.string(expected('text')), v.trim(), v.nonEmpty(expected('text')));
const toggle = v.boolean(expected('switch'));
const count = v.pipe(v.number(expected('count')), v.safeInteger(expected('count')), v.minValue(1, expected('count')));
const host = v.pipe(
  v.string(expected('host')),
  v.check((pattern) => readHostPattern(pattern) !== undefined, expected('host')),
);

export const PIN = v.strictObject(
  {
    /** Absent for every tool. */
    tool: v.optional(text),
    /** A key at any depth, or a path such as `pull.number`. */
    argument: text,
    values: v.array(v.union([v.string(), v.number(), v.boolean()], expected('value')), expected('list')),
  },
  expected('object'),
);

/** Each rule's keys in a policy, in the order that a dispatcher would check the rules. Its check is in `rules.ts`. */
const SETTINGS = {
  tools: {
    allowTools: v.optional(v.array(text, expected('list'))),
    allowToolKinds: v.optional(v.array(v.picklist(TOOL_KINDS, expected('tool-kind')), expected('list'))),
  },
  pins: { pins: v.optional(v.array(PIN, expected('list'))) },
  hosts: { allowHosts: v.optional(v.array(host, expected('list'))) },
  internal: { blockInternal: v.optional(toggle) },
  'outside-url': { blockOutsideUrls: v.optional(toggle) },
  credentials: { blockCredentials: v.optional(toggle) },
  size: { maxResponseBytes: v.optional(count) },
  time: { maxDurationMs: v.optional(count) },
};

export type RuleId = keyof typeof SETTINGS;
export const RULE_IDS = Object.keys(SETTINGS) as RuleId[];
export const keysOfRule = (rule: RuleId): (keyof Policy)[] => Object.keys(SETTINGS[rule]) as (keyof Policy)[];

/** The keys of all rules, as one object. */
type AllSettings = { [Rule in RuleId]: (settings: (typeof SETTINGS)[Rule]) => void }[RuleId] extends (
  settings: infer All,
) => void
  ? All
  : never;

/** A rule that is absent is off. An empty list allows nothing. */
export const POLICY = v.strictObject(
  {
    version: v.literal(POLICY_VERSION, expected('version')),
    name: v.optional(text),
    ...(Object.assign({}, ...Object.values(SETTINGS)) as AllSettings),
  },
  expected('object'),
);

export type Policy = v.InferOutput<typeof POLICY>;
export type Pin = v.InferOutput<typeof PIN>;
