import type { Destination } from '../destinations/types.ts';
import { type ReadingVisitor, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { isRespelled, respelledReading } from './respell.ts';

/** Gives every reading of a run's texts: unescaped, decoded, and with addresses in their canonical spelling. */
export class Reader {
  private readonly words = new Words();
  /** By step, then by field. */
  private readonly respelled = new Map<number, Map<number, Destination[]>>();

  constructor(destinations: Destination[]) {
    for (const destination of destinations.filter(isRespelled)) {
      const byField = this.respelled.get(destination.step) ?? new Map<number, Destination[]>();
      const others = byField.get(destination.field) ?? [];
      others.push(destination);
      this.respelled.set(destination.step, byField.set(destination.field, others));
    }
  }

  visit(step: number, field: number, text: string, visit: ReadingVisitor): void {
    visitReadings(text, this.words, visit);
    for (const destination of this.respelled.get(step)?.get(field) ?? []) {
      const reading = respelledReading(text, destination);
      visit(reading, this.words.split(reading.text));
    }
  }
}
