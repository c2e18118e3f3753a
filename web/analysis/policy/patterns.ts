import { isUnder } from '../destinations/names.ts';
import { readHostPattern } from './policy.ts';

/** `*` stands for any run of characters. */
export function matchesName(pattern: string, name: string): boolean {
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

/** Tests hosts in canonical spelling against an allowlist. */
export function hostMatcher(allowlist: string[]): (host: string) => boolean {
  const patterns = new Set(allowlist.flatMap((text) => readHostPattern(text) ?? []));
  const domains = [...patterns].filter((pattern) => pattern.startsWith('*.')).map((pattern) => pattern.slice(2));
  return (host) => patterns.has(host) || domains.some((domain) => host !== domain && isUnder(host, domain));
}
