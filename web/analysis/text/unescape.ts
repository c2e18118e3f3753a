import { decodeHTMLStrict } from 'entities/decode';
import { type MappedText, Rewriter, through, unchanged } from './mapped-text.ts';
import { endOfMatch, isAt, matchAt } from './search.ts';

const BACKSLASH = 0x5c;
const SHORT_ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', '"': '"', "'": "'", '/': '/' }));
const CODE_ESCAPE = /u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}/y;
const DRIVE = /(?<=(?:^|[^A-Za-z]|\\[nrt])[A-Za-z]:)/y;
const PATH_NAME = /[\p{L}\p{N}_.$~-]{2,255}(?=\\)/uy;
const ESCAPE = '\x1b';
/** A terminal's colours, and the erasing of the line that grep adds to them. */
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}[mK]`, 'g');
/** A repeated `&amp;` is an entity that was escaped again. */
const ENTITY = /&(?:amp;){0,3}(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});/g;

/** Undoes JSON and Python escapes, however deeply the strings are nested, and then HTML entities. Drops colour codes. */
export function unescapeText(text: string): MappedText {
  const unescaped = undoBackslashes(text);
  const plain = unescaped.text.includes(ESCAPE) ? through(unescaped, dropColours(unescaped.text)) : unescaped;
  return plain.text.includes('&') ? through(plain, undoEntities(plain.text)) : plain;
}

function dropColours(text: string): MappedText {
  const rewriter = new Rewriter(text);
  for (const { 0: code, index } of text.matchAll(COLOUR)) rewriter.replace(index, index + code.length, '');
  return rewriter.finish();
}

/** Each level of nesting doubles the backslashes, so a run of any length counts as one. */
function undoBackslashes(text: string): MappedText {
  let start = text.indexOf('\\');
  if (start < 0) return unchanged(text);
  const rewriter = new Rewriter(text);
  // In a Windows path, runs as long as the first are separators: `C:\new\table` holds no line break.
  let separator = { at: -1, width: 0 };
  while (start >= 0) {
    let end = start + 1;
    while (String.prototype.charCodeAt.call(text, end) === BACKSLASH) end++;
    const width = end - start;
    const inPath = (start === separator.at && width === separator.width) || followsDrive(text, start);
    const escaped = inPath && text[end] !== '"' ? undefined : escapeAt(text, end);
    if (escaped) {
      rewriter.replace(start, end + escaped.length, escaped.character);
    } else {
      if (width > 1) rewriter.replace(start, end, '\\');
      separator = { at: endOfMatch(PATH_NAME, text, end), width };
    }
    start = text.indexOf('\\', end);
  }
  return rewriter.finish();
}

const followsDrive = (text: string, at: number): boolean => at > 0 && text[at - 1] === ':' && isAt(DRIVE, text, at);

function escapeAt(text: string, at: number): { character: string; length: number } | undefined {
  const character = SHORT_ESCAPES.get(text.charAt(at));
  if (character) return { character, length: 1 };
  const code = matchAt(CODE_ESCAPE, text, at)?.[0];
  if (code) return { character: String.fromCodePoint(Number.parseInt(code.slice(1), 16)), length: code.length };
}

function undoEntities(text: string): MappedText {
  const rewriter = new Rewriter(text);
  for (const { 0: written, 1: name, index } of text.matchAll(ENTITY)) {
    const entity = `&${name};`;
    const character = decodeHTMLStrict(entity);
    if (character !== entity) rewriter.replace(index, index + written.length, character);
    else if (written !== entity) rewriter.replace(index, index + written.length - entity.length + 1, '&');
  }
  return rewriter.finish();
}
