import { unescapeString } from '../arguments.ts';
import { type Excerpt, slice } from '../excerpt.ts';
import { isAt, matchAt } from '../text/search.ts';
import { nameProgram } from './programs.ts';
import type { ShellCommand, ShellScript, ShellWord } from './types.ts';
import { WordBuilder } from './word-builder.ts';

/** Deeper substitutions are read as if they stood side by side, which keeps the stack shallow. */
const MAX_DEPTH = 24;
/** Longer values are not put in for their variable, so the work stays linear. */
const MAX_VALUE_LENGTH = 300;

const BLANKS = /(?:[ \t\r]|\\\r?\n)+/y;
const SEPARATOR = /&&|\|\||\|&?|;|&(?!>)|[\n()]/y;
const REDIRECTION = /\d{0,3}(<<<|<<-?|&?>>|&>|>[&|]|<[&>]|[<>](?!\())/y;
const PLAIN = /[^ \t\r\n;&|()<>'"\\$`]+/y;
/** Most words have nothing to unquote or expand. */
const PLAIN_WORD = new RegExp(`${PLAIN.source}(?=[ \\n]|$)`, 'y');
const PLAIN_IN_QUOTES = /[^"\\$`]+/y;
/** `$name`, `${name}`, a whole array, or `${name:-fallback}`. */
const VARIABLE = /\$(?:\{([A-Za-z_]\w*)(?:\[[@*]\]|:?[-=]([^{}$`"'\s]{1,300}))?\}|([A-Za-z_]\w*))/y;
const ARRAY = /(?<=\w=)\([^()$`]*\)/y;
/** PowerShell's `$name = …`, which means nothing to other shells. */
const POWERSHELL_ASSIGNMENT = /\$([A-Za-z_]\w*)[ \t]{0,8}=(?![=~])[ \t]*/y;
/** Stands for whatever ends a PowerShell statement. */
const END_OF_STATEMENT = 'end of statement';
const C_STRING_STOP = /\\.|'/gs;

export const emptyCommand = (field: number): ShellCommand => ({
  field,
  start: 0,
  end: 0,
  program: '',
  args: [],
  assignments: [],
  variables: [],
  redirections: [],
});

/** Reads the POSIX shell's grammar, with bash's additions and PowerShell's assignments, as far as simple commands. It accepts any text. */
export function parseShell(source: Excerpt): ShellScript {
  const parser = new Parser(source);
  parser.list('', 0);
  return parser.script;
}

class Parser {
  readonly script: ShellScript = { commands: [], comments: [] };
  readonly #source: Excerpt;
  readonly #text: string;
  readonly #values = new Map<string, string>();
  #hereDocuments: { command: ShellCommand; delimiter: string; expands: boolean }[] = [];
  #at = 0;

  constructor(source: Excerpt) {
    this.#source = source;
    this.#text = source.text;
  }

  /** Commands up to `closer`, or to the end. */
  list(closer: string, depth: number, substitutedIn?: ShellCommand): void {
    let last: ShellCommand | undefined;
    let pipedFrom: ShellCommand | undefined;
    let groups = 0;
    while (this.#at < this.#text.length) {
      const command = this.#command(closer, depth);
      if (command) {
        if (pipedFrom) command.pipedFrom = pipedFrom;
        if (substitutedIn) command.substitutedIn = substitutedIn;
        last = command;
        pipedFrom = undefined;
      }
      const separator = this.#take(SEPARATOR)?.[0] ?? this.#text[this.#at++];
      if (closer === END_OF_STATEMENT && groups === 0 && /^[;\n)]$/.test(separator ?? '')) {
        this.#at--;
        return;
      }
      if (separator === closer && (groups === 0 || closer === '`')) return;
      if (separator === '(') groups++;
      if (separator === ')' && groups > 0) groups--;
      if (separator === '|' || separator === '|&') pipedFrom = last;
      if (separator === '\n') this.#readHereDocuments(depth);
    }
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = matchAt(pattern, this.#text, this.#at);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #skip(pattern: RegExp): boolean {
    const matches = isAt(pattern, this.#text, this.#at);
    if (matches) this.#at = pattern.lastIndex;
    return matches;
  }

  #indexOf(text: string): number {
    const index = this.#text.indexOf(text, this.#at);
    return index < 0 ? this.#text.length : index;
  }

  #command(closer: string, depth: number): ShellCommand | undefined {
    const command = emptyCommand(this.#source.field);
    const words: ShellWord[] = [];
    this.#skip(BLANKS);
    const start = this.#at;
    if (this.#text[start] === '$' && depth < MAX_DEPTH) this.#powerShellAssignment(command, closer, depth);
    let end = this.#at;
    while (this.#text[this.#at] !== '#') {
      const operator = this.#take(REDIRECTION)?.[1];
      if (operator) this.#redirection(operator, command, closer, depth);
      else {
        const word = this.#word(command, closer, depth);
        if (!word) break;
        words.push(word);
      }
      end = this.#at;
      this.#skip(BLANKS);
    }
    if (this.#text[this.#at] === '#') this.#comment();
    if (end === start) return undefined;
    const range = this.#source.locate(start, end);
    command.start = range.start;
    command.end = range.end;
    nameProgram(command, words);
    if (command.program === '') this.#remember(command);
    this.script.commands.push(command);
    return command;
  }

  /** The value is a string, or else the output of the rest of the statement. */
  #powerShellAssignment(command: ShellCommand, closer: string, depth: number): void {
    const name = this.#take(POWERSHELL_ASSIGNMENT)?.[1];
    if (!name) return;
    const start = this.#at;
    let value = /["']/.test(this.#text.charAt(start)) ? this.#word(command, closer, depth) : undefined;
    if (!value) {
      this.list(END_OF_STATEMENT, depth + 1, command);
      this.#at = Math.min(this.#at, this.#text.length);
      const output = new WordBuilder(this.#source);
      output.put('$()', start, this.#at);
      value = output.finish(start, this.#at);
    }
    command.assignments.push({ name, value });
  }

  #comment(): void {
    const end = this.#indexOf('\n');
    this.script.comments.push(slice(this.#source, this.#at, end));
    this.#at = end;
  }

  #remember({ assignments }: ShellCommand): void {
    for (const { name, value } of assignments) {
      if (value.text.length <= MAX_VALUE_LENGTH && !value.text.includes('$(')) this.#values.set(name, value.text);
      else this.#values.delete(name);
    }
  }

  #redirection(operator: string, command: ShellCommand, closer: string, depth: number): void {
    this.#skip(BLANKS);
    const start = this.#at;
    const target = this.#word(command, closer, depth);
    if (!target) return;
    if (operator === '<<<') command.input = target;
    else if (!operator.startsWith('<<')) command.redirections.push({ operator, target });
    else
      this.#hereDocuments.push({ command, delimiter: target.text, expands: this.#at - start === target.text.length });
  }

  #readHereDocuments(depth: number): void {
    for (const { command, delimiter, expands } of this.#hereDocuments) {
      const start = this.#at;
      let end = start;
      while (this.#at < this.#text.length) {
        const line = this.#text.slice(this.#at, this.#indexOf('\n'));
        this.#at = Math.min(this.#at + line.length + 1, this.#text.length);
        if (line.trim() === delimiter) break;
        end = this.#at;
      }
      command.input = slice(this.#source, start, end);
      if (expands && depth < MAX_DEPTH) this.#expandInput(command, command.input, depth);
    }
    this.#hereDocuments = [];
  }

  /** Substitutions in a here-document run unless its delimiter is quoted. */
  #expandInput(command: ShellCommand, body: Excerpt, depth: number): void {
    if (!/[$`]/.test(body.text)) return;
    const parser = new Parser(body);
    const ignored = new WordBuilder(body);
    while (parser.#at < body.text.length) parser.#doubleQuoted(ignored, command, depth + 1);
    for (const inner of parser.script.commands) this.script.commands.push(inner);
  }

  #word(command: ShellCommand, closer: string, depth: number): ShellWord | undefined {
    const start = this.#at;
    if (this.#skip(PLAIN_WORD)) return slice(this.#source, start, this.#at);
    const word = new WordBuilder(this.#source);
    while (this.#at < this.#text.length) {
      const from = this.#at;
      const char = this.#text[from];
      if (this.#skip(PLAIN)) word.copy(from, this.#at);
      else if (char === "'") this.#singleQuoted(word);
      else if (char === '"') {
        this.#at++;
        this.#doubleQuoted(word, command, depth);
      } else if (char === '\\') this.#escaped(word);
      else if (this.#text.startsWith("$'", from)) this.#cString(word);
      else if (char === '(' && this.#skip(ARRAY)) this.#array(word, from);
      else if (char === closer || !this.#expansion(word, command, depth)) break;
    }
    return this.#at > start ? word.finish(start, this.#at) : undefined;
  }

  /** An array's items become one word, with blanks between them. */
  #array(word: WordBuilder, start: number): void {
    for (const { 0: piece, index } of this.#text.slice(start, this.#at).matchAll(/[^"'()]+/g)) {
      word.copy(start + index, start + index + piece.length);
    }
  }

  #singleQuoted(word: WordBuilder): void {
    this.#at++;
    const end = this.#indexOf("'");
    word.copy(this.#at, end);
    this.#at = Math.min(end + 1, this.#text.length);
  }

  #cString(word: WordBuilder): void {
    const start = this.#at;
    this.#at += 2;
    let stop = this.#take(C_STRING_STOP);
    while (stop && stop[0] !== "'") stop = this.#take(C_STRING_STOP);
    if (!stop) this.#at = this.#text.length;
    word.put(unescapeString(slice(this.#source, start + 2, stop?.index)).text, start, this.#at);
  }

  /** From just after the opening quote. */
  #doubleQuoted(word: WordBuilder, command: ShellCommand, depth: number): void {
    while (this.#at < this.#text.length) {
      const from = this.#at;
      const char = this.#text[from];
      if (char === '"') {
        this.#at++;
        return;
      }
      if (this.#skip(PLAIN_IN_QUOTES)) word.copy(from, this.#at);
      else if (char === '\\' && /["\\$`\n]/.test(this.#text[from + 1] ?? '')) this.#escaped(word);
      else if (!this.#expansion(word, command, depth)) word.copy(from, ++this.#at);
    }
  }

  #escaped(word: WordBuilder): void {
    const start = this.#at;
    const char = this.#text[start + 1] ?? '';
    this.#at = start + 1 + char.length;
    if (char !== '\n') word.put(char, start, this.#at);
  }

  /** Reads a variable or a substitution, if one starts here. */
  #expansion(word: WordBuilder, command: ShellCommand, depth: number): boolean {
    const start = this.#at;
    const char = this.#text[start] ?? '';
    const opensList = '$<>'.includes(char) && this.#text[start + 1] === '(';
    if ((opensList || char === '`') && depth < MAX_DEPTH) {
      this.#at += opensList ? 2 : 1;
      this.list(opensList ? ')' : '`', depth + 1, command);
      this.#at = Math.min(this.#at, this.#text.length);
      word.put('$()', start, this.#at);
      return true;
    }
    if (char !== '$') return false;
    const variable = this.#take(VARIABLE);
    const name = variable?.[1] ?? variable?.[3];
    if (name) command.variables.push(name);
    else this.#at++;
    const value = name && (this.#values.get(name) ?? variable?.[2]);
    if (value === undefined) word.copy(start, this.#at);
    else word.put(value, start, this.#at);
    return true;
  }
}
