import { type Field, writtenFields } from '../../trace/fields.ts';
import { READ_TEXT, type Run, type Step } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import type { Reading } from '../text/readings.ts';
import type { Words } from '../text/words.ts';
import { ambientTest } from './ambient.ts';
import { chooseMatches, type Match } from './choose.ts';
import { ledgerFor, recordHeld, recordWritten } from './confirm.ts';
import type { Holding, Ledger } from './ledger.ts';
import { type Passage, PassageFinder } from './passages.ts';
import { Reader } from './reader.ts';
import { finalRepliesOf, readCounts, type Source, sourcesOf } from './sources.ts';
import type { Link, LinkMatch } from './types.ts';
import { findUnsourced, type Unsourced } from './unsourced.ts';
import { type Use, Uses } from './uses.ts';
import { mayHoldValue, WrittenTexts } from './written.ts';

/** What the texts of a run show about where its values came from. No setting changes it. */
export interface Flow {
  /** The `origin` and `repeat` links, ordered by `to`. */
  links: Link[];
  /** The rest is what `possible` links are worked out from. */
  unsourced: Unsourced[];
  sources: Source[];
  isAmbient: (id: number) => boolean;
}

/** Looks on while texts are split into words, which are valid only during the call. */
export interface Onlooker {
  /** Gets the fields of a step that is traced, before their readings. */
  fields(step: number, fields: Field[]): void;
  /** Gets each reading of such a field. Unless it returns true, the same text may be passed over later. */
  written(step: number, words: Words): boolean;
  /** Gets each reading of a source. */
  read(step: number, reading: Reading, words: Words): void;
  /** Asked once all sources are read. Without a cut, the values that lack an origin need not be listed. */
  isAnyCutOff(): boolean;
}

/** Three passes, each linear: collect what the agent used, find it in the sources, then link it step by step. */
export function traceFlow(run: Run, destinations: Destination[], onlooker?: Onlooker): Flow {
  const tracer = new Tracer(run, destinations, onlooker);
  tracer.collect();
  tracer.readSources();
  return tracer.link();
}

/** A text, and which uses were found in it. */
interface Collected {
  text: string;
  first: number;
  end: number;
  mayBePassage: boolean;
}

class Tracer {
  private readonly onlooker: Onlooker | undefined;
  /** By key. Many arguments, such as a working folder, are the same in call after call. */
  private readonly latest = new Map<string, Collected>();
  private readonly run: Run;
  private readonly reader: Reader;
  private readonly written = new WrittenTexts();
  private readonly sources: Source[];
  private readonly finalReplies: Set<number>;
  /** For each step, how many sources the model had read. */
  private readonly reads: number[];
  private readonly uses = new Uses();
  private readonly ledger: Ledger;
  private readonly passages: PassageFinder;

  constructor(run: Run, destinations: Destination[], onlooker?: Onlooker) {
    this.run = run;
    this.reader = new Reader(destinations);
    this.onlooker = onlooker;
    this.sources = sourcesOf(run);
    this.reads = readCounts(run, this.sources);
    this.finalReplies = finalRepliesOf(run);
    this.ledger = ledgerFor(this.uses.table, this.sources);
    this.passages = new PassageFinder(this.sources);
  }

  collect(): void {
    for (let step = 0; step < this.run.steps.length; step++) this.collectStep(step);
    this.uses.table.seal();
    this.passages.sealWanted();
  }

  private collectStep(index: number): void {
    const { uses, ledger, written } = this;
    const step = this.run.steps[index] as Step;
    const fields = writtenFields(step);
    const isTraced = this.isTraced(index);
    const known = uses.table.size;
    // A sub-agent's task is the agent's writing too.
    if (step.kind === 'prompt' && step.role === 'agent') written.add(READ_TEXT, step.text);
    if (isTraced) this.onlooker?.fields(index, fields);
    for (let field = 0; field < fields.length; field++) {
      const one = fields[field] as Field;
      if (!mayHoldValue(one)) continue;
      if (!isTraced || this.collectField(index, field, one)) written.add(field, one.text);
    }
    written.endStep();
    uses.endStep();
    ledger.addEntries(uses.table.size - known);
    for (let id = known; id < uses.table.size; id++) ledger.noteWritten(id, this.reads[index] as number);
  }

  private isTraced(step: number): boolean {
    return this.run.steps[step]?.kind === 'call' || this.finalReplies.has(step);
  }

  /** Returns whether the last pass needs the text. Written again, one too short for a passage tells it nothing. */
  private collectField(step: number, field: number, { key, text }: Field): boolean {
    const { uses, reader } = this;
    const latest = this.latest.get(key);
    let mayRepeat = !reader.respells(step);
    if (mayRepeat && latest?.text === text) {
      uses.repeat(latest.first, latest.end, field);
      return latest.mayBePassage;
    }
    const first = uses.count;
    let mayBePassage = false;
    reader.visit(step, field, text, (reading, words) => {
      uses.collect(reading, words, field);
      if (this.passages.want(words)) mayBePassage = true;
      if (!reading.respelled && this.onlooker?.written(step, words)) mayRepeat = false;
    });
    if (mayRepeat) this.latest.set(key, { text, first, end: uses.count, mayBePassage });
    return true;
  }

  readSources(): void {
    for (let rank = 0; rank < this.sources.length; rank++) this.readSource(rank);
    this.passages.sealRead();
  }

  private readSource(rank: number): void {
    const { step, text } = this.sources[rank] as Source;
    this.reader.visit(step, READ_TEXT, text, (reading, words) => {
      recordHeld(this.uses.table, this.ledger, reading, words, rank);
      this.passages.read(reading, words, rank);
      if (!reading.respelled) this.onlooker?.read(step, reading, words);
    });
  }

  link(): Flow {
    const flow: Flow = { links: [], unsourced: [], sources: this.sources, isAmbient: ambientTest(this.run, this.uses) };
    const listsUnsourced = this.onlooker?.isAnyCutOff() ?? true;
    for (let step = 0; step < this.run.steps.length; step++) this.linkStep(step, flow, listsUnsourced);
    return flow;
  }

  private linkStep(step: number, flow: Flow, listsUnsourced: boolean): void {
    const read = this.reads[step] as number;
    const uses = this.uses.inStep(step, this.ledger);
    const matches = this.valueMatches(uses, read);
    this.noteWritten(step, read, matches);
    if (!this.isTraced(step)) return;
    for (const match of chooseMatches(matches)) addLinks(match, step, flow);
    if (!listsUnsourced || this.finalReplies.has(step)) return;
    for (const one of findUnsourced(step, uses, this.uses.table, this.ledger)) flow.unsourced.push(one);
  }

  private valueMatches(uses: Use[], read: number): Match[] {
    const { ledger } = this;
    const matches: Match[] = [];
    for (const use of uses) {
      const { id, field, start, end } = use;
      const origin = ledger.origin(id);
      const repeat = ledger.repeat(id, read);
      if (!origin && !repeat) continue;
      const { text, kind } = this.uses.table.get(id);
      matches.push({ field, start, end, text, kind, use, origin, repeat });
    }
    return matches;
  }

  /** Notes every value that stands anywhere in what the agent wrote in a step, and adds the passages to `matches`. */
  private noteWritten(index: number, read: number, matches: Match[]): void {
    const { ledger } = this;
    const { table } = this.uses;
    // An argument that was copied whole holds nothing that the agent made up.
    const copiedTo: number[] = [];
    for (const { field, start, end, origin } of matches) if (origin && start === 0) copiedTo[field] ??= end;
    this.written.visit(index, (field, text, length) => {
      if (copiedTo[field] === length) return;
      this.reader.visit(index, field, text, (reading, words) => {
        recordWritten(table, ledger, reading, words, read);
        for (const passage of this.passages.write(words, read)) matches.push(passageMatch(passage, reading, field));
      });
    });
  }
}

function passageMatch({ role, source, start, end }: Passage, reading: Reading, field: number): Match {
  const [origin, repeat] = role === 'origin' ? [source] : [undefined, source];
  const text = reading.text.slice(start, end);
  return { field, ...reading.locate(start, end), text, kind: 'passage', use: undefined, origin, repeat };
}

const ROLES = ['origin', 'repeat'] as const;

function addLinks(match: Match, to: number, { links, isAmbient }: Flow): void {
  const { use, text: value } = match;
  const target = { field: match.field, start: match.start, end: match.end };
  const ambient = use !== undefined && isAmbient(use.id);
  for (const role of ROLES) {
    const holding = match[role];
    if (!holding) continue;
    const source = { start: holding.start, end: holding.end };
    links.push({ from: holding.step, to, role, match: linkMatchOf(match, holding), value, source, target, ambient });
  }
}

function linkMatchOf({ use }: Match, { fit }: Holding): LinkMatch {
  if (!use) return 'passage';
  if (use.encoded) return 'encoded';
  return use.isPart && fit === 'exact' ? 'part' : fit;
}
