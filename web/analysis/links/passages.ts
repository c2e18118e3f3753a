import type { Range } from '../../trace/model.ts';
import { HashFilter } from '../tables/hash-filter.ts';
import { HashIndex } from '../tables/hash-index.ts';
import { IntRows } from '../tables/int-rows.ts';
import { ALPHANUMERIC, traitsAt } from '../text/characters.ts';
import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import { type Holding, Ledger } from './ledger.ts';
import type { Source } from './sources.ts';
import { checkOf, FIRST_WORD, findWindows, HASH, hasEnoughLetters, LAST_WORD, WINDOW_COLUMNS } from './windows.ts';

/** Text that the agent wrote and that one source holds. Its own range is in the reading. */
export interface Passage extends Range {
  role: 'origin' | 'repeat';
  source: Holding;
}

/**
 * Finds copied text. The agent writes far more windows than it copies, so they go only into a filter; a window gets an
 * entry when a source turns out to hold it.
 */
export class PassageFinder {
  private readonly wanted = new HashFilter();
  private isEmpty = true;
  /** From a window's two hashes to its entry in the ledger, counting from 1. */
  private readonly entries = new HashIndex();
  private readonly held = new HashFilter();
  private readonly sources: Source[];
  private readonly ledger: Ledger;
  private readonly windows = new IntRows(WINDOW_COLUMNS);

  constructor(sources: Source[]) {
    this.sources = sources;
    this.ledger = new Ledger(sources);
  }

  /** Returns whether the words are enough for a passage. */
  want(words: Words): boolean {
    const { windows } = this;
    findWindows(words, windows);
    for (let window = 0; window < windows.count; window++) this.wanted.add(windows.get(window, HASH));
    this.isEmpty &&= windows.count === 0;
    return windows.count > 0;
  }

  sealWanted(): void {
    this.wanted.seal();
  }

  read(reading: Reading, words: Words, rank: number): void {
    this.visitWindows(words, this.wanted, (hash, first, last) => {
      const check = checkOf(words, first, last);
      let entry = this.entries.get(hash, check);
      if (!entry) {
        entry = this.ledger.addEntries(1) + 1;
        this.entries.set(hash, check, entry);
        this.held.add(hash);
      }
      if (!this.ledger.wants(entry - 1, rank, 'exact')) return;
      this.ledger.record(entry - 1, rank, reading.locate(words.start(first), words.end(last)), 'exact');
    });
  }

  sealRead(): void {
    this.held.seal();
  }

  /** Notes that the agent wrote these words, and returns the passages among them. */
  write(words: Words, read: number): Passage[] {
    if (this.entries.size === 0) return [];
    const merger = new Merger();
    this.visitWindows(words, this.held, (hash, first, last) => {
      const id = this.entries.get(hash, checkOf(words, first, last)) - 1;
      if (id < 0) return;
      this.ledger.noteWritten(id, read);
      merger.add('origin', this.ledger.origin(id), words.start(first), words.end(last));
      merger.add('repeat', this.ledger.repeat(id, read), words.start(first), words.end(last));
    });
    for (const passage of merger.passages) widen(passage, words.text, this.sources[passage.source.rank]?.text ?? '');
    return merger.passages;
  }

  /** The filter is asked in a loop of its own, where the processor overlaps the waits for memory. */
  private visitWindows(
    words: Words,
    filter: HashFilter,
    visit: (hash: number, first: number, last: number) => void,
  ): void {
    if (this.isEmpty) return;
    const { windows } = this;
    findWindows(words, windows);
    const passed: number[] = [];
    for (let window = 0; window < windows.count; window++) {
      if (filter.mayHave(windows.get(window, HASH))) passed.push(window);
    }
    for (const window of passed) {
      const first = windows.get(window, FIRST_WORD);
      const last = windows.get(window, LAST_WORD);
      if (hasEnoughLetters(words, first, last)) visit(windows.get(window, HASH), first, last);
    }
  }
}

/** A window starts and ends with a word. This takes in the rest of `self.total` or `a/b.ts`, where both texts have it. */
function widen(passage: Passage, text: string, sourceText: string): void {
  const { source } = passage;
  const before = sharedLength(text, passage.start - 1, sourceText, source.start - 1, -1);
  const after = sharedLength(text, passage.end, sourceText, source.end, 1);
  passage.start -= before;
  source.start -= before;
  passage.end += after;
  source.end += after;
}

/** How far both texts go on alike, up to a place where a word ends in both. */
function sharedLength(text: string, at: number, other: string, otherAt: number, direction: number): number {
  let length = 0;
  for (let step = 0, isInWord = false; ; step++) {
    const character = text.charAt(at + step * direction);
    const otherCharacter = other.charAt(otherAt + step * direction);
    const traits = traitsAt(character, 0) | traitsAt(otherCharacter, 0);
    if (isInWord && !(traits & ALPHANUMERIC)) length = step;
    if (character !== otherCharacter || !/[\w./:-]/.test(character)) return length;
    isInWord = (traits & ALPHANUMERIC) !== 0;
  }
}

/** Joins overlapping windows that have the same role and source. */
class Merger {
  readonly passages: Passage[] = [];
  private open: Passage[] = [];

  add(role: Passage['role'], source: Holding | undefined, start: number, end: number): void {
    if (!source) return;
    const passage = this.open.find(
      (open) => open.role === role && open.source.step === source.step && open.end > start,
    );
    if (passage) {
      passage.end = end;
      // A window that the source holds twice may have been recorded at the other place.
      const follows = source.start >= passage.source.start && source.start - passage.source.end <= end - passage.start;
      if (follows) passage.source.end = Math.max(passage.source.end, source.end);
      return;
    }
    const opened = { role, source, start, end };
    this.open = [...this.open.filter((open) => open.end > start), opened];
    this.passages.push(opened);
  }
}
