/** The first index below `count` that passes, or `count`. Every index after a passing one must pass too. */
export function firstWhere(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

// These take a sticky pattern, which must match at `at`, or a global one, which is sought from there.

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** `at` if there is no match. Unlike `matchAt`, it allocates nothing. */
export const endOfMatch = (pattern: RegExp, text: string, at: number): number =>
  isAt(pattern, text, at) ? pattern.lastIndex : at;
