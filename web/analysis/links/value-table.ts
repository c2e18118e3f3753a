import { GAP, SPACE } from '../text/characters.ts';
import { MAX_HASHED_WORDS, type Words } from '../text/words.ts';
import { HashFilter } from './tables/hash-filter.ts';
import { HashIndex } from './tables/hash-index.ts';
import type { Grade, Value } from './values/value.ts';

/** One bit for each of this many lengths fits an integer, beside the bit that marks it as present. */
const STRIDE = 30;
const PRESENT = 1 << STRIDE;
/** Past this many values with the same words, further ones share one entry, which bounds the work for each hit. */
const MAX_SIBLINGS = 24;

/** Gets a value whose words have the hash of those from `start` to `end`. The text is yet to be compared. */
export type HitVisitor = (value: Value, start: number, end: number) => void;

/** The distinct values of a run, keyed by the hash of their words. Add them all, seal the table, then scan texts. */
export class ValueTable {
  readonly values: Value[] = [];
  /** From the hash and count of some words to the latest value with them, counting from 1. */
  private readonly byWords = new HashIndex();
  /** From the hash of a value's first 2, 32, 62... words to a bit for each length of value that starts so. */
  private readonly lengths = new HashIndex();
  private readonly singles = new HashFilter();
  /** Single words that count only as a field, and so need not be tried in the middle of a sentence. */
  private readonly plainSingles = new HashFilter();
  private readonly firstPairs = new HashFilter();

  /** The value that stands from `start` to `end`. One that is too long is known by its beginning. */
  add(words: Words, start: number, wholeEnd: number, grade: Grade): Value | undefined {
    const first = words.from(start);
    const wholeCount = words.before(wholeEnd) - first + 1;
    if (wholeCount < 1) return;
    const count = Math.min(wholeCount, MAX_HASHED_WORDS);
    const wordsEnd = words.end(first + count - 1);
    const end = count < wholeCount ? wordsEnd : wholeEnd;
    const text = words.text.slice(start, end);
    const hash = words.hash(first, count);
    const need = count < wholeCount ? 'anywhere' : grade.need;
    const sibling = this.latestWith(hash, count);
    let siblings = 0;
    for (let value = sibling; value; value = value.sibling, siblings++) {
      if (value.loose || (value.need === need && value.kind === grade.kind && value.text === text)) return value;
    }
    const { kind, cased } = grade;
    const lead = words.start(first) - start;
    const loose = siblings >= MAX_SIBLINGS;
    const value: Value = {
      id: this.values.length,
      text,
      kind,
      need,
      cased,
      lead,
      trail: end - wordsEnd,
      loose,
      sibling,
    };
    this.byWords.set(hash, count, this.values.push(value));
    if (count > 1) this.addLength(words, first, count);
    else (need === 'field' ? this.plainSingles : this.singles).add(hash);
    return value;
  }

  seal(): void {
    for (const filter of [this.singles, this.plainSingles, this.firstPairs]) filter.seal();
  }

  /** Visits every place where a value may stand. With `inProse`, even a plain word in a sentence is one. */
  scan(words: Words, inProse: boolean, visit: HitVisitor): void {
    const { singles, plainSingles, firstPairs } = this;
    const { count } = words;
    for (let word = 0; word < count; word++) {
      const hash = words.hash(word, 1);
      const mayBeField = inProse || (words.traits(word) & GAP) !== SPACE;
      if (singles.mayHave(hash) || (mayBeField && plainSingles.mayHave(hash))) this.visitAll(words, word, 1, visit);
      if (word + 1 < count && firstPairs.mayHave(words.hash(word, 2))) this.visitLonger(words, word, visit);
    }
  }

  private latestWith(hash: number, count: number): Value | undefined {
    const found = this.byWords.get(hash, count);
    return found ? this.values[found - 1] : undefined;
  }

  private addLength(words: Words, first: number, count: number): void {
    for (let base = 2; base <= count; base += STRIDE) {
      const hash = words.hash(first, base);
      const known = this.lengths.get(hash, base);
      if (base === 2 && !known) this.firstPairs.add(hash);
      this.lengths.set(hash, base, known | PRESENT | (count - base < STRIDE ? 1 << (count - base) : 0));
    }
  }

  private visitLonger(words: Words, first: number, visit: HitVisitor): void {
    const most = Math.min(words.count - first, MAX_HASHED_WORDS);
    for (let base = 2; base <= most; base += STRIDE) {
      const known = this.lengths.get(words.hash(first, base), base);
      if (!known) return;
      for (let bits = known & ~PRESENT; bits; bits &= bits - 1) {
        const count = base + 31 - Math.clz32(bits & -bits);
        if (count <= most) this.visitAll(words, first, count, visit);
      }
    }
  }

  private visitAll(words: Words, first: number, count: number, visit: HitVisitor): void {
    for (let value = this.latestWith(words.hash(first, count), count); value; value = value.sibling) {
      visit(value, words.start(first), words.end(first + count - 1));
    }
  }
}
