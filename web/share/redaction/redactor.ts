import type { Range } from '../../trace/model.ts';
import type { Omitted } from '../document.ts';
import { applyEdits, type Edit, type Edited, inTurn } from './edits.ts';
import { cutsAround } from './excerpts.ts';
import type { Hidden } from './hidden.ts';
import { standInFor } from './marks.ts';
import type { Seeker } from './seeker.ts';

/** Replacing a part of a word can lay another value bare. Should any be left after this, the last check refuses. */
const MAX_ROUNDS = 4;
const GLUE = /[A-Za-z\d]/;

/** Cuts texts and puts in stand-ins, the same one for the same value throughout a view. */
export class Redactor {
  readonly standIns = new Map<Hidden, string>();
  readonly counts: Omitted['hidden'];
  readonly #seek: Seeker;
  readonly #wholes = new Map<string, Edited>();

  /** `taken` counts the stand-ins of an earlier sharing, whose numbers are not given out again. */
  constructor(seek: Seeker, taken: Omitted['hidden'] = {}) {
    this.#seek = seek;
    this.counts = { ...taken };
  }

  standInFor(hidden: Hidden): string {
    const known = this.standIns.get(hidden);
    if (known) return known;
    const number = (this.counts[hidden.kind] ?? 0) + 1;
    this.counts[hidden.kind] = number;
    this.standIns.set(hidden, standInFor(hidden.kind, number));
    return this.standInFor(hidden);
  }

  /** For a text that is sent whole. Names and short arguments recur, so each is searched once. */
  editWhole(text: string): Edited {
    let edited = this.#wholes.get(text);
    if (!edited) {
      edited = this.edit(text);
      this.#wholes.set(text, edited);
    }
    return edited;
  }

  hide = (text: string): string => this.editWhole(text).text;

  /** With `windows`, all else is cut. Values are sought in the whole text, so that a cut leaves no half of one. */
  edit(text: string, windows?: Range[]): Edited {
    const shown = windows?.length === 0 ? [] : this.#seek(text, windows);
    const cuts = windows ? cutsAround(text, windows.concat(shown)) : [];
    const edits = cuts.concat(this.#replacing(shown)).sort((one, other) => one.start - other.start);
    let edited = applyEdits(text, edits);
    const glued = shown.filter(({ start, end }) => GLUE.test(text.charAt(start - 1) + text.charAt(end)));
    for (let round = 1, left = glued; left.length > 0 && round < MAX_ROUNDS; round++) {
      left = this.#seek(edited.text);
      if (left.length > 0) edited = inTurn(edited, applyEdits(edited.text, this.#replacing(left)));
    }
    return edited;
  }

  #replacing(hits: ReturnType<Seeker>): Edit[] {
    return hits.map(({ start, end, owner }) => ({ start, end, text: this.standInFor(owner) }));
  }
}
