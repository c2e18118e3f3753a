import { type Field, writtenFields } from '../../trace/fields.ts';
import { READ_TEXT, type Step } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import { type Reading, type ReadingVisitor, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { isRespelled, respelledReading } from './respell.ts';

type FieldVisitor = (reading: Reading, words: Words, field: number) => void;

/** Booleans, null and very short texts hold no value. */
export const mayHoldValue = ({ value, text }: Field): boolean =>
  text.length >= 3 && (typeof value === 'string' || typeof value === 'number');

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

  /** Visits what the agent wrote in a step. A sub-agent's task is its writing too. */
  visitWritten(index: number, step: Step, visit: FieldVisitor): void {
    const visitField = (field: number, text: string): void =>
      this.visit(index, field, text, (reading, words) => visit(reading, words, field));
    if (step.kind === 'prompt' && step.role === 'agent') visitField(READ_TEXT, step.text);
    for (const [field, written] of writtenFields(step).entries())
      if (mayHoldValue(written)) visitField(field, written.text);
  }

  visit(step: number, field: number, text: string, visit: ReadingVisitor): void {
    visitReadings(text, this.words, visit);
    for (const destination of this.respelled.get(step)?.get(field) ?? []) {
      const reading = respelledReading(text, destination);
      visit(reading, this.words.split(reading.text));
    }
  }
}
