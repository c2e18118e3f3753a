import { HashFilter, missingBits } from '../tables/hash-filter.ts';
import type { IntRows } from '../tables/int-rows.ts';
import { DIGIT, GAP, SPACE } from '../text/characters.ts';
import { hashBetween, ROW, SUM, TRAITS, type Words } from '../text/words.ts';
import { mayBeField } from './values/standing.ts';

/** What a word may be: a value, or the second word of a longer one. A find holds these below the word's index. */
export const [MAY_BE_VALUE, MAY_BE_SECOND] = [1, 2];
export const wordOfFind = (find: number): number => find >> 2;

const isZero = (bits: number): number => Math.clz32(bits) >> 5;

/** Rules out nearly all places of a text where no value starts. Add all values, then seal it, then ask. */
export class Starts {
  /** The hashes of words and of pairs, plus 1 for a plain word in a sentence or a pair with a blank in it. */
  private readonly starts = new HashFilter();
  /** The words that are values even where they are no whole field. */
  private readonly tokens = new HashFilter();

  addWord(words: Words, word: number, mustBeField: boolean): void {
    const hash = words.hashOf(word);
    this.starts.add(hash);
    if (mustBeField) return;
    this.tokens.add(hash);
    if (!(words.traits(word) & DIGIT)) this.starts.add(hash + 1);
  }

  addPair(words: Words, first: number): void {
    this.starts.add(words.hash(first, 2) + (words.traits(first + 1) & SPACE ? 1 : 0));
  }

  seal(): void {
    this.starts.seal();
    this.tokens.seal();
  }

  /** Refills `found` with one number for each find. With `inProse`, even a plain word in a sentence may be a value. */
  find({ cells, count }: Words, inProse: boolean, found: IntRows): void {
    const { cells: filter, shift } = this.starts;
    const finds = found.rewrite(count);
    const proseTraits = inProse ? 0 : DIGIT | GAP;
    let size = 0;
    let earlierSum = 0;
    let sum = 0;
    // No branch depends on the text, as each wrong guess would cost the processor more than a word does.
    for (let cell = 0, end = count * ROW; cell < end; cell += ROW) {
      const nextSum = cells[cell + ROW + SUM] as number;
      const traits = cells[cell + TRAITS] as number;
      const word = hashBetween(sum, nextSum, 1) + isZero(((traits & proseTraits) ^ SPACE) | isZero(cell));
      const pair = hashBetween(earlierSum, nextSum, 2) + isZero(~traits & SPACE);
      const roles = isZero(missingBits(filter, shift, word)) | (isZero(missingBits(filter, shift, pair)) << 1);
      finds[size] = cell | roles;
      size = (size + 1 - isZero(roles)) | 0;
      earlierSum = sum;
      sum = nextSum;
    }
    found.count = size;
  }

  /** Whether a word that was found stands as a source must hold it. */
  mayBeHeld(words: Words, word: number): boolean {
    return mayBeField(words, word) || this.tokens.mayHave(words.hashOf(word));
  }
}
