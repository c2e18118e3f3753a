import { derive, type Excerpt } from '../excerpt.ts';
import { Rewriter } from '../text/mapped-text.ts';
import type { ShellWord } from './types.ts';

/** Gathers a word from ranges of a script. What lies between them, such as quotes, is left out. */
export class WordBuilder {
  readonly #script: Excerpt;
  readonly #pieces: { start: number; end: number; text?: string }[] = [];

  constructor(script: Excerpt) {
    this.#script = script;
  }

  copy(start: number, end: number): void {
    this.#pieces.push({ start, end });
  }

  /** Adds text that stands for the script's `start` to `end`. */
  put(text: string, start: number, end: number): void {
    this.#pieces.push({ start, end, text });
  }

  finish(start: number, end: number): ShellWord {
    const rewriter = new Rewriter(this.#script.text, start, end);
    let reached = start;
    for (const piece of this.#pieces) {
      if (piece.start > reached) rewriter.replace(reached, piece.start, '');
      if (piece.text !== undefined) rewriter.replace(piece.start, piece.end, piece.text);
      reached = piece.end;
    }
    if (end > reached) rewriter.replace(reached, end, '');
    return derive(this.#script, rewriter.finish(), start, end);
  }
}
