import type { Json } from '../../trace/model.ts';
import { type Reading, Refusal } from '../reading.ts';
import type { ReadError } from '../types.ts';
import { ConsoleLog } from './console.ts';
import { type Literal, parseLiteral } from './literal.ts';
import { parseJson } from './parse.ts';
import { lineEnd, placeOf } from './place.ts';
import { withoutUnfinished } from './unfinished.ts';

/** Tells the start of data from the brackets in prose and log prefixes, such as `[INFO]`. */
const DATA_START =
  /\{\s*(?:["'}]|\w+:|$)|\[\s*(?:[{[]|[A-Z]\w*\(|$|\/\/)|\{\s*\/\/|^[A-Z]\w{0,40}(?:Message|Content)\(|^Content\(/;
const FILLER = /^[\s,;\]]*$|^\s*(?:```|~~~|\/\/)/;
const FENCE = /\n\s*(?:```|~~~)/y;
const MAX_FOUND = 20;

export interface Documents {
  values: Json[];
  /** Why some of the text gave nothing; the reason to report if no trace is found. */
  fault?: ReadError;
}

/** The values in a text: one JSON document, one a line, or literals and console lines among other lines. */
export function documentsOf(text: string, reading: Reading): Documents {
  const whole = parseJson(text);
  // Printing a string of JSON in a notebook, or dumping it twice, wraps it in quotes.
  if (typeof whole === 'string') return documentsOf(whole, reading);
  return whole === undefined
    ? new Scanner(text.includes('\n') ? text : text.replaceAll('\r', '\n'), reading).scan()
    : { values: [whole] };
}

class Scanner {
  private readonly text: string;
  private readonly reading: Reading;
  private readonly values: Json[] = [];
  private readonly log = new ConsoleLog();
  private readonly skipped = new Map<'other-lines' | 'damaged-lines', { count: number; offset: number }>();
  private fault: ReadError | undefined;

  constructor(text: string, reading: Reading) {
    this.text = text;
    this.reading = reading;
  }

  scan(): Documents {
    for (let at = 0; at < this.text.length; ) at = this.readLine(at, lineEnd(this.text, at));
    for (const [code, { count, offset }] of this.skipped) {
      this.reading.warn({ code, count, line: placeOf(this.text, offset).line });
    }
    return { values: this.values.concat(this.log.traces), fault: this.fault };
  }

  /** Returns where to go on. */
  private readLine(start: number, end: number): number {
    const line = this.text.slice(start, this.text[end - 1] === '\r' ? end - 1 : end);
    const record = line[0] === '{' && line.endsWith('}') && !this.log.isInResult ? parseJson(line) : undefined;
    if (record !== undefined) this.values.push(record);
    if (record !== undefined || FILLER.test(line)) return end + 1;
    const column = line.search(DATA_START);
    const mayBeLog = column === -1 || this.log.isInResult || /[(:：]/.test(line.slice(0, column));
    if (mayBeLog && this.log.take(line.trimEnd(), column !== -1)) return end + 1;
    return column === -1 ? this.skip('other-lines', start, end) : this.readValues(line, start, column);
  }

  private readValues(line: string, lineStart: number, column: number): number {
    const end = lineEnd(this.text, lineStart);
    // In a log of one record a line, a broken record must not swallow the next.
    const alone = this.text[end + 1] === '{' && !/[[,]\s?$/.test(line);
    const text = alone ? this.text.slice(0, end) : this.text;
    let literal = parseLiteral(text, lineStart + column);
    while (!literal.expected) {
      this.values.push(literal.value ?? null);
      const next = line.slice(literal.end - lineStart).search(DATA_START);
      if (next === -1) return literal.end;
      literal = parseLiteral(text, literal.end + next);
    }
    if (!alone && (literal.expected === 'more' || this.atFence(literal.end))) return this.cutOff(literal);
    const inProse = !FILLER.test(line.slice(0, column));
    if (inProse && literal.end <= lineEnd(this.text, end + 1)) return this.skip('other-lines', lineStart, end);
    // The rest of a value that spans lines would, read piece by piece, make a wrong trace.
    if (!alone && (literal.end > end || /[[{,]\s?$/.test(line))) throw new Refusal(this.faultAt(literal));
    this.fault ??= this.faultAt(literal);
    return this.skip('damaged-lines', lineStart, end);
  }

  private atFence(offset: number): boolean {
    FENCE.lastIndex = offset - 1;
    return FENCE.test(this.text);
  }

  private cutOff(literal: Literal): number {
    const value = withoutUnfinished(literal);
    if (value !== undefined) this.values.push(value);
    this.reading.warnCutOff();
    this.fault ??= { code: 'cut-off', ...placeOf(this.text, this.text.trimEnd().length) };
    return this.text.length;
  }

  private faultAt({ end, expected }: Literal): ReadError {
    const place = placeOf(this.text, end);
    if (!expected || expected === 'more') return { code: 'cut-off', ...place };
    const found = this.text.slice(end, Math.min(end + MAX_FOUND, lineEnd(this.text, end))).trim();
    return { code: 'syntax', expected, found, ...place };
  }

  private skip(code: 'other-lines' | 'damaged-lines', offset: number, end: number): number {
    const tally = this.skipped.get(code) ?? { count: 0, offset };
    tally.count++;
    this.skipped.set(code, tally);
    return end + 1;
  }
}
