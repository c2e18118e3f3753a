import type { Range } from '../../trace/model.ts';
import { firstWhere } from './search.ts';

export const overlap = (one: Range, other: Range): boolean => one.start < other.end && other.start < one.end;

/** In order, with those that overlap or meet joined. */
export function joined(ranges: Range[]): Range[] {
  const all: Range[] = [];
  for (const { start, end } of ranges.toSorted((one, other) => one.start - other.start)) {
    const last = all.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else all.push({ start, end });
  }
  return all;
}

/** The first of `ranges`, which are in order and apart, that overlaps a range. */
export function overlapIn(ranges: Range[], { start, end }: Range): Range | undefined {
  const next = ranges[firstWhere(ranges.length, (index) => (ranges[index]?.end ?? end) > start)];
  return next && next.start < end ? next : undefined;
}
