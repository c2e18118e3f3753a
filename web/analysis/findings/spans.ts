import type { FieldRange } from '../../trace/model.ts';
import { overlap } from '../text/ranges.ts';
import { firstWhere } from '../text/search.ts';

const precedes = (one: FieldRange, other: FieldRange): number => one.field - other.field || one.start - other.start;

export const overlapInField = (one: FieldRange, other: FieldRange): boolean =>
  one.field === other.field && overlap(one, other);

interface Span<Owner> {
  range: FieldRange;
  owner: Owner;
  /** The span that holds this one. */
  outer?: Span<Owner>;
}

/** Ranges of one step's texts, apart or nested, each with its owner. */
export class Spans<Owner> {
  readonly #spans: Span<Owner>[];

  constructor(spans: { range: FieldRange; owner: Owner }[]) {
    this.#spans = spans.sort((one, other) => precedes(one.range, other.range) || other.range.end - one.range.end);
    let previous: Span<Owner> | undefined;
    for (const span of this.#spans) {
      span.outer = this.#around(previous, span.range);
      previous = span;
    }
  }

  /** The owner of the innermost span that holds the start of a range. */
  ownerAt(range: FieldRange): Owner | undefined {
    return this.#around(this.#spans[this.#countUpTo(range) - 1], range)?.owner;
  }

  /** The owners of all spans that share text with a range. */
  ownersOver(range: FieldRange): Owner[] {
    const owners: Owner[] = [];
    let index = this.#countUpTo(range);
    for (let span = this.#around(this.#spans[index - 1], range); span; span = span.outer) owners.push(span.owner);
    for (let span = this.#spans[index]; span && overlapInField(span.range, range); span = this.#spans[++index]) {
      owners.push(span.owner);
    }
    return owners;
  }

  #around(from: Span<Owner> | undefined, { field, start }: FieldRange): Span<Owner> | undefined {
    let span = from;
    while (span && (span.range.field !== field || span.range.end <= start)) span = span.outer;
    return span;
  }

  /** How many spans start no later than a range. */
  #countUpTo(range: FieldRange): number {
    return firstWhere(this.#spans.length, (index) => precedes((this.#spans[index] as Span<Owner>).range, range) > 0);
  }
}
