import type { Range } from './model.ts';

export const overlap = (one: Range, other: Range): boolean => one.start < other.end && other.start < one.end;
