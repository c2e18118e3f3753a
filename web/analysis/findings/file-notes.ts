const segmentsOf = (path: string): string[] => path.split(/[/\\]/).filter((name) => !/^(?:\.{0,2}|~)$/.test(name));
const patternFor = (name: string): string => `*${/\.\w{1,8}$/.exec(name)?.[0] ?? ''}`;

/**
 * Something remembered of files. A trace seldom records the working folder, so two paths are taken for one file when
 * they end in the same name and do not name different folders just above it.
 */
export class FileNotes<Note> {
  /** By name, then by the folder above; the empty folder is an unknown one. */
  readonly #notes = new Map<string, Map<string, Note>>();
  readonly #latest = new Map<string, Note>();

  get isEmpty(): boolean {
    return this.#notes.size === 0;
  }

  set(path: string, note: Note): void {
    const [name, folder = ''] = segmentsOf(path).reverse();
    if (name === undefined) return;
    for (const key of [name, patternFor(name), '*']) {
      this.#notes.set(key, (this.#notes.get(key) ?? new Map<string, Note>()).set(folder, note));
      this.#latest.set(key, note);
    }
  }

  /** The note on the file itself, or on one that a pattern such as `*.html` takes in. */
  get(path: string): Note | undefined {
    const segments = segmentsOf(path);
    const name = segments.at(-1) ?? '';
    return this.#at(/[*?]/.test(name) ? patternFor(name) : name, segments.at(-2));
  }

  /** The note on the file, or on a folder above it. */
  within(path: string): Note | undefined {
    const segments = segmentsOf(path);
    return segments.reduce((note, name, index) => note ?? this.#at(name, segments[index - 1]), this.get(path));
  }

  #at(name: string, folder: string | undefined): Note | undefined {
    if (folder === undefined) return this.#latest.get(name);
    const byFolder = this.#notes.get(name);
    return byFolder?.get(folder) ?? byFolder?.get('');
  }
}
