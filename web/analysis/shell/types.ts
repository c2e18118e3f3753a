import type { FieldRange } from '../../trace/model.ts';
import type { Excerpt } from '../excerpt.ts';

/**
 * `text` has its quotes removed, and variables replaced where the same script gave them a plain value; other
 * expansions stay as written, and a substitution becomes `$()`. The range covers the word as written.
 */
export type ShellWord = Excerpt;

interface Redirection {
  /** `>`, `>>`, `<`, `>&` and so on, without a descriptor. */
  operator: string;
  target: ShellWord;
}

/** One simple command. */
export interface ShellCommand extends FieldRange {
  /** In lower case, without its folder, and past wrappers such as `sudo` and `timeout`. Empty if it only assigns. */
  program: string;
  /** The program as written. */
  name?: ShellWord;
  args: ShellWord[];
  /** Each `NAME=value` before the program, or after `export`. */
  assignments: { name: string; value: ShellWord }[];
  /** The variables that it reads. */
  variables: string[];
  redirections: Redirection[];
  /** A here-document or here-string. */
  input?: ShellWord;
  /** The command whose output it reads through a pipe. */
  pipedFrom?: ShellCommand;
  /** The command that receives its output, if it stands in `$(…)`, backticks or `<(…)`. */
  substitutedIn?: ShellCommand;
  /** The command that runs it: `bash -c`, `eval`, `ssh`, `docker exec`. */
  runBy?: ShellCommand;
  /** Its arguments come from `xargs`. */
  takesInputAsArgs?: boolean;
}

export interface ShellScript {
  commands: ShellCommand[];
  comments: Excerpt[];
}
