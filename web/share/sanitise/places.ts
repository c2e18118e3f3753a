import type { FieldRange } from '../../trace/model.ts';
import type { Edited } from '../redaction/edits.ts';

/** The maps from places in a run to places in its sanitised copy. */
export class Places {
  /** For each old step its new index, or nothing if it was left out. */
  readonly #steps: (number | undefined)[] = [];
  /** For each old step, the texts that changed, by field. */
  readonly #texts: (Map<number, Edited> | undefined)[] = [];

  constructor(keptSteps: number[]) {
    for (const [index, step] of keptSteps.entries()) this.#steps[step] = index;
  }

  record(step: number, field: number, edited: Edited): void {
    this.#texts[step] = (this.#texts[step] ?? new Map<number, Edited>()).set(field, edited);
  }

  has = (step: number): boolean => this.#steps[step] !== undefined;

  /** For a step that was kept. */
  step = (step: number): number => {
    const index = this.#steps[step];
    if (index === undefined) throw new RangeError(`Step ${step} was left out`);
    return index;
  };

  stepIfKept = (step: number | undefined): number | undefined => (step === undefined ? undefined : this.#steps[step]);

  range(step: number, { field, start, end }: FieldRange): FieldRange {
    const placed = this.#texts[step]?.get(field)?.place({ start, end });
    return { field, start: placed?.start ?? start, end: placed?.end ?? end };
  }

  /** What now stands in a range, if any of it was replaced. */
  replaced(step: number, range: FieldRange): string | undefined {
    const edited = this.#texts[step]?.get(range.field);
    if (!edited?.touches(range)) return undefined;
    const { start, end } = edited.place(range);
    return edited.text.slice(start, end).trim();
  }
}
