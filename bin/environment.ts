import type { Readable, Writable } from 'node:stream';

/** What the command is given of the process that runs it. */
export interface Environment {
  stdin: Readable;
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable;
  /** The built app. */
  appFolder: URL;
  /** Stops the server. */
  signal?: AbortSignal;
}

export const EXIT = { passed: 0, failed: 1, unusable: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A problem that the user can mend. The command prints its lines and exits 2. */
export class CommandError extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** The code of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);
