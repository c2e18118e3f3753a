const LATIN = 'A-Za-z\\d\\u00c0-\\u024f';
/** Chinese has no spaces, so other scripts count only where no Latin name stands by the @. */
const NAME = new RegExp(`(?<=([${LATIN}_.+'-]{1,64}))|(?<=(\\p{L}{1,64}))`, 'uy');
const DOMAIN = new RegExp(
  `(?:[${LATIN}-]{1,63}\\.){1,8}(?:xn--[a-z\\d-]{2,59}|[A-Za-z]{2,24})|(?:[\\p{L}\\d-]{1,63}\\.){1,8}(?:[A-Za-z]{2,24}|\\p{L}{2,6})`,
  'uy',
);
/** In `https://name:word@host/`, what follows the last @ is where the request went. */
const USER_IN_URL = /(?<=:\/\/[^\s/?#"']{0,200})@(?![^\s/?#"'@]{0,200}@)/y;
/** A Git remote, and an image for a dense screen. */
const LOOK_ALIKE = /^git@|@\dx\.(?:png|jpe?g|webp|gif|avif|svg)$/;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function nameBefore(text: string, at: number): string {
  const [, latin, other] = matchAt(NAME, text, at) ?? [];
  const name = latin ?? other ?? '';
  // The digits of a percent escape are no part of it.
  const isAfterEscape = text[at - name.length - 1] === '%' && /^[\da-f]{2}./i.test(name);
  return name.slice(isAfterEscape ? 2 : 0).replace(/^['.+-]+/, '');
}

/** The email addresses in a plain text. */
export function* emailsIn(text: string): Generator<string> {
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const domain = matchAt(DOMAIN, text, at + 1)?.[0];
    const name = domain && nameBefore(text, at);
    if (name && !matchAt(USER_IN_URL, text, at) && !LOOK_ALIKE.test(`${name}@${domain}`)) yield `${name}@${domain}`;
  }
}
