import type { Range } from '../../../trace/model.ts';
import { describe, SPACE } from '../../text/characters.ts';
import type { Value } from './value.ts';

const SLASH = 0x2f;
const BACKSLASH = 0x5c;

/**
 * Checks a hit by hash against the text. `start` and `end` are those of its words; the result also covers the value's
 * leading and trailing marks, where the text has them too.
 */
export function matchValue(value: Value, text: string, start: number, end: number): Range | undefined {
  const { lead, trail } = value;
  const { length } = value.text;
  if (end - start + lead + trail === length && start >= lead && text.startsWith(value.text, start - lead)) {
    return { start: start - lead, end: end + trail };
  }
  if (!value.loose && !isSameSpelling(value, text, start, end)) return;
  const hasLead = text.endsWith(value.text.slice(0, lead), start);
  // `.env` is not `env`, `-84.5` is not `84.5`, nor is `ORD-` the word `ORD`.
  if ((!hasLead && '.-'.includes(value.text.charAt(lead - 1))) || value.need === 'stem') return;
  const hasTrail = text.startsWith(value.text.slice(length - trail), end);
  return { start: hasLead ? start - lead : start, end: hasTrail ? end + trail : end };
}

/** Any white space is as good as any other, a backslash as a slash, and a capital where case has no meaning. */
function isSameSpelling(value: Value, text: string, start: number, end: number): boolean {
  const own = value.text;
  const ownEnd = own.length - value.trail;
  const casedFrom = firstCased(value);
  let at = start;
  let ownAt = value.lead;
  while (at < end && ownAt < ownEnd) {
    const code = text.charCodeAt(at++);
    const ownCode = own.charCodeAt(ownAt++);
    if (describe(code) & describe(ownCode) & SPACE) {
      while (describe(text.charCodeAt(at)) & SPACE) at++;
      while (describe(own.charCodeAt(ownAt)) & SPACE) ownAt++;
    } else if (code !== ownCode && !(isSlash(code) && isSlash(ownCode))) {
      if (ownAt > casedFrom || describe(code) >> 8 !== describe(ownCode) >> 8) return false;
    }
  }
  return at === end && ownAt === ownEnd;
}

const isSlash = (code: number): boolean => code === SLASH || code === BACKSLASH;

function firstCased({ text, cased, kind }: Value): number {
  if (!cased) return text.length;
  if (kind !== 'url') return 0;
  const path = text.indexOf('/', text.indexOf('//') + 2);
  return path < 0 ? text.length : path;
}
