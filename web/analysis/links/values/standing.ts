import { ALPHANUMERIC, CJK, DASH, DIGIT, DOT, GAP, SLASH, SPACE, traitsAt, UNDERSCORE } from '../../text/characters.ts';
import { isAt } from '../../text/search.ts';
import type { Words } from '../../text/words.ts';
import type { Value } from './value.ts';

/** What may open a field, each with what must then close it. Every pattern looks a bounded way from the field. */
const FIELD_BOUNDS: [opening: RegExp, closing: RegExp][] = [
  [/(?<=["'`“‘「『《])/y, /["'`”’」』》]/y],
  // A line, maybe in a list.
  [/(?<=^[ \t]{0,32}(?:(?:[-*•+]|\d{1,4}[.)]|[│├└─ ]{2,32}) )?)/my, /[/*]?[ \t]{0,32}$/my],
  // The first or last line of a JSON string.
  [/(?<=\n|: ?")/y, /\/?(?:"|\r?\n)/y],
  // The value of a pair.
  [
    /(?<=[\w"'*\u4e00-\u9fff](?:[:：]| ?=)[ \t]{0,32})/y,
    /["']|[ \t]{0,8}(?:$|[,;&|)\]}，；。]|\.(?!\w)|[\w-]{1,32}=)/my,
  ],
  // A cell of HTML, or of a table.
  [/(?<=[>|\t] {0,32}|^)/my, / {0,32}(?:<\/|[|\t])/y],
  [/(?<=\t|\| {0,32})/y, / {0,32}$/my],
  [/(?<=^|[,;])/my, /[,;](?! )/y],
  [/(?<=\S[,;])/y, /$/my],
  [/(?<=(?<![\w\])])\[ ?)/y, / ?[,\]]/y],
  // An unquoted number in a list.
  [/(?<=[\d(],? ?|^ {0,32})(?=\d)/my, /(?<=\d)[,\])]/y],
];
const MAY_CLOSE_FIELD = new RegExp(FIELD_BOUNDS.map(([, closing]) => closing.source).join('|'), 'my');
const LINE_START = /(?<=^ {0,8})/my;
const JOINERS = DASH | UNDERSCORE | DOT | SLASH;
const PART_MARKS = '/\\.@?&#';
const EQUALS = 0x3d;
const FOLDER = /(?<=[\p{L}\p{N}_][/\\])(?<!\s[ab]\/)/uy;
const ENDS_KEY = /["'] ?:/y;
/** What stands before a key of YAML: an indent and a list's dash, perhaps after a file viewer's line number. */
const BEFORE_BARE_KEY = /(?<=^(?: {0,8}\d{1,6}[\t→])?[ \t]{0,64}(?:- )?)/my;
const ENDS_BARE_KEY = /:(?: |$)/my;

/** Whether a range is a whole field, line or quoted item. A key counts only if `mayBeKey`. */
export function isWholeField(text: string, start: number, end: number, mayBeKey: boolean): boolean {
  if (!isAt(MAY_CLOSE_FIELD, text, end) || (!mayBeKey && isAt(ENDS_KEY, text, end))) return false;
  return FIELD_BOUNDS.some(([opening, closing]) => isAt(closing, text, end) && isAt(opening, text, start));
}

/** A quick test that rules out a word in the middle of a sentence, a path or a longer name. */
export function mayBeField(words: Words, word: number): boolean {
  const traits = words.traits(word);
  return traits & CJK || (traits & GAP) === SPACE ? word === 0 : mayBeFieldAfterMark(words, word);
}

function mayBeFieldAfterMark(words: Words, word: number): boolean {
  const traits = words.traits(word);
  const start = words.start(word);
  if (word > 0 && traits & JOINERS && traitsAt(words.text, start - 1) & JOINERS) return false;
  if (word + 1 === words.count) return true;
  const gap = words.traits(word + 1);
  const isJoined = words.start(word + 1) === words.end(word) + 1 && gap & JOINERS;
  return (
    ((gap & GAP) !== SPACE && !isJoined) ||
    (start > 0 && String.prototype.charCodeAt.call(words.text, start - 1) === EQUALS)
  );
}

/** How a value stands in a text: by itself, or as a part of a URL, path or email. */
export type Standing = 'exact' | 'part';

/** How a value that was found at a range stands there, if that is enough for it. */
export function standingOf(value: Value, text: string, start: number, end: number): Standing | undefined {
  const { need } = value;
  if (need === 'stem') return isGlued(text, end, 0) && !isJoinedAt(text, start - 1) ? 'part' : undefined;
  const standing = tokenStanding(value, text, start, end);
  if (need === 'anywhere') return standing ?? 'part';
  if (!standing) return;
  const isData = value.kind !== 'other' || /[\d/.]/.test(value.text);
  if (!isData && (isAt(ENDS_KEY, text, end) || (value.cased && isBareKey(text, start, end)))) return;
  if (need === 'head') return isTail(text, start + (text[start] === '/' ? 1 : 0)) ? undefined : standing;
  if (need === 'segment' && standing === 'part') return standing;
  if (need === 'token' || (need === 'capital' && text.startsWith(value.text, start))) return standing;
  return isWholeField(text, start, end, isData) && !isLineCount(text, start, end) ? 'exact' : undefined;
}

/** Asked only of identifiers, since a name before a colon is as often a speaker or an item of a list. */
const isBareKey = (text: string, start: number, end: number): boolean =>
  text[end] === ':' && isAt(ENDS_BARE_KEY, text, end) && isAt(BEFORE_BARE_KEY, text, start);

/** A number that starts a line, where the line beside it starts with the next or previous number, only counts lines. */
function isLineCount(text: string, start: number, end: number): boolean {
  if (text[end] !== '\t' || !isAt(LINE_START, text, start)) return false;
  const number = Number(text.slice(start, end));
  const numberAt = (at: number): number => Number.parseInt(text.slice(at, at + 16), 10);
  const previousLine = text.lastIndexOf('\n', text.lastIndexOf('\n', start) - 1) + 1;
  return numberAt(text.indexOf('\n', end) + 1) === number + 1 || numberAt(previousLine) === number - 1;
}

/** Undefined where the range is only a piece of a longer token, as `INV-20` is of `INV-20-B`. */
export function tokenStanding(value: Value, text: string, start: number, end: number): Standing | undefined {
  const before = markBeside(text, start - 1, -1);
  const after = markBeside(text, end, 1);
  if (before === '-' || before === '_' || after === '-' || after === '_') return;
  if (before === '.' && extendsDotted(value, text, start, -1) && !text.endsWith('www.', start)) return;
  if (after === '.' && extendsDotted(value, text, end - 1, 1)) return;
  if (after === ':' && value.kind === 'url' && traitsAt(text, end + 1) & DIGIT) return;
  const isPart = isPartMark(before) || isPartMark(after) || isGlued(text, start - 1, 0) || isGlued(text, end, 0);
  return isPart || text.endsWith('://', start) ? 'part' : 'exact';
}

const isPartMark = (mark: string): boolean => mark !== '' && PART_MARKS.includes(mark);

const isJoinedAt = (text: string, at: number): boolean => (traitsAt(text, at) & JOINERS) !== 0 && isGlued(text, at, -1);

/** The mark at `at`, if a letter or digit lies beyond it. */
const markBeside = (text: string, at: number, direction: number): string =>
  isGlued(text, at, direction) ? text.charAt(at) : '';

const isGlued = (text: string, at: number, direction: number): boolean =>
  (traitsAt(text, at + direction) & ALPHANUMERIC) !== 0;

/** A dot continues a number into a longer number, and a dotted name into another name. */
function extendsDotted(value: Value, text: string, edge: number, direction: number): boolean {
  if (traitsAt(text, edge) & DIGIT) return (traitsAt(text, edge + 2 * direction) & DIGIT) !== 0;
  return value.text.includes('.');
}

/** Whether a folder or host stands before `start`. The `a/` and `b/` of a diff are neither. */
const isTail = (text: string, start: number): boolean => isAt(FOLDER, text, start);
