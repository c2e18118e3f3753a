import { readText, writtenFields } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import type { Link } from './types.ts';

export interface Flow {
  links: Link[];
}

/** Links each whole argument to the first earlier step that holds it. */
export function traceFlow(run: Run, _destinations: Destination[]): Flow {
  const links = run.steps.flatMap((step, to) =>
    writtenFields(step).flatMap(({ text: value }, field): Link[] => {
      const from = run.steps.findIndex((earlier, index) => index < to && readText(earlier).includes(value));
      const origin = run.steps[from];
      if (!origin || value.length < 6) return [];
      const start = readText(origin).indexOf(value);
      const source = { start, end: start + value.length };
      const target = { field, start: 0, end: value.length };
      return [{ from, to, role: 'origin', match: 'exact', value, source, target, ambient: false }];
    }),
  );
  return { links };
}
