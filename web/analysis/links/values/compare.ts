import type { Range } from '../../../trace/model.ts';
import { BACKSLASH, describe, lowerCaseOf, SLASH, SPACE, traitsAt } from '../../text/characters.ts';
import type { Value } from './value.ts';

const ANY_SLASH = SLASH | BACKSLASH;

/**
 * Checks a hit by hash against the text. `start` and `end` are those of its words; the result also covers the value's
 * leading and trailing marks, where the text has them too.
 */
export function matchValue(value: Value, text: string, start: number, end: number): Range | undefined {
  const { lead, trail } = value;
  const { length } = value.text;
  if (end - start + lead + trail === length && holdsUpTo(text, value.text, end + trail)) {
    return { start: start - lead, end: end + trail };
  }
  if (!value.loose && !isSameSpelling(value, text, start, end)) return;
  const hasLead = text.endsWith(value.text.slice(0, lead), start);
  // `.env` is not `env`, `-84.5` is not `84.5`, nor is `ORD-` the word `ORD`.
  if ((!hasLead && '.-'.includes(value.text.charAt(lead - 1))) || value.need === 'stem') return;
  const hasTrail = text.startsWith(value.text.slice(length - trail), end);
  return { start: hasLead ? start - lead : start, end: hasTrail ? end + trail : end };
}

/** V8 compares the end of a text much faster than its start. */
const holdsUpTo = (text: string, part: string, end: number): boolean => end <= text.length && text.endsWith(part, end);

/** Any white space is as good as any other, a backslash as a slash, and a capital where case has no meaning. */
function isSameSpelling(value: Value, text: string, start: number, end: number): boolean {
  const own = value.text;
  const ownEnd = own.length - value.trail;
  const casedFrom = firstCased(value);
  let at = start;
  let ownAt = value.lead;
  while (at < end && ownAt < ownEnd) {
    const code = String.prototype.charCodeAt.call(text, at++);
    const ownCode = String.prototype.charCodeAt.call(own, ownAt++);
    const found = describe(code);
    const wanted = describe(ownCode);
    if (found & wanted & SPACE) {
      while (traitsAt(text, at) & SPACE) at++;
      while (traitsAt(own, ownAt) & SPACE) ownAt++;
    } else if (code !== ownCode && !(found & ANY_SLASH && wanted & ANY_SLASH)) {
      if (ownAt > casedFrom || lowerCaseOf(found) !== lowerCaseOf(wanted)) return false;
    }
  }
  return at === end && ownAt === ownEnd;
}

function firstCased({ text, cased, kind }: Value): number {
  if (!cased) return text.length;
  if (kind !== 'url') return 0;
  const path = text.indexOf('/', text.indexOf('//') + 2);
  return path < 0 ? text.length : path;
}
