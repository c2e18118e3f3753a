import { rewrite, slice } from '../excerpt.ts';
import { base64Text } from '../text/base64.ts';
import type { ShellCommand, ShellWord } from './types.ts';

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const KEYWORDS = wordSet('if then elif else fi while until do done esac ! { }');
const DECLARATIONS = wordSet('export local declare readonly');
export const SHELLS = wordSet('sh bash zsh dash ksh ash fish powershell pwsh');

/** Programs that run the rest of their line, each with its options that take a value. From their manual pages. */
const WRAPPERS = new Map(
  Object.entries({
    sudo: '-u -g -h -p -C -D -R -T -U',
    doas: '-u -C',
    env: '-u -C',
    timeout: '-s -k',
    nice: '-n',
    stdbuf: '-i -o -e',
    watch: '-n',
    xargs: '-I -n -P -L -d -a -s -E',
    time: '-f -o',
    exec: '-a',
    proxychains: '-f',
    nohup: '',
    setsid: '',
    command: '',
    busybox: '',
  }).map(([name, options]) => [name, wordSet(options)]),
);

const ASSIGNMENT = /^([A-Za-z_]\w*)=/;
const DURATION = /^[\d.]+[smhd]?$/;

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

const programName = (word: ShellWord): string =>
  baseName(word.text)
    .toLowerCase()
    .replace(/\.exe$/, '');

/** Sorts a command's words into assignments, program and arguments. */
export function nameProgram(command: ShellCommand, words: ShellWord[]): void {
  let wrapperOptions: Set<string> | undefined;
  let skip = false;
  for (const [index, word] of words.entries()) {
    const name = ASSIGNMENT.exec(word.text)?.[1];
    if (skip) skip = false;
    else if (name) command.assignments.push({ name, value: slice(word, name.length + 1) });
    else if (wrapperOptions && (word.text.startsWith('-') || DURATION.test(word.text))) {
      skip = wrapperOptions.has(word.text);
    } else if (!KEYWORDS.has(word.text) && !DECLARATIONS.has(word.text)) {
      const program = programName(word);
      if (program === 'xargs') command.takesInputAsArgs = true;
      wrapperOptions = WRAPPERS.get(program);
      const onlyNames = program === 'command' && /^-v$/i.test(words[index + 1]?.text ?? '');
      if (wrapperOptions && index < words.length - 1 && !onlyNames) continue;
      command.program = program;
      command.name = word;
      command.args = words.slice(index + 1);
      return;
    }
  }
}

/** The word that a command runs as a script of its own, if any. */
export function scriptOf({ program, args, input, pipedFrom }: ShellCommand): ShellWord | undefined {
  if (program === 'eval') return args.length === 1 ? args[0] : undefined;
  if (program === 'ssh') return args.length > 1 && args.at(-1)?.text.includes(' ') ? args.at(-1) : input;
  if (program === 'cmd') return /^\/[ck]$/i.test(args.at(-2)?.text ?? '') ? args.at(-1) : undefined;
  if (!SHELLS.has(program) && program !== 'su') return undefined;
  const encoded = args.findIndex(({ text }) => /^-(?:ec|enc|encodedcommand)$/i.test(text));
  if (encoded >= 0 && program.startsWith('p')) return decoded(args[encoded + 1], 'utf-16le');
  const flag = args.findIndex(({ text }) => /^-(?:[a-z]{0,4}c|command)$/i.test(text));
  if (flag >= 0) return args[flag + 1];
  if (args.some(({ text }) => !text.startsWith('-'))) return undefined;
  return input ?? (pipedFrom && printedBy(pipedFrom));
}

/** What a command prints for a shell to run, as in `eval "$(echo …)"`. */
export function scriptPrintedBy(command: ShellCommand): ShellWord | undefined {
  const outer = command.substitutedIn;
  return outer && outer.args.length <= 2 && scriptOf(outer)?.text === '$()' ? printedBy(command) : undefined;
}

function decoded(word: ShellWord | undefined, encoding: string): ShellWord | undefined {
  const text = word && base64Text(word.text, encoding);
  return word && text ? rewrite(word, /.+/gs, () => text) : undefined;
}

/** The text that `echo`, `printf` or `cat <<END` prints, or that `base64 -d` makes of it. */
export function printedBy({ program, args, input, pipedFrom }: ShellCommand): ShellWord | undefined {
  if (program === 'echo' || program === 'printf') return args.at(-1);
  if (program === 'base64' && /^-d$|^--decode$/i.test(args[0]?.text ?? '')) {
    return decoded(input ?? (pipedFrom && pipedFrom.program !== program ? printedBy(pipedFrom) : undefined), 'utf-8');
  }
  return program === 'cat' || program === 'tee' ? input : undefined;
}

/** Programs that run a command elsewhere, after options too varied to list. */
const CARRIERS = wordSet('docker podman kubectl oc ssh uv poetry pipenv conda npx chroot nsenter eval');
const CARRIED = /^(?:curl|wget|nc|ping|dig|nslookup|psql|mysql|redis-cli|(?:ba|z|da)?sh|python[\d.]*|node)$/;

/** The words of the command inside one such as `docker exec web curl …`. */
export function carriedWords({ program, args }: ShellCommand): ShellWord[] {
  if (program === 'find') return args.slice(args.findIndex(({ text }) => text === '-exec') + 1 || args.length, -1);
  const start = CARRIERS.has(program) ? args.findIndex(({ text }) => CARRIED.test(text)) : -1;
  return start < 0 || /^(?:add|install|pull|remove)$/.test(args[0]?.text ?? '') ? [] : args.slice(start);
}
