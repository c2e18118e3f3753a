import { HashFilter } from '../tables/hash-filter.ts';
import type { IntRows } from '../tables/int-rows.ts';
import { DIGIT, GAP, SPACE } from '../text/characters.ts';
import type { Words } from '../text/words.ts';
import { mayBeField } from './values/standing.ts';

/** Rules out nearly all places of a text where no value starts. Add all values, then seal it, then ask. */
export class Starts {
  /** Ordinary prose is tried only against `plainTokens` and `spacedPairs`, which stay small enough for the fastest cache. */
  private readonly filters = {
    words: new HashFilter(),
    /** The words that are values even where they are no whole field. */
    tokens: new HashFilter(),
    /** Those of them without a digit. */
    plainTokens: new HashFilter(),
    spacedPairs: new HashFilter(),
    joinedPairs: new HashFilter(),
  };

  addWord(words: Words, word: number, mustBeField: boolean): void {
    const hash = words.hashOf(word);
    this.filters.words.add(hash);
    if (mustBeField) return;
    this.filters.tokens.add(hash);
    if (!(words.traits(word) & DIGIT)) this.filters.plainTokens.add(hash);
  }

  addPair(words: Words, first: number): void {
    const { spacedPairs, joinedPairs } = this.filters;
    (words.traits(first + 1) & SPACE ? spacedPairs : joinedPairs).add(words.hash(first, 2));
  }

  seal(): void {
    for (const filter of Object.values(this.filters)) filter.seal();
  }

  /** Refills `found` with the words that may be values. With `inProse`, even a plain word in a sentence is one. */
  findWords(words: Words, inProse: boolean, found: IntRows): void {
    const { words: all, plainTokens } = this.filters;
    words.sift(1, DIGIT | GAP, inProse ? all : plainTokens, all, found);
  }

  /** Whether a word that was found stands as a source must hold it. */
  mayBeHeld(words: Words, word: number): boolean {
    return mayBeField(words, word) || this.filters.tokens.mayHave(words.hashOf(word));
  }

  /** Refills `found` with the words at which a longer value may start. */
  findPairs(words: Words, found: IntRows): void {
    words.sift(2, SPACE, this.filters.spacedPairs, this.filters.joinedPairs, found);
  }
}
