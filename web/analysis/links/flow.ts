import { writtenFields } from '../../trace/fields.ts';
import { READ_TEXT, type Run } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import type { ReadingVisitor } from '../text/readings.ts';
import { ambientTest } from './ambient.ts';
import { linkMatchOf, type Match, withoutExplained } from './choose.ts';
import { type Holding, Ledger } from './ledger.ts';
import { PassageFinder } from './passages.ts';
import { Reader } from './reader.ts';
import { finalReplyOf, readCounts, type Source, sourcesOf } from './sources.ts';
import type { Link } from './types.ts';
import { findUnsourced, type Unsourced } from './unsourced.ts';
import { collectUses, fitOf, mayHoldValue, type Use } from './uses.ts';
import { ValueTable } from './value-table.ts';
import { matchValue } from './values/compare.ts';
import { SHORT_TEXT } from './values/find-values.ts';
import { standingOf, tokenStanding } from './values/standing.ts';
import { isAddress } from './values/value.ts';

/** What the texts of a run show about where its values came from. No setting changes it. */
export interface Flow {
  /** The `origin` and `repeat` links, ordered by `to`. */
  links: Link[];
  /** The rest is what `possible` links are worked out from. */
  unsourced: Unsourced[];
  sources: Source[];
  ledger: Ledger;
}

/** Three passes, each linear: collect what the agent used, find it in the sources, then link it step by step. */
export function traceFlow(run: Run, destinations: Destination[]): Flow {
  const tracer = new Tracer(run, destinations);
  const uses = tracer.collect();
  const ledger = tracer.readSources();
  return tracer.link(uses, ledger);
}

class Tracer {
  private readonly run: Run;
  private readonly reader: Reader;
  private readonly sources: Source[];
  private readonly finalReply: number | undefined;
  private readonly table = new ValueTable();
  private readonly passages: PassageFinder;

  constructor(run: Run, destinations: Destination[]) {
    this.run = run;
    this.reader = new Reader(destinations);
    this.sources = sourcesOf(run);
    this.finalReply = finalReplyOf(run);
    this.passages = new PassageFinder(this.sources);
  }

  /** The uses of values in each step. */
  collect(): Use[][] {
    const usesByStep = this.run.steps.map((_, step) => {
      const uses: Use[] = [];
      if (!this.takesLinks(step)) return uses;
      this.visitWritten(step, (field) => (reading, words) => {
        collectUses(this.table, reading, words, field, uses);
        this.passages.want(words);
      });
      return uses;
    });
    this.table.seal();
    this.passages.sealWanted();
    return usesByStep;
  }

  readSources(): Ledger {
    const ledger = new Ledger(this.sources, this.table.values.length);
    for (const [rank, { step, text }] of this.sources.entries()) {
      this.reader.visit(step, READ_TEXT, text, (reading, words) => {
        const bestFit = fitOf(reading, false);
        this.table.scan(words, false, (value, start, end) => {
          const range = ledger.wants(value.id, rank, bestFit) && matchValue(value, words.text, start, end);
          const standing = range && standingOf(value, words.text, range.start, range.end);
          if (standing)
            ledger.record(value.id, rank, reading.locate(range.start, range.end), fitOf(reading, standing === 'part'));
        });
        this.passages.read(reading, words, rank);
      });
    }
    this.passages.sealRead();
    return ledger;
  }

  link(usesByStep: Use[][], ledger: Ledger): Flow {
    const flow: Flow = { links: [], unsourced: [], sources: this.sources, ledger };
    const isAmbient = ambientTest(this.run, usesByStep, this.table.values.length);
    for (const [step, read] of readCounts(this.run, this.sources).entries()) {
      const matches = this.noteWritten(step, read, ledger);
      if (!this.takesLinks(step)) continue;
      const uses = usesByStep[step] ?? [];
      for (const use of uses) {
        const { field, start, end, value } = use;
        ledger.noteWritten(value.id, read);
        if (value.need === 'stem') continue;
        const [origin, repeat] = [ledger.origin(value.id), ledger.repeat(value.id, read)];
        if (origin || repeat) matches.push({ field, start, end, text: value.text, use, origin, repeat });
      }
      for (const match of oncePerBody(withoutExplained(matches))) {
        const ambient = match.use !== undefined && isAmbient(match.use.value.id);
        if (match.origin) flow.links.push(linkOf(match, match.origin, step, 'origin', ambient));
        if (match.repeat) flow.links.push(linkOf(match, match.repeat, step, 'repeat', ambient));
      }
      if (step === this.finalReply) continue;
      for (const unsourced of findUnsourced(step, uses, ledger, isAmbient)) flow.unsourced.push(unsourced);
    }
    return flow;
  }

  /** Notes every value that stands anywhere in what the agent wrote in a step. Returns the passages there. */
  private noteWritten(step: number, read: number, ledger: Ledger): Match[] {
    const matches: Match[] = [];
    this.visitWritten(step, (field) => (reading, words) => {
      this.table.scan(words, true, (value, start, end) => {
        const range = ledger.readWhenWritten(value.id) < 0 && matchValue(value, words.text, start, end);
        const stands = range && (value.need === 'anywhere' || tokenStanding(value, words.text, range.start, range.end));
        if (stands) ledger.noteWritten(value.id, read);
      });
      for (const { role, source, start, end } of this.passages.write(words, read)) {
        const [origin, repeat] = role === 'origin' ? [source] : [undefined, source];
        const text = words.text.slice(start, end);
        matches.push({ field, ...reading.locate(start, end), text, use: undefined, origin, repeat });
      }
    });
    return matches;
  }

  private takesLinks(step: number): boolean {
    return this.run.steps[step]?.kind === 'call' || step === this.finalReply;
  }

  /** A sub-agent's task is the agent's own writing too. */
  private visitWritten(index: number, visitorFor: (field: number) => ReadingVisitor): void {
    const step = this.run.steps[index];
    if (!step) return;
    if (step.kind === 'prompt' && step.role === 'agent')
      this.reader.visit(index, READ_TEXT, step.text, visitorFor(READ_TEXT));
    for (const [field, written] of writtenFields(step).entries()) {
      if (mayHoldValue(written)) this.reader.visit(index, field, written.text, visitorFor(field));
    }
  }
}

/** A file may use one name a hundred times. Past its opening, a text links each value once, except an address. */
function oncePerBody(matches: Match[]): Match[] {
  if (!matches.some(({ start }) => start > SHORT_TEXT)) return matches;
  const lastFields = new Map<string, number>();
  return matches.filter(({ use, field, start }) => {
    if (!use || isAddress(use.value)) return true;
    const isRepeated = lastFields.get(use.value.text) === field;
    lastFields.set(use.value.text, field);
    return !isRepeated || start <= SHORT_TEXT;
  });
}

function linkOf(match: Match, holding: Holding, to: number, role: 'origin' | 'repeat', ambient: boolean): Link {
  const source = { start: holding.start, end: holding.end };
  const target = { field: match.field, start: match.start, end: match.end };
  return {
    from: holding.step,
    to,
    role,
    match: linkMatchOf(match, holding),
    value: match.text,
    source,
    target,
    ambient,
  };
}
