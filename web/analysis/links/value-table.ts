import { HashFilter } from '../tables/hash-filter.ts';
import { HashIndex } from '../tables/hash-index.ts';
import { IntRows } from '../tables/int-rows.ts';
import { MAX_HASHED_WORDS, type Words } from '../text/words.ts';
import { MAY_BE_SECOND, MAY_BE_VALUE, Starts, wordOfFind } from './starts.ts';
import type { Grade, Value } from './values/value.ts';

/** One bit for each of this many lengths fits a small integer, beside the bit which says that longer values go on. */
const STRIDE = 29;
const GOES_ON = 1 << STRIDE;
/** Past this many values with the same words, further ones share one entry, which bounds the work for each hit. */
const MAX_SIBLINGS = 24;
const MAX_SPENT = 1 << 16;

/** The columns of a value. */
const [START, END, LEAD, TRAIL, LOOSE] = [0, 1, 2, 3, 4];
/** The columns of a place. */
const [FIRST_WORD, WORD_COUNT, LATEST_VALUE] = [0, 1, 2];

/**
 * Gets the id of a value whose words have the hash of those from `start` to `end`. The text is yet to be compared.
 * Returns false if no later scan needs this value.
 */
export type HitVisitor = (id: number, start: number, end: number) => boolean;

/** The distinct values of a run, keyed by the hash of their words. Add them all, seal the table, then scan texts. */
export class ValueTable {
  /** A large run has millions of values, so they are kept as columns and not as objects or strings of their own. */
  private readonly firstTexts: string[] = [];
  private readonly grades: Grade[] = [];
  private readonly rows = new IntRows(5);
  /** The value before each with the same words. Every hit reads this, so it is kept apart and small. */
  private readonly siblings = new IntRows(1);
  /** From the hash and count of some words to the latest value with them. Here ids count from 1, so that 0 is none. */
  private readonly byWords = new HashIndex();
  private readonly starts = new Starts();
  private readonly longer = new HashFilter();
  /** For the hash of a value's first 2, 31, 60... words, a bit for each length of value that starts so. */
  private readonly lengths = new HashFilter();

  /** The places of a scan that the filters let through. */
  private readonly found = new IntRows(1);
  private readonly places = new IntRows(3);
  /** Hashes of words whose values are no longer needed. One that is pushed out is only looked up again. */
  private spent = new Int32Array(1);
  /** The hash that began the scan's latest long match, and the word that the match reached. */
  private readonly longMatch = { hash: 0, reach: 0 };

  get size(): number {
    return this.rows.count;
  }

  get(id: number): Value {
    const { rows } = this;
    const { kind, need, cased } = this.grades[id] as Grade;
    return {
      text: this.textOf(id),
      kind,
      need,
      cased,
      lead: rows.get(id, LEAD),
      trail: rows.get(id, TRAIL),
      loose: rows.get(id, LOOSE) > 0,
    };
  }

  /**
   * Returns the id of the value that stands from `start` to `wholeEnd`, if it has any words. Ids count from 0 in the
   * order of first use. A value that is too long is known by its beginning.
   */
  add(words: Words, start: number, wholeEnd: number, wholeGrade: Grade): number | undefined {
    const { rows } = this;
    const first = words.from(start);
    const wholeCount = words.before(wholeEnd) - first + 1;
    if (wholeCount < 1) return;
    const count = Math.min(wholeCount, MAX_HASHED_WORDS);
    const wordsEnd = words.end(first + count - 1);
    const end = count < wholeCount ? wordsEnd : wholeEnd;
    const grade: Grade = count < wholeCount ? { ...wholeGrade, need: 'anywhere' } : wholeGrade;
    const hash = words.hash(first, count);
    const latest = this.byWords.get(hash, count);
    let siblings = 0;
    for (let next = latest; next; next = this.siblings.get(next - 1, 0), siblings++) {
      if (this.standsFor(next - 1, words.text.slice(start, end), grade)) return next - 1;
    }
    const id = rows.push(start);
    this.siblings.push(latest);
    const lead = words.start(first) - start;
    rows.set(id, END, end);
    rows.set(id, LEAD, lead);
    rows.set(id, TRAIL, end - wordsEnd);
    rows.set(id, LOOSE, Number(siblings >= MAX_SIBLINGS));
    this.firstTexts.push(words.text);
    this.grades.push(grade);
    this.byWords.set(hash, count, id + 1);
    if (count > 1) this.addLonger(words, first, count);
    else this.starts.addWord(words, first, grade.need === 'field' && lead === 0);
    return id;
  }

  private textOf(id: number): string {
    return String.prototype.slice.call(this.firstTexts[id], this.rows.get(id, START), this.rows.get(id, END));
  }

  private standsFor(id: number, text: string, { need, kind }: Grade): boolean {
    const known = this.grades[id] as Grade;
    const { rows } = this;
    if (rows.get(id, LOOSE) > 0) return true;
    const end = rows.get(id, END);
    const isAlike = known.need === need && known.kind === kind && end - rows.get(id, START) === text.length;
    return isAlike && (this.firstTexts[id] as string).endsWith(text, end);
  }

  seal(): void {
    for (const filter of [this.starts, this.longer, this.lengths]) filter.seal();
    this.spent = new Int32Array(Math.min(MAX_SPENT, 2 ** (32 - Math.clz32(this.size))));
  }

  /**
   * Visits every place where a value may stand. With `inProse`, even a plain word in a sentence is one. Each table is
   * asked in a loop of its own, where the processor overlaps the waits for memory.
   */
  scan(words: Words, inProse: boolean, visit: HitVisitor): void {
    const { found, places } = this;
    places.count = 0;
    this.longMatch.reach = 0;
    this.starts.find(words, inProse, found);
    for (let row = 0; row < found.count; row++) {
      const find = found.get(row, 0);
      const word = wordOfFind(find);
      if (find & MAY_BE_SECOND && word > 0) this.findLonger(words, word - 1);
      if (find & MAY_BE_VALUE && this.isWanted(words, word, inProse)) this.addPlace(word, 1);
    }
    for (let place = 0; place < places.count; place++) {
      const count = places.get(place, WORD_COUNT);
      places.set(place, LATEST_VALUE, this.byWords.get(words.hash(places.get(place, FIRST_WORD), count), count));
    }
    for (let place = 0; place < places.count; place++) this.visitPlace(words, place, visit);
  }

  private visitPlace(words: Words, place: number, visit: HitVisitor): void {
    const { places, spent } = this;
    const first = places.get(place, FIRST_WORD);
    const count = places.get(place, WORD_COUNT);
    let isNeeded = false;
    for (let next = places.get(place, LATEST_VALUE); next; next = this.siblings.get(next - 1, 0)) {
      if (visit(next - 1, words.start(first), words.end(first + count - 1))) isNeeded = true;
    }
    if (!isNeeded && count === 1) spent[words.hashOf(first) & (spent.length - 1)] = words.hashOf(first);
  }

  private isWanted(words: Words, word: number, inProse: boolean): boolean {
    if (!inProse) return this.starts.mayBeHeld(words, word);
    const hash = words.hashOf(word);
    return this.spent[hash & (this.spent.length - 1)] !== hash;
  }

  private addLonger(words: Words, first: number, count: number): void {
    this.starts.addPair(words, first);
    this.longer.add(words.hash(first, count));
    for (let base = 2; base <= count; base += STRIDE) {
      this.lengths.addBits(words.hash(first, base), count - base < STRIDE ? 1 << (count - base) : GOES_ON);
    }
  }

  private findLonger(words: Words, first: number): void {
    const { longMatch } = this;
    const most = Math.min(words.count - first, MAX_HASHED_WORDS);
    for (let base = 2; base <= most; base += STRIDE) {
      const hash = words.hash(first, base);
      const known = this.lengths.bitsAt(hash);
      if (!known) return;
      if (base === 2 + STRIDE) {
        // In a text that repeats itself, as `a/a/a/...` does, a long match would begin anew at every word.
        if (hash === longMatch.hash && first < longMatch.reach) return;
        longMatch.hash = hash;
      }
      if (base > 2) longMatch.reach = first + base;
      for (let bits = known & ~GOES_ON; bits; bits &= bits - 1) {
        const count = base + 31 - Math.clz32(bits & -bits);
        if (count <= most && this.longer.mayHave(words.hash(first, count))) this.addPlace(first, count);
      }
      if (!(known & GOES_ON)) return;
    }
  }

  private addPlace(first: number, count: number): void {
    this.places.set(this.places.push(first), WORD_COUNT, count);
  }
}
