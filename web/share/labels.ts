import { MASK } from '../analysis/secrets/secrets.ts';
import { makeVisibleLine } from '../wording/visible.ts';
import type { HiddenKind } from './document.ts';
import { type Hidden, idOf } from './redaction/hidden.ts';

/** Enough of a hidden thing for its owner to know it by. */
export interface HiddenLabel {
  id: string;
  kind: HiddenKind;
  text: string;
  /** Of the call that got an answer. */
  number?: number;
}

const LABEL_LENGTH = 80;
const SHOWN_OF_SECRET = 4;

/** Of a secret, at most a quarter shows. */
export function labelFor(hidden: Hidden): HiddenLabel {
  const { kind, value, from } = hidden;
  const shown =
    kind === 'secret' ? value.slice(0, Math.min(SHOWN_OF_SECRET, value.length / 4)) + MASK : (from?.host ?? value);
  return { id: idOf(hidden), kind, number: from?.number, text: makeVisibleLine(shown.slice(0, LABEL_LENGTH)) };
}
