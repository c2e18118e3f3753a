import type { Range } from '../../../trace/model.ts';
import {
  AT,
  BACKSLASH,
  CJK,
  DASH,
  DIGIT,
  DOT,
  LETTER,
  NOT_HEX,
  PLUS,
  SLASH,
  SPACE,
  UNDERSCORE,
} from '../../text/characters.ts';
import { endOfMatch, matchAt } from '../../text/search.ts';
import type { Words } from '../../text/words.ts';

const JOINING_MARKS = DASH | UNDERSCORE | DOT | SLASH | BACKSLASH | AT | PLUS;
const LONG_JOINER = /^(?:__|--|[/\\][-_.@~]{1,2}|_{1,2}[./]|\/(?:\.\.?\/)+|:\\)$/;
const LEAD = /(?<=(?:^|[^\w./\\<*])((?:~|\.{1,2})?\/(?:\.\.\/)*[._]{0,2}|\.|_{1,2}|[#@]|(?<!-)-(?=\d)))/y;
const HOST_AND_PORT = /(?:localhost|[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}):\d{2,5}(?![\w:])/iy;
/** A bracket, or what ends a URL. */
const URL_STOP = /[()[\]{}\s"'`<>\\^|，。；：！？、（）「」『』《》【】“”‘’]/g;
const CJK_AFTER_ASCII = /[a-z\d][\u3040-\u9fff]/i;
const CLOSERS = new Map(Object.entries({ ')': '(', ']': '[', '}': '{' }));

/** The last word of the token that starts with word `first`. */
export function lastWordOfToken(words: Words, first: number): number {
  let last = first;
  let hasDot = false;
  // A plus sign counts as a blank too, but may join.
  for (; last + 1 < words.count && (words.traits(last + 1) & (SPACE | PLUS)) !== SPACE; last++) {
    const gap = words.text.slice(words.end(last), words.start(last + 1));
    if (!(gap === ':' ? !hasDot && isClockOrHex(words, last) : joins(words, last, gap))) break;
    hasDot ||= gap === '.';
  }
  return last;
}

/** CJK prose has no spaces, so a change of script ends a token. */
function joins(words: Words, word: number, gap: string): boolean {
  const traits = words.traits(word + 1);
  if (gap === '') return (words.traits(word) & CJK) === (traits & CJK);
  if (gap.length === 1) return (traits & JOINING_MARKS) !== 0 || gap === '~';
  return gap.length < 32 && LONG_JOINER.test(gap);
}

/** As in `09:30` and `fd00:ec2`. */
function isClockOrHex(words: Words, word: number): boolean {
  const [before, after] = [words.traits(word), words.traits(word + 1)];
  return !(after & (NOT_HEX | CJK)) && Boolean(before & DIGIT) && (!(before & NOT_HEX) || !(after & LETTER));
}

/** A token's range with the marks that belong to it, as in `../a`, `.env` and `#123`. */
export function rangeOfToken(words: Words, first: number, last: number): Range {
  const { text } = words;
  const start = words.start(first);
  let end = words.end(last);
  if (text.startsWith('__', end)) end += 2;
  else if (text[end] === '/') end++;
  const lead = start > 0 && text[start - 1] !== ' ' ? matchAt(LEAD, text, start)?.[1] : undefined;
  return { start: start - (lead?.length ?? 0), end };
}

/** The URL, or host with a port, that starts at a token. */
export function urlAt(words: Words, first: number, last: number): Range | undefined {
  const { text } = words;
  const tokenEnd = words.end(last);
  if (text[tokenEnd] !== ':') return;
  if (text.startsWith('://', tokenEnd)) {
    const start = words.start(last);
    const end = endOfUrl(text, start, tokenEnd + 3);
    return end > tokenEnd + 3 ? { start, end } : undefined;
  }
  const start = words.start(first);
  const portEnd = endOfMatch(HOST_AND_PORT, text, start);
  if (portEnd === start) return;
  return { start, end: text[portEnd] === '/' ? endOfUrl(text, start, portEnd) : portEnd };
}

/** Sentence punctuation and a bracket that the URL did not open are no part of it. */
function endOfUrl(text: string, start: number, from: number): number {
  const open: string[] = [];
  let end = text.length;
  URL_STOP.lastIndex = from;
  while (end === text.length && URL_STOP.test(text)) {
    const stop = text.charAt(URL_STOP.lastIndex - 1);
    if ('([{'.includes(stop)) open.push(stop);
    else if (!CLOSERS.has(stop) || open.pop() !== CLOSERS.get(stop)) end = URL_STOP.lastIndex - 1;
  }
  // In CJK prose no blank follows a URL.
  const prose = start > 0 ? text.slice(from, end).search(CJK_AFTER_ASCII) : -1;
  if (prose >= 0) end = from + prose + 1;
  while (end > start && '.,;:!?*&'.includes(text.charAt(end - 1))) end--;
  return end;
}
