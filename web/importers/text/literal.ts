import { closingQuote } from '../../common/quotes.ts';
import type { Json, JsonObject } from '../../trace/model.ts';
import { setOwn } from '../json.ts';
import { MAX_DEPTH } from '../limits.ts';
import { Refusal } from '../reading.ts';
import type { SyntaxCause } from '../types.ts';
import { lineEnd } from './place.ts';
import { unquote } from './strings.ts';

/** Where a printed Python object, such as `AIMessage(content='…')`, keeps its class name. */
export const CLASS_KEY = '$class';

export interface Literal {
  /** As much as was read. */
  value: Json | undefined;
  /** Where the value ended, or where reading stopped. */
  end: number;
  /** What should have stood at `end`; `more` when the text ran out. */
  expected?: SyntaxCause | 'more';
  /** The arrays and objects that were left open, outermost first. */
  open: (Json[] | JsonObject)[];
}

const WORDS = new Map<string, Json>([
  ...['true', 'True'].map((word): [string, Json] => [word, true]),
  ...['false', 'False'].map((word): [string, Json] => [word, false]),
  ...['null', 'None', 'undefined', 'NaN', 'nan', 'Infinity', '-Infinity', 'inf', '-inf'].map((word): [string, Json] => [
    word,
    null,
  ]),
]);
const QUOTES = new Set(['"', "'", '`']);
const LONG_QUOTE = '"""';
const CLASS_NAME = /^[A-Z]\w*$/;
const SPACE = /\s*/y;
const WORD = /[\w$.+-]+/y;
const KEYWORD = /([A-Za-z_]\w*) ?=/y;
const NUMBER = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i;
const ANGLED = /<[^<>\n]*>/y;
const ENUM_VALUE = /: '(.*)'>$/;
const CLOSERS = new Map([
  ['[', ']'],
  ['(', ')'],
]);

/**
 * Reads one value as JSON, Python or JavaScript prints it, from `start`. It allows trailing commas, comments and NaN,
 * keeps long integers as text, and gives what it has when the text ends early.
 */
export function parseLiteral(text: string, start = 0): Literal {
  const parser = new Parser(text, start);
  const value = parser.value(1);
  return { value, end: parser.at, expected: parser.expected, open: parser.open.reverse() };
}

/** Reads the bracketed arguments of a printed call: an object if any has a keyword, and otherwise a list. */
export function parseCallArguments(text: string, start: number): Literal {
  const parser = new Parser(text, start);
  const value = parser.callArguments(1);
  return { value, end: parser.at, expected: parser.expected, open: [] };
}

class Parser {
  at: number;
  expected: Literal['expected'];
  readonly open: Literal['open'] = [];
  private readonly text: string;

  constructor(text: string, start: number) {
    this.text = text;
    this.at = start;
  }

  value(depth: number): Json | undefined {
    const first = this.peek();
    if (QUOTES.has(first)) return this.joinedStrings();
    if (first === '{') return this.object(depth);
    if (first === '<') return this.angled();
    const closer = CLOSERS.get(first);
    return closer ? this.array(closer, depth) : this.word(depth);
  }

  callArguments(depth: number): Json[] | JsonObject {
    const named: JsonObject = {};
    const listed: Json[] = [];
    this.items(')', depth, () => {
      const keyword = this.match(KEYWORD)?.[1];
      const value = this.value(depth + 1);
      if (value === undefined) return;
      if (keyword) setOwn(named, keyword, value);
      else listed.push(value);
    });
    if (Object.keys(named).length === 0) return listed;
    return listed.length > 0 ? { args: listed, ...named } : named;
  }

  private array(closer: string, depth: number): Json[] {
    const array: Json[] = [];
    this.items(closer, depth, () => {
      const value = this.value(depth + 1);
      if (value !== undefined) array.push(value);
    });
    if (this.expected) this.open.push(array);
    return array;
  }

  private object(depth: number): JsonObject {
    const object: JsonObject = {};
    this.items('}', depth, () => {
      const key = '"\''.includes(this.peek()) ? this.string() : (this.match(WORD)?.[0] ?? this.fail('key'));
      if (key === undefined) return;
      const value = this.eat(':') ? this.value(depth + 1) : this.fail('colon');
      if (value !== undefined) setOwn(object, key, value);
    });
    if (this.expected) this.open.push(object);
    return object;
  }

  private items(closer: string, depth: number, readItem: () => void): void {
    if (depth > MAX_DEPTH) throw new Refusal({ code: 'too-deep' });
    this.at++;
    while (!this.expected && !this.eat(closer)) {
      if (this.peek() === '') this.fail('value');
      else readItem();
      if (!this.expected && !this.eat(',') && this.peek() !== closer) this.fail('comma');
    }
  }

  private string(): string | undefined {
    if (this.text.startsWith(LONG_QUOTE, this.at)) return this.longString();
    const end = closingQuote(this.text, this.at);
    if (end === -1) return this.fail(this.text.slice(this.at).trimEnd().includes('\n') ? 'quote' : 'more');
    const quoted = this.text.slice(this.at, end + 1);
    if (quoted.includes('\n')) return this.fail('quote');
    this.at = end + 1;
    return unquote(quoted);
  }

  /** Google's Python SDK prints a text of several lines as it is, between triple quotes. */
  private longString(): string | undefined {
    const start = this.at + LONG_QUOTE.length;
    let end = this.text.indexOf(LONG_QUOTE, start);
    if (end === -1) return this.fail('more');
    while (this.text[end + LONG_QUOTE.length] === '"') end++;
    this.at = end + LONG_QUOTE.length;
    return this.text.slice(start, end).replaceAll('\r\n', '\n');
  }

  /** Python's pprint and Node's console break a long text into quoted pieces, one a line. */
  private joinedStrings(): string | undefined {
    let whole = this.string();
    for (let from = this.at; whole !== undefined && this.continuesString(from); from = this.at) {
      const piece = this.string();
      whole = piece === undefined ? piece : whole + piece;
    }
    return whole;
  }

  /** Python uses double quotes only around an apostrophe; two pieces without one are JSON with a comma missing. */
  private continuesString(from: number): boolean {
    if (this.eat('+')) return QUOTES.has(this.peek());
    const next = this.peek();
    if (!QUOTES.has(next) || !this.text.slice(from, this.at).includes('\n')) return false;
    if (next === "'" || this.text.charAt(from - 1) === "'") return true;
    return this.text.slice(this.at, closingQuote(this.text, this.at)).includes("'");
  }

  private word(depth: number): Json | undefined {
    const start = this.at;
    const word = this.match(WORD)?.[0] ?? '';
    const next = this.text.charAt(this.at);
    if (next === '') return this.fail('more');
    if (WORDS.has(word)) return WORDS.get(word);
    if (NUMBER.test(word)) return isExact(word) ? Number(word) : word;
    if ((word === 'b' || word === 'u') && (next === '"' || next === "'")) return this.string();
    if (word && next === '(') return this.instance(word, start, depth);
    // Node's console puts a class name before an object.
    if (CLASS_NAME.test(word) && this.peek() === '{') return Object.assign(this.object(depth), { [CLASS_KEY]: word });
    this.at = start;
    return this.fail('value');
  }

  /** One with no keywords, such as `Decimal('1.5')`, stays as it was printed. */
  private instance(name: string, start: number, depth: number): Json | undefined {
    const fields = this.callArguments(depth);
    if (this.expected) return undefined;
    return Array.isArray(fields) ? this.text.slice(start, this.at) : { [CLASS_KEY]: name, ...fields };
  }

  /** `<Role.USER: 'user'>` is its value; any other `<…>` is text. */
  private angled(): string | undefined {
    const printed = this.match(ANGLED)?.[0] ?? this.fail('value');
    return printed && (ENUM_VALUE.exec(printed.slice(-200))?.[1] ?? printed);
  }

  private peek(): string {
    for (;;) {
      const code = this.text.charCodeAt(this.at);
      if (code <= 0x20 || code > 0x7f) this.match(SPACE);
      const next = this.text.charAt(this.at);
      if (next !== '#' && !(next === '/' && this.text[this.at + 1] === '/')) return next;
      this.at = lineEnd(this.text, this.at);
    }
  }

  private eat(token: string): boolean {
    const found = this.peek() === token;
    if (found) this.at++;
    return found;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private fail(expected: SyntaxCause | 'more'): undefined {
    this.expected ??= this.at < this.text.length ? expected : 'more';
    return undefined;
  }
}

function isExact(number: string): boolean {
  return /[.e]/i.test(number) ? Number.isFinite(Number(number)) : Number.isSafeInteger(Number(number));
}
