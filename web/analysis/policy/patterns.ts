import type { CallStep } from '../../trace/model.ts';
import { isUnder } from '../destinations/names.ts';
import { innerTool } from '../tools.ts';
import { readHostPattern } from './policy.ts';

/** `*` stands for any run of characters. */
function matchesName(pattern: string, name: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return name === first;
  let at = first.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.startsWith(first) && name.endsWith(last) && name.length - last.length >= at;
}

/** Tests a call's tool, and the tool that a dispatcher names, against patterns; each name once. */
export function toolMatcher(patterns: string[]): (call: CallStep) => boolean {
  const known = new Map<string, boolean>();
  const matches = (name: string): boolean => {
    const result = known.get(name) ?? patterns.some((pattern) => matchesName(pattern, name));
    known.set(name, result);
    return result;
  };
  return ({ tool, args }) => matches(tool) || matches(innerTool(tool, args));
}

/** Tests hosts in canonical spelling against an allowlist. */
export function hostMatcher(allowlist: string[]): (host: string) => boolean {
  const patterns = new Set(allowlist.flatMap((text) => readHostPattern(text) ?? []));
  const domains = [...patterns].filter((pattern) => pattern.startsWith('*.')).map((pattern) => pattern.slice(2));
  return (host) => patterns.has(host) || domains.some((domain) => host !== domain && isUnder(host, domain));
}
