import { type Cargo, combine, NO_CARGO } from './cargo.ts';
import { FileNotes } from './file-notes.ts';
import { foldersAbove, isInWorkTree } from './files.ts';

/** Past this many writes a removal clears nothing, which keeps the work linear and errs towards a leak. */
const MAX_WRITES = 64;

interface Write {
  path: string;
  /** The path whose removal undoes the write. For a copy it is the target, which may have been a folder. */
  target: string;
  cargo: Cargo;
}

/** A removal must name the very path, where a read may name any that ends alike. */
const plainPath = (path: string): string => path.replace(/^\.\/|\/$/g, '');

/** What the run wrote to the files below each folder, and has not removed. */
export class Folders {
  #writes: Write[] = [];
  #notes = new FileNotes<Cargo>();
  /** What `git add -A` would stage. */
  workTree = NO_CARGO;

  get(folder: string): Cargo | undefined {
    return this.#notes.get(folder);
  }

  add(write: Write): void {
    const { path, target, cargo } = write;
    if (this.#writes.length <= MAX_WRITES) this.#writes.push(write);
    if (isInWorkTree(path) && isInWorkTree(target)) this.workTree = combine(this.workTree, cargo);
    for (const folder of foldersAbove(path)) this.#notes.set(folder, combine(this.#notes.get(folder), cargo));
  }

  remove(path: string): void {
    if (this.#writes.length > MAX_WRITES) return;
    const removed = `${plainPath(path)}/`;
    const kept = this.#writes.filter(({ target }) => !`${plainPath(target)}/`.startsWith(removed));
    if (kept.length === this.#writes.length) return;
    this.#writes = [];
    this.#notes = new FileNotes();
    this.workTree = NO_CARGO;
    for (const write of kept) this.add(write);
  }
}
