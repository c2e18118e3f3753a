import type { Destination } from '../destinations/types.ts';
import { type ReadingVisitor, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { hasOtherSpelling, respelledReading } from './respell.ts';

/** Gives every reading of a run's texts: unescaped, decoded, and with addresses in their canonical spelling. */
export class Reader {
  private readonly words = new Words();
  /** By step, then by field. */
  private readonly respelled = new Map<number, Map<number, Destination[]>>();

  constructor(destinations: Destination[]) {
    for (const destination of destinations.filter(hasOtherSpelling)) {
      const byField = this.respelled.get(destination.step) ?? new Map<number, Destination[]>();
      const others = byField.get(destination.field) ?? [];
      others.push(destination);
      this.respelled.set(destination.step, byField.set(destination.field, others));
    }
  }

  /** Whether a text has readings that the same text elsewhere may lack. */
  respells(step: number): boolean {
    return this.respelled.has(step);
  }

  visit(step: number, field: number, text: string, visit: ReadingVisitor): void {
    visitReadings(text, this.words, visit);
    if (this.respelled.size === 0) return;
    for (const destination of this.respelled.get(step)?.get(field) ?? []) {
      const reading = respelledReading(text, destination);
      visit(reading, this.words.split(reading.text));
    }
  }
}
