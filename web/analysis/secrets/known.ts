import type { Range } from '../../trace/model.ts';
import { HashFilter } from '../tables/hash-filter.ts';
import { ALPHANUMERIC, describe, lowerCaseOf, traitsAt } from '../text/characters.ts';
import { encodingsOf } from '../text/encodings.ts';
import { WINDOW, Windows } from './windows.ts';

/** A secret, or a piece of one, in some text. */
export interface SecretRange extends Range {
  /** The whole secret, decoded. */
  secret: string;
}

/** A piece this long is no chance match, even if it is made of words. */
export const SURE_LENGTH = 16;
/** Only the start of a longer secret is sought elsewhere. A 4096-bit RSA key is about 3,300 characters. */
const MAX_SOUGHT_LENGTH = 8192;
/** Encoded, a character holds less of the secret, so fewer windows do. */
const ENCODED_STRIDE = 4;

/** Finds given secrets in any text: whole or in pieces, in either case, plain or as base64 or hex. */
export class KnownSecrets {
  readonly #secrets: string[];
  readonly #windows = new Windows();
  /** Secrets that are short or plain count only as whole words. By their spelling in lower case. */
  readonly #words = new Map<string, string>();
  readonly #wordLengths = new Set<number>();
  /** The last characters of those words, which rule out nearly every place in a text. */
  readonly #endings = new HashFilter();
  #endingMask = -1;

  constructor(secrets: string[]) {
    this.#secrets = secrets;
    const sought = secrets.map((secret) => secret.slice(0, MAX_SOUGHT_LENGTH));
    for (const [owner, secret] of sought.entries()) {
      this.#windows.add(secret, owner, 1);
      for (const encoded of encodingsOf(secret)) this.#windows.add(encoded, owner, ENCODED_STRIDE);
      if (secret.length < WINDOW || !isTelling(secret)) this.#addWord(secret);
    }
    for (const secret of this.#words.values()) this.#endings.add(mixed(endingOf(secret) & this.#endingMask));
    this.#windows.seal();
    this.#endings.seal();
  }

  #addWord(secret: string): void {
    this.#words.set(secret.toLowerCase(), secret);
    this.#wordLengths.add(secret.length);
    if (secret.length < ENDING_LENGTH) this.#endingMask &= (1 << (8 * secret.length)) - 1;
  }

  rangesIn(text: string): SecretRange[] {
    if (this.#secrets.length === 0) return [];
    const found: SecretRange[] = [];
    for (const { start, end, owner } of this.#windows.stretchesIn(text)) {
      if (isTelling(text.slice(start, end))) found.push({ start, end, secret: this.#secrets[owner] ?? '' });
    }
    if (this.#words.size > 0) this.#findWords(text, found);
    return found;
  }

  #findWords(text: string, found: SecretRange[]): void {
    const { length } = text;
    const [endings, mask] = [this.#endings, this.#endingMask];
    for (let end = 1, ending = 0; end <= length; end++) {
      ending = withCharacter(ending, String.prototype.charCodeAt.call(text, end - 1));
      if (endings.mayHave(mixed(ending & mask)) && !isInsideWord(text, end)) this.#addWordsEnding(text, end, found);
    }
  }

  #addWordsEnding(text: string, end: number, found: SecretRange[]): void {
    for (const length of this.#wordLengths) {
      const start = end - length;
      if (length === 0 || start < 0 || isInsideWord(text, start)) continue;
      const secret = this.#words.get(text.slice(start, end).toLowerCase());
      if (secret) found.push({ start, end, secret });
    }
  }
}

/** An ending holds one byte of each of the last characters, in lower case. */
const ENDING_LENGTH = 4;
const withCharacter = (ending: number, code: number): number => (ending << 8) | (lowerCaseOf(describe(code)) & 0xff);
const endingOf = (word: string): number =>
  word
    .slice(-ENDING_LENGTH)
    .split('')
    .reduce((ending, unit) => withCharacter(ending, unit.charCodeAt(0)), 0);
const mixed = (ending: number): number => Math.imul(ending ^ (ending >>> 15), 0x9e3779b1);

/** Whether seeing this text twice says something, as seeing a common word twice does not. */
export const isTelling = (text: string): boolean => text.length >= SURE_LENGTH || /.[^a-z\s_.-]|\d/.test(text);

const isInsideWord = (text: string, at: number): boolean =>
  at > 0 && at < text.length && (traitsAt(text, at - 1) & ALPHANUMERIC) > 0 && (traitsAt(text, at) & ALPHANUMERIC) > 0;
