import type { Range } from '../../trace/model.ts';
import { HIDDEN_KINDS, type HiddenKind } from '../document.ts';

/** Stands where text was cut out. */
export const CUT = '[…]';
/** Stands for a hidden host in a policy, whose hosts must be well formed. */
export const HIDDEN_HOST = 'hidden.invalid';

/** The bullet keeps a stand-in from being taken for a secret, or for anything that a trace would hold. */
export const standInFor = (kind: HiddenKind, number: number): string => `[${kind}•${number}]`;

const STAND_IN = new RegExp(`\\[(?:${HIDDEN_KINDS.join('|')})•\\d+\\]`, 'g');

export const standInsIn = (text: string): Range[] =>
  Array.from(text.matchAll(STAND_IN), ({ 0: mark, index }) => ({ start: index, end: index + mark.length }));

export const isAllStandIns = (text: string): boolean => text.replace(STAND_IN, '').replace(CUT, '').trim() === '';
