import type { AnalysedView } from './document.ts';
import { printView } from './document.ts';
import { type HiddenLabel, labelFor } from './labels.ts';
import type { ShareOptions } from './options.ts';
import { MAX_VIEW_BYTES } from './problems.ts';
import { leakInView } from './redaction/check.ts';
import { type Sanitised, sanitise } from './sanitise/sanitise.ts';

export type Obstacle = { code: 'leak'; item: HiddenLabel } | { code: 'too-large' };

/** A sanitised view, and either the bytes to hand over or the reason why none are. */
export type Prepared = Sanitised & ({ json: Blob; obstacle?: undefined } | { json?: undefined; obstacle: Obstacle });

/** Every way of sharing passes through here, so none can pass by the last check. */
export function printAndCheck(sanitised: Sanitised): Prepared {
  const text = printView(sanitised.document);
  const json = new Blob([text], { type: 'application/json' });
  if (json.size > MAX_VIEW_BYTES) return { ...sanitised, obstacle: { code: 'too-large' } };
  const hidden = leakInView(text, sanitised.seek);
  return hidden ? { ...sanitised, obstacle: { code: 'leak', item: labelFor(hidden) } } : { ...sanitised, json };
}

export const prepare = (source: AnalysedView, options: ShareOptions): Prepared =>
  printAndCheck(sanitise(source, options));
