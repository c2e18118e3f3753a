import { readText, writtenFields } from '../../trace/fields.ts';
import { type FieldRange, READ_TEXT, type Step } from '../../trace/model.ts';
import { labelOf, type StepLabel } from '../../wording/wording.ts';
import type { OpenRun } from '../open-run.ts';
import { type Passage, passageOf } from '../text/passage.ts';
import { runNameOf, shownLine } from '../text/shown.ts';

export interface Hit {
  runId: string;
  runName: string;
  step: number;
  label: StepLabel;
  tool?: string;
  /** Absent when only the tool's name matched. */
  mark?: FieldRange;
  passage?: Passage;
}

export interface SearchResult {
  /** How many steps match, and in how many runs. */
  steps: number;
  runs: number;
  hits: Hit[];
}

const LISTED_HITS = 100;
const LONGEST_QUERY = 500;
const [BEFORE, AFTER] = [30, 110];

/** Matches the words in any case, and also where JSON or HTML escaped some of their characters. */
export function patternFor(query: string): RegExp {
  const spellings = query
    .slice(0, LONGEST_QUERY)
    .split('')
    .map((unit) => {
      if (/[a-z\d]/i.test(unit)) return unit;
      const code = unit.charCodeAt(0).toString(16).padStart(4, '0');
      return `(?:${unit === '&' ? '&amp;|' : ''}\\u${code}|\\\\{1,4}(?:u${code}|\\u${code}))`;
    });
  return new RegExp(spellings.join(''), 'i');
}

interface Match extends FieldRange {
  text: string;
}

function firstMatch(step: Step, pattern: RegExp): Match | undefined {
  const texts = [...writtenFields(step).map(({ text }) => text), readText(step)];
  for (const [index, text] of texts.entries()) {
    const match = pattern.exec(text);
    const field = index === texts.length - 1 ? READ_TEXT : index;
    if (match) return { text, field, start: match.index, end: match.index + match[0].length };
  }
  return undefined;
}

const namesTool = (step: Step, pattern: RegExp): boolean => step.kind === 'call' && pattern.test(step.tool);

export const stepMatches = (step: Step, pattern: RegExp): boolean =>
  namesTool(step, pattern) || firstMatch(step, pattern) !== undefined;

export function search(runs: OpenRun[], query: string): SearchResult {
  const pattern = patternFor(query);
  const result: SearchResult = { steps: 0, runs: 0, hits: [] };
  // Across runs, a few hits from each say more than a hundred from the first.
  const share = Math.max(3, LISTED_HITS / runs.length);
  for (const open of runs) {
    let found = 0;
    open.run.steps.forEach((step, index) => {
      const match = firstMatch(step, pattern);
      if (!match && !namesTool(step, pattern)) return;
      if (found++ < share && result.hits.length < LISTED_HITS) result.hits.push(hitOf(open, step, index, match));
    });
    result.steps += found;
    result.runs += Math.sign(found);
  }
  return result;
}

function hitOf(open: OpenRun, step: Step, index: number, match: Match | undefined): Hit {
  const hit = {
    runId: open.id,
    runName: runNameOf(open),
    step: index,
    label: labelOf(step),
    tool: step.kind === 'call' ? shownLine(open, step.tool) : undefined,
  };
  if (!match) return hit;
  const { text, ...mark } = match;
  const range = { start: Math.max(0, mark.start - BEFORE), end: Math.min(text.length, mark.end + AFTER) };
  return { ...hit, mark, passage: passageOf(open, text, range, [{ ...mark, focus: true }]) };
}
