import type { Range } from '../../../trace/model.ts';
import { CJK, DIGIT, GAP, INNER_UPPER, LOWER, MARK, SPACE, traitsAt, UPPER } from '../../text/characters.ts';
import type { Words } from '../../text/words.ts';
import { GRADES, gradePhrase, gradeToken } from './grade.ts';
import { findNames } from './names.ts';
import { PartFinder } from './parts.ts';
import { isWholeField } from './standing.ts';
import { lastWordOfToken, rangeOfToken, urlAt } from './tokens.ts';
import type { Grade, ValueSink } from './value.ts';

/** A longer text is a body (a file, a report), where much is the model's own vocabulary. */
export const SHORT_TEXT = 400;
/** No ordinary word is this long. */
const LONG_WORD = 15;
/** A longer argument is matched by its passages only. */
const MAX_PHRASE_WORDS = 60;
const LONG_IDENTIFIER = 12;
const PASSWORD_GAP = /^[!#$%&*?^@]{1,3}$/;
const FRACTION = /^-?\d\d\.\d\d$/;
const BASE64_ONLY = /^[A-Za-z\d+/]+$/;

/** Finds every value in one argument, or in one decoded stretch of it. */
export function findValues(words: Words, sink: ValueSink): void {
  if (words.count > 0) new ValueFinder(words, sink).find();
}

class ValueFinder {
  private readonly words: Words;
  private readonly sink: ValueSink;
  private readonly parts: PartFinder;
  private readonly isBody: boolean;
  /** It is a body or has several lines, unlike a search term or a command. */
  private readonly isComposed: boolean;
  /** Its quoted items and lines count as arguments of their own. */
  private readonly hasFields: boolean;
  /** The whole text turned out to be one token or URL. */
  private isOneItem = false;

  constructor(words: Words, sink: ValueSink) {
    this.words = words;
    this.sink = sink;
    this.parts = new PartFinder(words, sink);
    this.isBody = words.text.length > SHORT_TEXT;
    this.isComposed = this.isBody || words.text.includes('\n');
    this.hasFields = !this.isBody || '{['.includes(words.text.charAt(0));
  }

  find(): void {
    const { words } = this;
    for (let word = 0; word < words.count; word++) {
      if (!this.isProse(word)) word = this.item(word);
    }
    if (this.isOneItem) return;
    this.wholePhrase();
    this.passwords();
    findNames(words, this.isBody, this.sink);
  }

  /** A plain word between blanks: most of any text, and never a value. Where fields count, marks may make it one. */
  private isProse(word: number): boolean {
    const { words } = this;
    const gap = this.hasFields ? GAP : SPACE;
    const isPlain = (words.traits(word) & (gap | DIGIT | INNER_UPPER | CJK)) === SPACE;
    if (!isPlain || word + 1 === words.count || words.end(word) - words.start(word) >= LONG_WORD) return false;
    const next = words.traits(word + 1) & GAP;
    return next === SPACE || (next === GAP && !this.hasFields && words.text[words.end(word)] !== '+');
  }

  /** Takes the URL or token that starts at a word, and returns its last word. */
  private item(first: number): number {
    const { words } = this;
    const last = lastWordOfToken(words, first);
    const url = urlAt(words, first, last);
    if (!url) {
      this.token(first, last);
      return last;
    }
    const lastOfUrl = Math.max(last, words.before(url.end));
    this.isOneItem = first === 0 && lastOfUrl === words.count - 1;
    this.sink(url.start, url.end, GRADES.url, false);
    this.parts.ofUrl(url.start, url.end);
    return lastOfUrl;
  }

  private token(first: number, last: number): void {
    const { words } = this;
    const isWhole = first === 0 && last === words.count - 1;
    // CJK prose is left to names and passages, and the rest of a `%XX` to the decoded reading.
    if (isCjkOnly(words, first, last) || followsPercent(words, first)) return;
    this.isOneItem = isWhole;
    const range = rangeOfToken(words, first, last);
    const isDotFile = first === last && words.text[range.start] === '.' && words.start(first) - range.start === 1;
    const found =
      isDotFile && words.traits(first) & LOWER && !this.isBody ? GRADES.relative : gradeToken(words, first, last);
    const grade = found && (isWhole ? this.asWhole(found, range) : this.asEmbedded(found, range, first, last));
    if (grade) this.sink(range.start, range.end, grade, false);
    if (first === last || isBlob(words, first, last) || (!isWhole && isEitherOr(words.text, range))) return;
    this.parts.ofToken(range.start, range.end);
  }

  /** A whole argument needs less: a capital or a fraction is enough to tell it from chance. */
  private asWhole(grade: Grade, { start, end }: Range): Grade {
    if (grade.need !== 'field') return grade;
    if (traitsAt(this.words.text, start) & UPPER) return GRADES.capital;
    return FRACTION.test(this.words.text.slice(start, end)) ? GRADES.name : grade;
  }

  private asEmbedded(grade: Grade, { start, end }: Range, first: number, last: number): Grade | undefined {
    const { text } = this.words;
    // In code that the agent writes, a short identifier is as likely to be its own vocabulary as a copy.
    if (grade === GRADES.identifier && this.isComposed && end - start < LONG_IDENTIFIER) return GRADES.plain;
    if (grade.need !== 'field') return grade;
    if (first < last && !(this.words.traits(first) & DIGIT)) return grade;
    if (end - start >= LONG_WORD) return grade;
    return this.hasFields && isWholeField(text, start, end, false) ? grade : undefined;
  }

  private wholePhrase(): void {
    const { text, count } = this.words;
    const grade = count <= MAX_PHRASE_WORDS && gradePhrase(this.words, 0, count - 1);
    if (grade) this.sink(text.length - text.trimStart().length, text.trimEnd().length, grade, false);
  }

  /** Words joined by marks such as `!` and `#`, which end other tokens. */
  private passwords(): void {
    const { words } = this;
    for (
      let first = words.nextWith(MARK, 1) - 1;
      first + 1 < words.count;
      first = words.nextWith(MARK, first + 2) - 1
    ) {
      let last = first;
      let traits = words.traits(first);
      while (last + 1 < words.count && isPasswordGap(words, last)) traits |= words.traits(++last);
      const isMixed = traits & (DIGIT | INNER_UPPER) && traits & LOWER && !(traits & CJK);
      if (last > first && isMixed && words.end(last) - words.start(first) >= 8) {
        this.sink(words.start(first), words.end(last), GRADES.casedId, false);
      }
      first = last;
    }
  }
}

/** As in "input/output": the two words are no segments of a path. */
const isEitherOr = (text: string, { start, end }: Range): boolean => /^[a-z]+\/[a-z]+$/i.test(text.slice(start, end));

const followsPercent = (words: Words, word: number): boolean =>
  (words.traits(word) & MARK) !== 0 && words.text[words.start(word) - 1] === '%';

const isPasswordGap = (words: Words, word: number): boolean =>
  !(words.traits(word + 1) & SPACE) && PASSWORD_GAP.test(words.text.slice(words.end(word), words.start(word + 1)));

function isCjkOnly(words: Words, first: number, last: number): boolean {
  for (let word = first; word <= last; word++) if (!(words.traits(word) & CJK)) return false;
  return true;
}

/** The slashes in an image's base64 separate nothing. */
const isBlob = (words: Words, first: number, last: number): boolean =>
  last - first >= MAX_PHRASE_WORDS && BASE64_ONLY.test(words.slice(first, last));
