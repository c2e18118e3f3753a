import { makeVisible, makeVisibleLine } from '../../wording/visible.ts';

/** Excel's limit is 32,767 characters. */
const MAX_CELL_LENGTH = 32_000;
/** OWASP, "CSV Injection". A spreadsheet that splits at semicolons starts a new cell after each. */
const BEFORE_FORMULA = /(^|;)(?=[\s"]{0,64}[=+\-@＝＋－＠]|[\s"]{65})/g;
/** A spreadsheet would make a number, a date or a truth value of these, and lose digits on the way. */
const CONVERTIBLE = /^\s*(?:\d[\d/:%e+ -]*(?:[.,][\d%e+-]+){0,2}|true|false)$/i;

function csvCell(whole: string): string {
  const line = makeVisibleLine(whole.slice(0, MAX_CELL_LENGTH)).replace(BEFORE_FORMULA, "$1'");
  const text =
    line.length > MAX_CELL_LENGTH || whole.length > MAX_CELL_LENGTH ? `${line.slice(0, MAX_CELL_LENGTH)}…` : line;
  return `"${CONVERTIBLE.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** RFC 4180, behind the byte order mark by which Excel knows UTF-8. */
export const csvOf = (rows: string[][]): string =>
  `\uFEFF${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;

/** Text as a Markdown code span, where nothing is markup or a link. */
export function code(text: string): string {
  const line = makeVisible(text).replace(/\s+/g, ' ').trim();
  const longest = (line.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 0);
  const [fence, pad] = ['`'.repeat(longest + 1), longest > 0 || !line ? ' ' : ''];
  return fence + pad + line + pad + fence;
}

/** A code span, a run of ASCII without spaces, or anything else. */
const PIECE = /`([^`]{1,500})`|[!-_a-~]+|[^!-~]+|`/g;
/** Trackers make links of URLs, hosts, @names and #numbers, whatever is escaped in them. */
const LINKABLE = /:\/\/|www\.|\w[.:]\w|^\.\w|[@#]\w|\w@/i;
const MARKUP = /[\\`<>[\]!&#|~$_=]/g;

function inertPiece(piece: string, inTicks: string | undefined): string {
  if (inTicks) return code(inTicks);
  if (!LINKABLE.test(piece)) return piece.replace(MARKUP, '\\$&');
  const mark = /[^.][.,;]$/.test(piece) ? piece.slice(-1) : '';
  return code(piece.slice(0, piece.length - mark.length)) + mark;
}

/** One line that may hold trace text, as Markdown in which only emphasis, lists and code spans have any effect. */
export function prose(text: string): string {
  const pieces = Array.from(makeVisibleLine(text.trim()).matchAll(PIECE), ([piece, inTicks]) =>
    inertPiece(piece, inTicks),
  );
  return pieces
    .map((piece, index) => (piece[0] === '`' && pieces[index - 1]?.endsWith('`') ? ` ${piece}` : piece))
    .join('');
}

export const quoted = (text: string): string =>
  text
    .split(/\r?\n/)
    .map((line) => `> ${prose(line)}`.trimEnd())
    .join('\n');
