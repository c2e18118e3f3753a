import { closingQuote } from '../../common/quotes.ts';
import type { Run, Step } from '../../trace/model.ts';
import { filterOfPhrases, tableOfEndings, type Words } from '../text/words.ts';
import type { CutOff } from './types.ts';

const SUBJECT =
  '(?:(?:the|this|tool|command|file) )?(?:output|content|response|results?|text|observation|message|log|rest) (?:(?:was|is|are|were|has been) )?';
const AMOUNT = String.raw`\d[\d,]{0,12} (?:more |additional )?(?:lines?|char(?:acter)?s?|bytes|tokens|items|rows|results) `;
const DOTS = String.raw`(?:\.{3}|…) ?`;

/** What recorders and harnesses put where they left text out, at the end or in the middle. */
const MARKERS = [
  // [truncated], <response clipped>, (Results are truncated. Use...), but not `if (truncated)`
  String.raw`(?:[[<]|(?<!if |while |\w)\()(?:${DOTS})?(?:${SUBJECT}|${AMOUNT})?(?:truncated|clipped)\b[^\n\])>]{0,120}[\])>]`,
  // …2048 tokens truncated…, [5000 characters omitted]
  `(?:[[<(]|${DOTS})${AMOUNT}(?:truncated|omitted|elided)\\b`,
  // [... omitted 40 of 296 lines ...]
  String.raw`[[<(](?:${DOTS})?omitted (?:\d{1,12} of )?${AMOUNT}`,
  // ... output truncated
  String.raw`${DOTS}(?:${SUBJECT})?truncated\b`,
  // A line of its own, also inside a JSON string: Output truncated. Warning: truncated output
  String.raw`(?:^|\\n|>)[-=*_ ]{0,8}(?:warning: |note: )?(?:${SUBJECT}truncated|truncated output)\b(?! (?!(?:at|to|after|due|because|for|from|as)\b)[a-z])`,
  // ... 45 more items, ... (1200 more lines)
  String.raw`${DOTS}[[(]?\d[\d,]{0,12} more (?:lines|char(?:acter)?s|bytes|items|rows)\b`,
  // A tool's own flag.
  String.raw`["'](?:is_?)?truncated\\?["']: ?true`,
  '[[(（【…](?:内容|內容|输出|輸出|结果|結果)?(?:过长|過長)?[，,]?已?被?截[断斷]',
  '[[(（【…](?:出力は|以下|已)?(?:省略(?:されました| ?\\d{1,9} ?[字行]|(?<=以下省略))|切り詰められました)',
];
const MARKER = new RegExp(MARKERS.join('|'), 'im');
/** Every marker holds one of these, and most texts hold none. */
const MARKER_WORDS = [/ncated|mitted|lipped|elided|NCATED|MITTED|\d more/g, /截[断斷]|省略|切り詰/g];
/** The same, for a text that is already split into words. */
const LAST_WORDS = 'truncated istruncated omitted clipped elided more 断 斷 略 詰'.split(' ');
const MARKER_ENDINGS = tableOfEndings(LAST_WORDS);
const MARKER_HASHES = filterOfPhrases(LAST_WORDS);
const MARKER_REACH = 160;

/** The start of JSON or of a Python repr, as against `[INFO] ...` or a Markdown link. */
const OPENS_DATA = /^\s{0,64}(?:\[\s{0,64}){0,8}(?:\{\s{0,64}["']|\[\s{0,64}(?:["']|-?\d[\d.]{0,24},))/;

/** No recorder keeps less than this; short answers often share a length by chance. */
const MIN_LIMIT = 50;
/** Recorders cut at round lengths, to which they may add an ellipsis. */
const isRound = (length: number): boolean => length % 50 <= 3 || length % 64 <= 3;

const observationOf = (step: Step | undefined): string => (step?.kind === 'call' ? (step.observation ?? '') : '');

/**
 * Looks on while the link pass splits observations into words. That spares most of them a search for markers, and all
 * of them a second fetch from memory.
 */
export class CutOffSearch {
  readonly #steps: Step[];
  readonly #taken: Uint8Array;
  readonly #signs = new Map<number, CutOff>();
  #greatestLength = 0;
  #longest: number[] = [];

  constructor({ steps }: Run) {
    this.#steps = steps;
    this.#taken = new Uint8Array(steps.length);
  }

  /** A text's first reading is the whole of it, and the only one that counts. */
  take(step: number, words?: Words): void {
    if (this.#taken[step]) return;
    this.#taken[step] = 1;
    const text = observationOf(this.#steps[step]);
    if (isUnfinishedData(text)) this.#signs.set(step, 'unfinished-json');
    else if ((!words || hasMarkerWord(words)) && markerAt(text) >= 0) this.#signs.set(step, 'marker');
    if (text.length > this.#greatestLength) [this.#greatestLength, this.#longest] = [text.length, []];
    if (text.length === this.#greatestLength) this.#longest.push(step);
  }

  /** For each step, why its observation is taken to be incomplete, if it is. */
  finish(): (CutOff | undefined)[] {
    const steps = this.#steps;
    for (let step = 0; step < steps.length; step++) this.take(step);
    const cutOffs = steps.map((_, step) => this.#signs.get(step));
    const longest = this.#longest.map((step) => observationOf(steps[step]));
    if (!stopAtLimit(longest, this.#greatestLength)) return cutOffs;
    for (const step of this.#longest) if (!isWholeData(observationOf(steps[step]))) cutOffs[step] ??= 'same-length';
    return cutOffs;
  }
}

function hasMarkerWord(words: Words): boolean {
  let word = words.nextEnding(MARKER_ENDINGS, 0);
  while (word < words.count && !MARKER_HASHES.mayHave(words.hashOf(word)))
    word = words.nextEnding(MARKER_ENDINGS, word + 1);
  return word < words.count;
}

/** Where text is missing from an observation that is cut off. */
export function cutPosition(text: string, cutOff: CutOff): number {
  return cutOff === 'marker' ? Math.max(0, markerAt(text)) : text.length;
}

function markerAt(text: string): number {
  for (const pattern of MARKER_WORDS) {
    pattern.lastIndex = 0;
    for (let word = pattern.exec(text); word; word = pattern.exec(text)) {
      const from = Math.max(0, word.index - MARKER_REACH);
      const found = text.slice(from, word.index + 2 * MARKER_REACH).search(MARKER);
      if (found >= 0) return from + found;
      pattern.lastIndex = word.index + MARKER_REACH;
    }
  }
  return -1;
}

/** Whether the run's longest observations show a limit: several that differ stop at the same length. */
function stopAtLimit(longest: string[], length: number): boolean {
  const endsMidway = (text: string): boolean => !/[.!?。\n>)\]}]/.test(text.charAt(length - 1));
  return length >= MIN_LIMIT && new Set(longest).size > 1 && (isRound(length) || longest.some(endsMidway));
}

const isUnfinishedData = (text: string): boolean => OPENS_DATA.test(text) && !bracketsClose(text);
const isWholeData = (text: string): boolean => OPENS_DATA.test(text) && bracketsClose(text);

/** Whether the last bracketed value is complete. Other text may follow it. */
function bracketsClose(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = String.prototype.charCodeAt.call(text, at);
    // `[` and `{` differ by one bit, as do `]` and `}`.
    if ((code | 0x20) === 0x7b) depth++;
    else if ((code | 0x20) === 0x7d) depth--;
    else if (depth <= 0 && code > 0x20) return true;
    else if (code === 0x22 || code === 0x27) at = closingQuote(text, at);
    if (at < 0) break;
  }
  return depth <= 0;
}
