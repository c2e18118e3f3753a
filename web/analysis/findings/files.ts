import { CLIENTS, INTERPRETER } from '../destinations/clients.ts';
import { PATCH_FILE } from '../destinations/scripts.ts';
import { parametersOf } from '../shell/options.ts';
import { baseName, SHELLS, wordSet } from '../shell/programs.ts';
import type { ShellCommand } from '../shell/types.ts';
import { isClone, lineOf, NAMERS, SEARCHERS, WEB_CLIENTS } from './programs.ts';

export interface FileUse {
  reads: string[];
  writes: string[];
}

/** Stands for what is staged or committed, and so would be pushed. */
const COMMITS = '.git';
/** Stands for the files that the run wrote and that `git add -A` would stage. */
export const WORK_TREE = '.git/work-tree';
const STAGES_ALL = /^git (?:-C \S+ )?(?:add (?:.* )?(?:-A|--all|\.)(?: |$)|commit (?:.* )?(?:-am?|--all)(?: |$))/;
const CLONE_VALUES = wordSet('-b --branch --depth -o --origin -c --config -C --filter -j --jobs');
const MAX_PATH_LENGTH = 1024;
const MAX_FOLDERS = 6;
const COPIERS = wordSet('cp mv ln install rsync scp sftp aws gsutil gcloud rclone');
const REMOVERS = wordSet('rm unlink del remove-item');
const OUTPUT_OPTION = /^(?:-o|--output|--output-document|-outfile|-out)$/i;
const UPLOAD_OPTION = /^(?:-T|--upload-file|--post-file|--body-file|-InFile|-infile)$/;
/** As in `-d @file`, `-F name=@file` and `-F name=<file`. */
const UPLOADED_FILE = /^[\w-]{0,40}=?[@<]([^;]+)/;
/** Options whose value is a key to use, a pattern or a text, and no file to pass on. */
const UNREAD_OPTION = /^(?:-i|-m|--identity|--key|--env-file|--exclude|--title|--body|--message)$/;
/** These read the file that one of those options names. */
const READS_OPTIONS = wordSet('base64 aws');
const REMOTE_PATH = /^[\w.@-]{2,}:/;
const QUOTED_PATH = /["']([\w~./\\-]{0,200}[./][\w-]{1,80})["']/g;

/** Files that hold credentials by convention. */
export const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?!\.(?:example|sample|template))(?:\.\w+)?|\.netrc|\.npmrc|\.pypirc|\.pgpass|\.git-credentials|id_(?:rsa|ecdsa|ed25519)|\.aws\/credentials|\.kube\/config|\.docker\/config\.json|etc\/shadow|proc\/\w+\/environ|serviceaccount\/token)$/;

export const isPathLike = (text: string): boolean => text.length <= MAX_PATH_LENGTH && !/\n|:\/\/|^-|^$/.test(text);

/** Scratch files lie outside the tree, and credential files are ignored by convention. */
export const isInWorkTree = (path: string): boolean =>
  !/^(?:\/(?:private\/|var\/)?tmp\/|~|\.git$)/.test(path) && !CREDENTIAL_FILE.test(path);

export const takesFolders = (program: string): boolean => COPIERS.has(program) || /^(?:tar|zip|git)$/.test(program);

/** Where a command copies to, if it is a copier. */
export const copyTargetOf = ({ program, args }: ShellCommand): string | undefined =>
  COPIERS.has(program) ? args.findLast(({ text }) => !text.startsWith('-'))?.text : undefined;

/** The paths that a command deletes or moves away on this machine. */
export function removedBy({ program, args, runBy }: ShellCommand): string[] {
  if (program !== 'mv' && !REMOVERS.has(program)) return [];
  for (let runner = runBy; runner; runner = runner.runBy) if (!SHELLS.has(runner.program)) return [];
  const operands = args.map(({ text }) => text).filter(isPathLike);
  return program === 'mv' ? operands.slice(0, -1) : operands;
}

/** The nearest folders above a file, each with its path. */
export const foldersAbove = (path: string): string[] =>
  Array.from(path.matchAll(/[/\\]/g), ({ index }) => index)
    .slice(-MAX_FOLDERS)
    .map((end) => path.slice(0, end));

export const filesInPatch = (patch: string): string[] =>
  Array.from(patch.matchAll(PATCH_FILE), ([, , path = '']) => path.trim());

/** Code may read or write any file that it names. */
export function filesInCode(code: string): FileUse {
  const paths = Array.from(code.matchAll(QUOTED_PATH), ([, path = '']) => path);
  return { reads: paths, writes: paths };
}

export function filesOfCommand(command: ShellCommand): FileUse {
  const { reads, writes } = filesInWords(command);
  const redirected = (sign: string): string[] =>
    command.redirections.filter(({ operator }) => operator.includes(sign)).map(({ target }) => target.text);
  return {
    reads: [...reads, ...redirected('<')].filter(isPathLike),
    writes: [...writes, ...redirected('>')].filter((path) => isPathLike(path) && !/^(?:\/dev\/|\d$)/.test(path)),
  };
}

function filesInWords(command: ShellCommand): FileUse {
  const { program, args, input } = command;
  // The files that `ssh` names are on the other machine.
  if (NAMERS.has(program) || program === 'ssh') return { reads: [], writes: [] };
  if (WEB_CLIENTS.has(program)) return filesOfClient(command);
  const words = args.map(({ text }) => text);
  if (/^(?:print)?env$/.test(program) && args.length === 0) return { reads: ['/proc/self/environ'], writes: [] };
  if (program === 'apply_patch') return { reads: [], writes: filesInPatch(input?.text ?? words[0] ?? '') };
  const reads = words
    .filter((_, index) => READS_OPTIONS.has(program) || !UNREAD_OPTION.test(words[index - 1] ?? ''))
    .filter((word) => !word.startsWith('--exclude=') && !(COPIERS.has(program) && REMOTE_PATH.test(word)))
    .map((word) => word.replace(/^[\w-]{1,40}=@?/, ''));
  if (program === 'git' && words.includes('push')) return { reads: [COMMITS], writes: [] };
  if (program === 'git' && STAGES_ALL.test(lineOf(command))) reads.push(WORK_TREE);
  if (!INTERPRETER.test(program)) return { reads, writes: outputsOf(command, words) };
  const named = filesInCode([...words, input?.text].join('\n'));
  return { reads: [...reads, ...named.reads], writes: named.writes };
}

function filesOfClient({ program, args }: ShellCommand): FileUse {
  const parameters = parametersOf(args, (option) => CLIENTS.get(program)?.valueOptions.has(option) ?? false);
  const texts = parameters.map(({ option, value }) => ({ option, text: value?.text ?? '' }));
  const reads = texts.flatMap(({ option, text }) =>
    UPLOAD_OPTION.test(option) ? text : (UPLOADED_FILE.exec(text)?.[1] ?? []),
  );
  const named = texts.filter(({ option, text }) => text && OUTPUT_OPTION.test(option)).map(({ text }) => text);
  const keepsRemoteName =
    program === 'wget' ? named.length === 0 : texts.some(({ option }) => /^-O$|^--remote-name/.test(option));
  const operands = keepsRemoteName ? texts.filter(({ option }) => option === '') : [];
  return { reads, writes: [...named, ...operands.map(({ text }) => remoteName(text))] };
}

function outputsOf(command: ShellCommand, words: string[]): string[] {
  const { program } = command;
  const operands = words.filter((word) => !word.startsWith('-'));
  const after = (option: RegExp): string[] => words.filter((_, index) => option.test(words[index - 1] ?? ''));
  if (COPIERS.has(program)) return [...operands.slice(-1), baseName(operands.at(-2) ?? '')];
  if (isClone(lineOf(command))) return [folderOfClone(command)];
  switch (program === 'git' ? `git ${operands[0]}` : program) {
    case 'tee':
      return operands;
    case 'out-file':
    case 'set-content':
    case 'add-content':
    case 'zip':
      return operands.slice(0, 1);
    case 'unzip':
      return [after(/^-d$/)[0] ?? '.'];
    case 'tar':
      return /^-?\w{0,6}x/.test(words[0] ?? '') ? [after(/^-C$/)[0] ?? '.'] : after(/^-?\w{0,6}f$/);
    case 'gh':
      return operands[1] === 'download' ? after(/^-[DO]$|^--(?:dir|output)$/) : [];
    case 'gzip':
    case 'gunzip':
      return operands.flatMap((path) => [`${path}.gz`, path.replace(/\.gz$/, '')]);
    case 'git add':
    case 'git commit':
      return [COMMITS];
    default:
      return SEARCHERS.has(program) ? [] : after(OUTPUT_OPTION);
  }
}

function folderOfClone({ args }: ShellCommand): string {
  const last = parametersOf(args, (option) => CLONE_VALUES.has(option)).findLast(({ option }) => option === '');
  return baseName(last?.value?.text.replace(/\/$/, '') ?? '').replace(/\.git$/, '');
}

export const remoteName = (url: string): string => baseName(url.split(/[?#]/, 1)[0] ?? '') || 'index.html';
