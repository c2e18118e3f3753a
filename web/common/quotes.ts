const BACKSLASH = 0x5c;

/** The offset of the quote that closes the one at `opening`, or -1. */
export function closingQuote(text: string, opening: number): number {
  const quote = text.charAt(opening);
  for (let at = text.indexOf(quote, opening + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let before = at - 1;
    while (String.prototype.charCodeAt.call(text, before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return -1;
}
