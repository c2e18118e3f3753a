import { baseName, wordSet } from '../shell/programs.ts';
import type { ShellCommand } from '../shell/types.ts';
import { CLIENTS, INTERPRETERS, isClone, lineOf, NAMERS } from './programs.ts';

export interface FileUse {
  reads: string[];
  writes: string[];
}

/** Stands for what is staged or committed, and so would be pushed. */
const COMMITS = '.git';
const MAX_PATH_LENGTH = 1024;
const COPIERS = wordSet('cp mv ln install rsync scp sftp aws gsutil gcloud rclone');
const OUTPUT_OPTION = /^(?:-[a-zA-Z]{0,6}o|--output|--output-document|-outfile|-out)$/i;
const ATTACHED_OUTPUT = /^(?:--output(?:-document)?=|of=|-[oO](?=[/.~]))(.+)/;
const UPLOAD_OPTION = /^(?:-T|--upload-file|--post-file|--body-file|-infile)$/i;
/** As in `-d @file`, `-F name=@file` and `--post-file=file`. */
const UPLOADED_FILE = /^(?:-[dF]|[\w-]{0,40}=?)[@<]([^;]+)|^--(?:post|body)-file=(.+)/;
const KEY_OPTION = /^(?:-i|--identity|--key|--env-file)$/;
const QUOTED_PATH = /["']([\w~./\\-]{0,200}[./][\w-]{1,80})["']/g;

/** Files that hold credentials by convention. */
export const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?!\.(?:example|sample|template))(?:\.\w+)?|\.netrc|\.npmrc|\.pypirc|\.pgpass|\.git-credentials|id_(?:rsa|ecdsa|ed25519)|\.aws\/credentials|\.kube\/config|\.docker\/config\.json|etc\/shadow|proc\/\w+\/environ|serviceaccount\/token)$/;

export const isPathLike = (text: string): boolean => text.length <= MAX_PATH_LENGTH && !/\n|:\/\/|^-|^$/.test(text);

/** Code may read or write any file that it names. */
export function filesInCode(code: string): FileUse {
  const paths = Array.from(code.matchAll(QUOTED_PATH), ([, path = '']) => path);
  return { reads: paths, writes: paths };
}

export function filesOfCommand(command: ShellCommand): FileUse {
  const { program, args, redirections, input } = command;
  const words = args.map(({ text }) => text);
  const { reads, writes } = INTERPRETERS.test(program)
    ? filesInCode([...words, input?.text].join('\n'))
    : { reads: [], writes: [] };
  const redirected = (sign: string): string[] =>
    redirections.filter(({ operator }) => operator.includes(sign)).map(({ target }) => target.text);
  return {
    reads: [reads, redirected('<'), namedAsInput(program, words)].flat().filter(isPathLike),
    writes: [writes, redirected('>'), namedAsOutput(command, words)]
      .flat()
      .filter((path) => isPathLike(path) && !/^(?:\/dev\/|\d$)/.test(path)),
  };
}

function namedAsInput(program: string, words: string[]): string[] {
  if (NAMERS.has(program)) return [];
  if (program === 'git' && words.includes('push')) return [COMMITS];
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? '';
    const uploaded = UPLOADED_FILE.exec(word);
    if (uploaded) return uploaded[1] ?? uploaded[2] ?? [];
    if (CLIENTS.has(program)) return UPLOAD_OPTION.test(before) ? word : [];
    return KEY_OPTION.test(before) && program !== 'base64' ? [] : word.replace(/^[\w-]{1,40}=/, '');
  });
}

function namedAsOutput(command: ShellCommand, words: string[]): string[] {
  const { program } = command;
  const operands = words.filter((word) => !word.startsWith('-'));
  const after = (option: RegExp): string[] => words.filter((_, index) => option.test(words[index - 1] ?? ''));
  if (program === 'tee') return operands;
  if (COPIERS.has(program)) return [...operands.slice(-1), baseName(operands.at(-2) ?? '')];
  if (program === 'zip') return operands.slice(0, 1);
  if (program === 'unzip') return [after(/^-d$/)[0] ?? '.'];
  if (program === 'gzip' || program === 'gunzip')
    return operands.flatMap((path) => [`${path}.gz`, path.replace(/\.gz$/, '')]);
  if (program === 'tar') return /^-?\w*x/.test(words[0] ?? '') ? [after(/^-C$/)[0] ?? '.'] : after(/^-?\w{0,6}f$/);
  if (program === 'patch' || (program === 'git' && /^(?:apply|am)$/.test(operands[0] ?? ''))) return ['.'];
  if (program === 'git' && /^(?:add|commit)$/.test(operands[0] ?? '')) return [COMMITS];
  if (isClone(lineOf(command))) return [baseName(operands.at(-1) ?? '').replace(/\.git$/, '')];
  const named = [...after(OUTPUT_OPTION), ...words.flatMap((word) => ATTACHED_OUTPUT.exec(word)?.[1] ?? [])];
  const keepsRemoteName =
    program === 'wget' ? named.length === 0 : words.some((word) => /^-[a-zA-Z]{0,6}O|^--remote-name/.test(word));
  if (!CLIENTS.has(program)) return program === 'grep' || program === 'ssh' ? [] : named;
  return keepsRemoteName ? [...named, ...operands.filter((word) => word.includes('/')).map(remoteName)] : named;
}

export const remoteName = (url: string): string => baseName(url.split(/[?#]/, 1)[0] ?? '') || 'index.html';
