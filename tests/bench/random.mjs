const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo yu zen tor lin mar'.split(' ');

/** Seeded numbers and text. Words and characters are skewed towards a few common ones, as in real prose. */
export function createRandom(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0 || 1;
  const fraction = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(fraction() * limit);
  const skewedBelow = (limit) => Math.floor(fraction() ** 2 * limit);
  const pick = (items) => items[below(items.length)];
  const joined = (count, piece) => Array.from({ length: count }, piece).join('');
  const vocabulary = Array.from({ length: 6000 }, () => joined(2 + below(3), () => pick(SYLLABLES)));
  const word = () => vocabulary[skewedBelow(vocabulary.length)];
  const fill = (length, piece) => {
    let text = '';
    while (text.length < length) text += piece();
    return text;
  };
  return {
    below,
    pick,
    word,
    hex: (length) => joined(length, () => below(16).toString(16)),
    prose: (length) => fill(length, () => word() + (below(12) ? ' ' : '. ')),
    chinese: (length) => fill(length, () => String.fromCharCode(0x4e00 + skewedBelow(2500)) + (below(14) ? '' : '，')),
  };
}
