import { MAX_STEPS } from './limits.ts';
import type { ReadError, ReadWarning, Skipped } from './types.ts';

/** Ends the reading of a file, for a reason that its user is told. */
export class Refusal extends Error {
  readonly reason: ReadError;

  constructor(reason: ReadError) {
    super(reason.code);
    this.reason = reason;
  }
}

interface Mark {
  warnings: number;
  steps: number;
}

const MAX_KINDS = 8;
const MAX_KIND_LENGTH = 60;

/** The account of one file as it is read: what was skipped, and how near the step limit it is. */
export class Reading {
  readonly warnings: ReadWarning[] = [];
  private readonly tallies = new Map<string, { count: number; kinds: string[] }>();
  private steps = 0;

  warn(warning: ReadWarning): void {
    this.warnings.push(warning);
  }

  skip(code: Skipped, kind?: string, count = 1): void {
    let tally = this.tallies.get(code);
    if (!tally) {
      const warning = { code, count: 0, kinds: [] };
      this.tallies.set(code, warning);
      this.warn(warning);
      tally = warning;
    }
    tally.count += count;
    // A span's name can hold a URL, and its query a secret.
    const label = kind?.slice(0, MAX_KIND_LENGTH).split('?', 1)[0];
    if (label && tally.kinds.length < MAX_KINDS && !tally.kinds.includes(label)) tally.kinds.push(label);
  }

  warnCutOff(): void {
    if (!this.warnings.some(({ code }) => code === 'cut-off')) this.warn({ code: 'cut-off' });
  }

  /** With `forgetSince`, takes back the steps of, and new warnings about, a piece that turned out to hold no trace. */
  mark(): Mark {
    return { warnings: this.warnings.length, steps: this.steps };
  }

  forgetSince(mark: Mark): void {
    for (const { code } of this.warnings.splice(mark.warnings)) this.tallies.delete(code);
    this.steps = mark.steps;
  }

  countStep(): void {
    if (++this.steps > MAX_STEPS) throw new Refusal({ code: 'too-many-steps' });
  }
}
