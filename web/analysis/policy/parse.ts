import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import { isObject } from '../../importers/json.ts';
import { Refusal } from '../../importers/reading.ts';
import { decode, refuseBinary } from '../../importers/text/decode.ts';
import { parseLiteral } from '../../importers/text/literal.ts';
import { placeOf } from '../../importers/text/place.ts';
import type { Place, ReadError } from '../../importers/types.ts';
import type { Json } from '../../trace/model.ts';
import { type Expected, PIN, POLICY, POLICY_VERSION, type Policy } from './policy.ts';

export const MAX_POLICY_BYTES = 1_000_000;
const MAX_PROBLEMS = 10;
const MAX_QUOTED = 60;

export type PolicyProblem =
  | { code: 'unreadable'; error: ReadError }
  | { code: 'too-large' | 'unfinished' | 'not-a-policy' }
  | ({ code: 'more-text' } & Place)
  | { code: 'newer-version'; version: number }
  | { code: 'missing-key' | 'repeated-key'; path: string }
  | { code: 'unknown-key'; path: string; known: string[] }
  | { code: 'wrong-value'; path: string; expected: Expected };

export type ParsedPolicy = { policy: Policy; problems?: undefined } | { policy?: undefined; problems: PolicyProblem[] };

/** Reads a policy file or pasted text. Whatever is not understood is refused, since a dropped rule would allow more. */
export function parsePolicy(source: string | Uint8Array): ParsedPolicy {
  if (source.length > MAX_POLICY_BYTES) return { problems: [{ code: 'too-large' }] };
  try {
    const text = typeof source === 'string' ? source : decode(source);
    refuseBinary(text);
    return parseText(text);
  } catch (error) {
    if (error instanceof Refusal) return { problems: [{ code: 'unreadable', error: error.reason }] };
    throw error;
  }
}

function parseText(text: string): ParsedPolicy {
  if (text.trim() === '') throw new Refusal({ code: 'empty' });
  const { value, end, expected } = parseLiteral(text);
  if (expected === 'more') return { problems: [{ code: 'unfinished' }] };
  if (expected) {
    const found = text.slice(end, end + 20).split(/[\r\n]/, 1)[0] ?? '';
    throw new Refusal({ code: 'syntax', expected, found, ...placeOf(text, end) });
  }
  const rest = parseLiteral(text, end);
  if (rest.value !== undefined || rest.expected !== 'more') {
    return { problems: [{ code: 'more-text', ...placeOf(text, end + text.slice(end).search(/\S/)) }] };
  }
  const repeated = repeatedKeys(text).slice(0, MAX_PROBLEMS);
  return repeated.length > 0 ? { problems: repeated } : checkPolicy(value ?? null);
}

/** JSON readers keep only the last of two equal keys. */
function repeatedKeys(text: string): PolicyProblem[] {
  const problems: PolicyProblem[] = [];
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key) {
      if (open.at(-1)?.has(key)) problems.push({ code: 'repeated-key', path: key.slice(0, MAX_QUOTED) });
      open.at(-1)?.add(key);
    },
  });
  return problems;
}

/** Checks a value that is already parsed, such as a policy in saved work. */
export function checkPolicy(value: Json): ParsedPolicy {
  if (!isObject(value)) return { problems: [{ code: 'not-a-policy' }] };
  const { version } = value;
  if (typeof version === 'number' && Number.isInteger(version) && version > POLICY_VERSION) {
    return { problems: [{ code: 'newer-version', version }] };
  }
  const result = v.safeParse(POLICY, value);
  return result.success ? { policy: result.output } : { problems: result.issues.slice(0, MAX_PROBLEMS).map(problemOf) };
}

function problemOf(issue: v.InferIssue<typeof POLICY>): PolicyProblem {
  const path = (v.getDotPath(issue) ?? '').replace(/\.(\d+)/g, '[$1]').slice(0, MAX_QUOTED);
  if (issue.path?.at(-1)?.origin !== 'key') return { code: 'wrong-value', path, expected: issue.message as Expected };
  if (issue.expected !== 'never') return { code: 'missing-key', path };
  return { code: 'unknown-key', path, known: Object.keys(issue.path.length > 1 ? PIN.entries : POLICY.entries) };
}

export const printPolicy = (policy: Policy): string => `${JSON.stringify(policy, null, 2)}\n`;
