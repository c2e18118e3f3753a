import type { CallStep } from '../../trace/model.ts';
import { type Excerpt, rewrite, slice } from '../excerpt.ts';
import { readScript } from '../shell/commands.ts';
import { baseName, printedBy, SHELLS } from '../shell/programs.ts';
import type { ShellCommand, ShellWord } from '../shell/types.ts';
import type { Address } from './address.ts';
import { INTERPRETER } from './clients.ts';
import type { CallReading } from './in-arguments.ts';
import { addressesInShell, type Readers } from './in-shell.ts';

interface Script {
  path: string;
  /** What was written or taken out since the script last ran. */
  edits: { step: number; added?: Excerpt; removed?: string }[];
  /** What it contacts, by address. */
  addresses: Map<string, Address>;
}

const PATH_KEY = /^(?:path|file_?path|file_?name|file|target_file)$/i;
const CONTENT_KEY = /^(?:contents?|file_text|text|code)$/;
export const PATCH_FILE = /^\*\*\* (Add|Update) File: (.+)$/gm;

/** Remembers the files that a run writes, so that running one counts as requesting the addresses in it. */
export class Scripts {
  readonly #byName = new Map<string, Script>();
  readonly #readers: Readers;

  constructor(readers: Readers) {
    this.#readers = readers;
  }

  /** Takes the calls in order, and gives the addresses that this one contacts through scripts. */
  follow(call: CallStep, step: number, { kind, args, commands }: CallReading): Address[] {
    if (kind === 'file-write' && call.status !== 'denied' && call.status !== 'error') this.#noteTool(args, step);
    const addresses: Address[] = [];
    for (const command of commands) {
      if (command.program === 'apply_patch') this.#notePatch(command.input ?? command.args[0], step);
      else this.#noteRedirection(command, step);
      if (this.#byName.size > 0) for (const address of this.#run(command)) addresses.push(address);
    }
    return addresses;
  }

  #open(path: string, replaces: boolean): Script {
    const known = replaces ? undefined : this.#find(path);
    const script = known ?? { path, edits: [], addresses: new Map() };
    this.#byName.set(baseName(path), script);
    return script;
  }

  /** The working folder is not known, so two paths are one file if either ends with the other. */
  #find(path: string): Script | undefined {
    const script = this.#byName.get(baseName(path));
    const [one = '', other = ''] = [path, script?.path ?? ''].map((text) => text.replace(/^[.~]*\//, ''));
    return one.endsWith(other) || other.endsWith(one) ? script : undefined;
  }

  #noteTool(args: CallReading['args'], step: number): void {
    const path = args.find(({ key }) => PATH_KEY.test(key))?.text;
    for (const argument of args) {
      if (path === undefined) this.#notePatch(argument, step);
      else if (CONTENT_KEY.test(argument.key)) this.#open(path, true).edits.push({ step, added: argument });
      else if (/^new_?(?:str|text)/i.test(argument.key)) this.#open(path, false).edits.push({ step, added: argument });
      else if (/^old_?(?:str|text)/i.test(argument.key))
        this.#open(path, false).edits.push({ step, removed: argument.text });
    }
  }

  /** Codex's patch format. */
  #notePatch(patch: Excerpt | undefined, step: number): void {
    if (!patch) return;
    const headers = [...patch.text.matchAll(PATCH_FILE)];
    for (const [index, header] of headers.entries()) {
      const body = slice(patch, header.index + header[0].length, headers[index + 1]?.index);
      const removed = body.text.match(/^-.*/gm)?.join('\n');
      const added = rewrite(body, /^(?:\+|[-*@].*)/gm, () => '');
      this.#open(header[2]?.trim() ?? '', header[1] === 'Add').edits.push({ step, removed }, { step, added });
    }
  }

  #noteRedirection(command: ShellCommand, step: number): void {
    const { program, args, redirections, pipedFrom } = command;
    const added = printedBy(command) ?? (program === 'tee' && pipedFrom ? printedBy(pipedFrom) : undefined);
    if (!added) return;
    const redirection = redirections.find(({ operator }) => operator === '>' || operator === '>>');
    const path = program === 'tee' ? args.at(-1)?.text : redirection?.target.text;
    const appends = program === 'tee' ? args[0]?.text === '-a' : redirection?.operator === '>>';
    if (path) this.#open(path, !appends).edits.push({ step, added });
  }

  #run(command: ShellCommand): Address[] {
    const word = scriptRunBy(command);
    const script = word && this.#find(word.text);
    if (!word || !script) return [];
    for (const { step, added, removed } of script.edits.splice(0)) {
      if (removed)
        for (const address of script.addresses.keys()) if (removed.includes(address)) script.addresses.delete(address);
      for (const found of added ? this.#read(added, command, script) : []) {
        const writtenIn = { step, field: found.field, start: found.start, end: found.end };
        if (found.use !== 'mentioned') script.addresses.set(found.address, { ...found, writtenIn });
      }
    }
    return [...script.addresses.values()].map((found) => ({
      ...found,
      field: word.field,
      start: word.start,
      end: word.end,
    }));
  }

  #read(text: Excerpt, { program }: ShellCommand, { path }: Script): Address[] {
    const isCode =
      INTERPRETER.test(program) || /\.(?:py|[cm]?[jt]s|rb|pl)$/.test(path) || /^#!.*(?:python|node)/.test(text.text);
    return isCode ? this.#readers.inCode(text) : addressesInShell(readScript(text), this.#readers);
  }
}

function scriptRunBy({ program, name, args }: ShellCommand): ShellWord | undefined {
  const takesScript = INTERPRETER.test(program) || SHELLS.has(program) || program === 'source' || program === '.';
  if (!takesScript) return name?.text.includes('/') ? name : undefined;
  // `bash -n` and `node --check` only check the syntax.
  if (/^(?:-n|--check)$/.test(args[0]?.text ?? '')) return undefined;
  return args.find(({ text }) => !text.startsWith('-') && text !== 'run');
}
