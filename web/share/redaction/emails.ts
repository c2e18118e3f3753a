import { rewrite, wholeField } from '../../analysis/excerpt.ts';
import { isAt, matchAt } from '../../analysis/text/search.ts';
import type { Range } from '../../trace/model.ts';

/** Chinese input methods give the full-width sign. */
const AT_SIGNS = ['@', '＠'];
const LATIN = 'A-Za-z\\d\\u00c0-\\u024f';
/** Chinese has no spaces, so other scripts count only where no Latin name stands by the @. */
const NAME = new RegExp(`(?<=([${LATIN}\\p{Cf}_.+'-]{1,64}))|(?<=(\\p{L}{1,64}))`, 'uy');
/** RFC 5321 allows any name in quotes. In JSON, the quote before an `@` opens a string instead. */
const QUOTED_NAME = /(?<=("(?![,:\]}])[^"\r\n]{0,61}[^\s",:=([{]"))/y;
const DOMAIN = new RegExp(
  `(?:[${LATIN}-]{1,63}\\.){1,8}(?:xn--[a-z\\d-]{2,59}|[A-Za-z]{2,24})|(?:[\\p{L}\\d-]{1,63}\\.){1,8}(?:[A-Za-z]{2,24}|\\p{L}{2,6})`,
  'uy',
);
/** In `https://name:word@host/`, what follows the last @ is where the request went. */
const USER_IN_URL = /(?<=:\/\/[^\s/?#"',;|<>]{0,200})@(?![^\s/?#"'@]{0,200}@)/y;
/** A login, as in `ssh -p 22 deploy@host.example` and `deploy@host.example:/tmp`. */
const LOGIN = /(?<=\b(?:ssh|sftp)(?: -\w{1,4}(?: [^\s@]{1,80})?){0,4} [\w.-]{1,32})@|@[\w.-]{1,253}:[/~]/y;
/** A Git remote, and an image for a dense screen. */
const LOOK_ALIKE = /^git@|@\dx\.(?:png|jpe?g|webp|gif|avif|svg)$/;

function nameBefore(text: string, at: number): string {
  const quoted = matchAt(QUOTED_NAME, text, at)?.[1];
  if (quoted) return quoted;
  const [, latin, other] = matchAt(NAME, text, at) ?? [];
  const name = latin ?? other ?? '';
  // The digits of a percent escape are no part of it.
  const isAfterEscape = text[at - name.length - 1] === '%' && /^[\da-f]{2}./i.test(name);
  return name.slice(isAfterEscape ? 2 : 0).replace(/^['.+-]+/, '');
}

function emailAt(text: string, at: number): Range | undefined {
  const domain = matchAt(DOMAIN, text, at + 1)?.[0];
  const name = domain && nameBefore(text, at);
  if (!name || isAt(USER_IN_URL, text, at) || isAt(LOGIN, text, at)) return undefined;
  const [start, end] = [at - name.length, at + 1 + domain.length];
  return LOOK_ALIKE.test(text.slice(start, end)) ? undefined : { start, end };
}

function rangesIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const sign of AT_SIGNS) {
    for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) {
      const range = emailAt(text, at);
      if (range) ranges.push(range);
    }
  }
  return ranges;
}

/** Raw mail breaks long lines anywhere, and its headers escape the marks of an address (RFC 2045 and 2047). */
const QUOTED_PRINTABLE = /=(?:\r?\n|(40|2[BDE]|5F))/g;

/** The email addresses in a plain text, each as it is written there. */
export function emailsIn(text: string): string[] {
  const ranges = rangesIn(text);
  if (text.search(QUOTED_PRINTABLE) >= 0) {
    const decoded = rewrite(wholeField(text, 0), QUOTED_PRINTABLE, ([, code]) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : '',
    );
    for (const { start, end } of rangesIn(decoded.text)) ranges.push(decoded.locate(start, end));
  }
  return [...new Set(ranges.map(({ start, end }) => text.slice(start, end)))];
}
