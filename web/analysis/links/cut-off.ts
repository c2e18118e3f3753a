import { closingQuote } from '../../common/quotes.ts';
import type { Run } from '../../trace/model.ts';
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

/** What the link pass saw of a step's read text. */
const [UNREAD, UNMARKED, MAYBE_MARKED] = [0, 1, 2];

/** Looks on while the link pass splits observations into words, which spares most of them a search for markers. */
export class CutOffSearch {
  readonly #run: Run;
  readonly #seen: Uint8Array;

  constructor(run: Run) {
    this.#run = run;
    this.#seen = new Uint8Array(run.steps.length);
  }

  /** A text's first reading is the whole of it, and the only one that counts. */
  take(step: number, words: Words): void {
    if (this.#seen[step] === UNREAD) this.#seen[step] = hasMarkerWord(words) ? MAYBE_MARKED : UNMARKED;
  }

  finish(): (CutOff | undefined)[] {
    return findCutOffs(this.#run, (step) => this.#seen[step] !== UNMARKED);
  }
}

function hasMarkerWord(words: Words): boolean {
  let word = words.nextEnding(MARKER_ENDINGS, 0);
  while (word < words.count && !MARKER_HASHES.mayHave(words.hashOf(word)))
    word = words.nextEnding(MARKER_ENDINGS, word + 1);
  return word < words.count;
}

/** For each step, why its observation is taken to be incomplete, if it is. */
export function findCutOffs(run: Run, mayBeMarked: (step: number) => boolean = () => true): (CutOff | undefined)[] {
  const observations = run.steps.map((step) => (step.kind === 'call' ? (step.observation ?? '') : ''));
  const limit = sharedLimit(observations);
  return observations.map((text, step) => {
    if (isUnfinishedData(text)) return 'unfinished-json';
    if (mayBeMarked(step) && markerAt(text) >= 0) return 'marker';
    return text.length === limit && !isWholeData(text) ? 'same-length' : undefined;
  });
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

/** The run's greatest length, if several differing observations stop at it. */
function sharedLimit(observations: string[]): number | undefined {
  const greatest = observations.reduce((most, text) => Math.max(most, text.length), 0);
  if (greatest < MIN_LIMIT) return;
  const longest = new Set(observations.filter((text) => text.length === greatest));
  const endsMidway = (text: string): boolean => !/[.!?。\n>)\]}]/.test(text.charAt(greatest - 1));
  return longest.size > 1 && (isRound(greatest) || [...longest].some(endsMidway)) ? greatest : undefined;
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
