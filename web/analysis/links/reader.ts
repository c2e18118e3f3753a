import { type Field, writtenFields } from '../../trace/fields.ts';
import { READ_TEXT, type Step } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import { type ReadingVisitor, visitReadings } from '../text/readings.ts';
import { Words } from '../text/words.ts';
import { hasOtherSpelling, respelledReading } from './respell.ts';

interface FieldText {
  field: number;
  text: string;
}

/** Booleans, null and very short texts hold no value. */
export const mayHoldValue = ({ value, text }: Field): boolean =>
  text.length >= 3 && (typeof value === 'string' || typeof value === 'number');

/** What the agent wrote in a step. A sub-agent's task is its writing too. */
export function textsWrittenIn(step: Step): FieldText[] {
  if (step.kind === 'prompt' && step.role === 'agent') return [{ field: READ_TEXT, text: step.text }];
  const texts: FieldText[] = [];
  writtenFields(step).forEach((written, field) => {
    if (mayHoldValue(written)) texts.push({ field, text: written.text });
  });
  return texts;
}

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

  visit(step: number, field: number, text: string, visit: ReadingVisitor): void {
    visitReadings(text, this.words, visit);
    if (this.respelled.size === 0) return;
    for (const destination of this.respelled.get(step)?.get(field) ?? []) {
      const reading = respelledReading(text, destination);
      visit(reading, this.words.split(reading.text));
    }
  }
}
