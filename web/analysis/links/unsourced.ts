import type { Ledger } from './ledger.ts';
import type { Use } from './uses.ts';

/** A URL or id in a call that has no origin. */
export interface Unsourced {
  step: number;
  use: Use;
  /** The values within it. */
  parts: Use[];
  /** How many sources the model had read when it first wrote it. */
  read: number;
  ambient: boolean;
}

/** `uses` are one step's, where each whole value is followed by its parts. */
export function findUnsourced(
  step: number,
  uses: Use[],
  ledger: Ledger,
  isAmbient: (id: number) => boolean,
): Unsourced[] {
  const unsourced: Unsourced[] = [];
  for (const [index, use] of uses.entries()) {
    const { id, kind } = use.value;
    if (use.isPart || kind === 'other' || ledger.hasOrigin(id)) continue;
    let end = index + 1;
    while (uses[end]?.isPart) end++;
    const parts = uses.slice(index + 1, end);
    if (parts.some((part) => isRelativeLink(part, use) && ledger.hasOrigin(part.value.id))) continue;
    unsourced.push({ step, use, parts, read: ledger.readWhenWritten(id), ambient: isAmbient(id) });
  }
  return unsourced;
}

/** A URL whose path and query a source gave is explained by that. */
const isRelativeLink = (part: Use, url: Use): boolean => part.end === url.end && part.value.text.startsWith('/');
