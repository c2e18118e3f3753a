import { HashFilter } from '../tables/hash-filter.ts';
import type { IntRows } from '../tables/int-rows.ts';
import { DIGIT, GAP, SPACE } from '../text/characters.ts';
import type { Words } from '../text/words.ts';
import { mayBeField } from './values/standing.ts';

const SORT = DIGIT | GAP;

/** A choice for each sort of word. Looking it up is far cheaper than a branch, which the processor cannot foresee. */
const bySort = (choose: (traits: number) => HashFilter): HashFilter[] =>
  Array.from({ length: SORT + 1 }, (_, traits) => choose(traits));

/** Rules out nearly all places of a text where no value starts. Add all values, then seal it, then ask. */
export class Starts {
  /** Ordinary prose is tried only against `inProse` and `spacedPairs`, which stay small enough for the fastest cache. */
  private readonly filters = {
    inProse: new HashFilter(),
    withoutDigits: new HashFilter(),
    withDigits: new HashFilter(),
    /** The words that are values even where they are no whole field. */
    tokens: new HashFilter(),
    spacedPairs: new HashFilter(),
    joinedPairs: new HashFilter(),
  };
  private readonly mentioned = bySort((traits) =>
    traits & DIGIT ? this.filters.withDigits : this.filters.withoutDigits,
  );
  private readonly held = this.mentioned.map((filter, traits) => (traits === SPACE ? this.filters.inProse : filter));
  /** By the second word. */
  private readonly pairs = bySort((traits) => (traits & SPACE ? this.filters.spacedPairs : this.filters.joinedPairs));

  addWord(words: Words, word: number, mustBeField: boolean): void {
    const hash = words.hashOf(word);
    filterFor(this.mentioned, words, word).add(hash);
    if (mustBeField) return;
    this.filters.tokens.add(hash);
    if (!(words.traits(word) & DIGIT)) this.filters.inProse.add(hash);
  }

  addPair(words: Words, first: number): void {
    filterFor(this.pairs, words, first + 1).add(words.hash(first, 2));
  }

  seal(): void {
    for (const filter of Object.values(this.filters)) filter.seal();
  }

  /** Refills `found` with the words that may be values. With `inProse`, even a plain word in a sentence is one. */
  findWords(words: Words, inProse: boolean, found: IntRows): void {
    const filters = inProse ? this.mentioned : this.held;
    const { count } = words;
    found.count = 0;
    // The first word may be a field even after a blank.
    if (count > 0 && filterFor(this.mentioned, words, 0).mayHave(words.hashOf(0))) found.push(0);
    for (let word = 1; word < count; word++) {
      if (filterFor(filters, words, word).mayHave(words.hashOf(word))) found.push(word);
    }
  }

  /** Whether a word that was found stands as a source must hold it. */
  mayBeHeld(words: Words, word: number): boolean {
    return this.filters.tokens.mayHave(words.hashOf(word)) || mayBeField(words, word);
  }

  /** Refills `found` with the words at which a longer value may start. */
  findPairs(words: Words, found: IntRows): void {
    const { pairs } = this;
    const { count } = words;
    found.count = 0;
    for (let word = 1; word < count; word++) {
      if (filterFor(pairs, words, word).mayHave(words.hash(word - 1, 2))) found.push(word - 1);
    }
  }
}

const filterFor = (filters: HashFilter[], words: Words, word: number): HashFilter =>
  filters[words.traits(word) & SORT] as HashFilter;
