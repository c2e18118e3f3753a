import { addTo } from '../common/groups.ts';
import type { Json, Run } from '../trace/model.ts';
import { atif } from './formats/atif.ts';
import { claudeCode } from './formats/claude-code.ts';
import { codex } from './formats/codex.ts';
import { codexExec } from './formats/codex-exec.ts';
import { events } from './formats/events.ts';
import { geminiCli } from './formats/gemini-cli.ts';
import { inspect } from './formats/inspect.ts';
import { langfuse } from './formats/langfuse.ts';
import { langsmith } from './formats/langsmith.ts';
import { mcp } from './formats/mcp.ts';
import { messages } from './formats/messages.ts';
import { otlp } from './formats/otlp.ts';
import { steps } from './formats/steps.ts';
import { sweAgent } from './formats/swe-agent.ts';
import { tauBench } from './formats/tau-bench.ts';
import { type Find, type Importer, type Node, recordOf, surroundings } from './importer.ts';
import { isObject, type Value } from './json.ts';
import { MAX_DEPTH } from './limits.ts';
import { native } from './native.ts';
import { Reading } from './reading.ts';
import { parseEmbedded } from './text/parse.ts';

/** The more particular first: several of them hold message lists, which the later ones would read less well. */
const IMPORTERS: Importer[] = [
  ...[native, claudeCode, codex, codexExec, geminiCli, atif, sweAgent, inspect, tauBench],
  ...[otlp, langfuse, langsmith, mcp, events, messages, steps],
];
const MAX_KEYS = 12;
const MAX_KEY_LENGTH = 40;

type Finds = Map<Importer, Find[]>;

const hasCalls = (run: Run): boolean => run.steps.some((step) => step.kind === 'call');

/** Finds the runs in a file's values, however they are wrapped. Undefined if no known shape is there. */
export function findRuns(values: Json[], reading: Reading): Run[] | undefined {
  const mark = reading.mark();
  const plain = search(values, false, reading);
  const runs = plain && readFinds(plain, reading);
  if (runs?.some(hasCalls)) return runs;
  // Data sets and databases often keep a trace as text in a field, but looking there costs a parse of every text.
  if (plain && countOf(search(values, true, new Reading())) <= countOf(plain)) return runs;
  reading.forgetSince(mark);
  const embedded = search(values, true, reading);
  return embedded && readFinds(embedded, reading);
}

const countOf = (finds: Finds | undefined): number => [...(finds?.values() ?? [])].flat().length;

function readFinds(finds: Finds, reading: Reading): Run[] {
  // Beside a run's own list, lists in other formats are copies of it or the actions that a test expected.
  const claimed = new Set<Find>();
  const isClaimed = (find: Find): boolean => claimed.size > 0 && surroundings(find).some((at) => claimed.has(at));
  const results = IMPORTERS.map((importer) => {
    const all = finds.get(importer) ?? [];
    const own = all.filter((find) => !isClaimed(find));
    const runs = own.length > 0 ? importer.read(own, reading) : [];
    const claims = finds.size > 1 && runs.some(hasCalls);
    if (claims) for (const find of own) claimed.add(recordOf(find));
    return { all, own, runs, claims };
  });
  const runs = results.flatMap(({ all, own, runs, claims }) => {
    const isCopy = !claims && own.every(isClaimed);
    const skipped = isCopy ? all.length : all.length - own.length;
    if (skipped > 0) reading.skip('other-traces', undefined, skipped);
    return isCopy ? [] : runs;
  });
  const kept = runs.filter((run) => run.steps.length > 0);
  if (kept.length < runs.length) reading.skip('empty-runs', undefined, runs.length - kept.length);
  return kept;
}

function search(values: Json[], inTexts: boolean, reading: Reading): Finds | undefined {
  const finds: Finds = new Map();
  const visit = (value: Value, parent: Find | undefined, depth: number): boolean => {
    const node = inTexts ? parseEmbedded(value) : value;
    if (typeof node !== 'object' || node === null || depth > MAX_DEPTH) return false;
    const find: Find = { node, parent };
    const importer = IMPORTERS.find((candidate) => candidate.recognises(node));
    if (importer) {
      addTo(finds, importer, find);
      return true;
    }
    const entries = Array.isArray(node) ? node : Object.values(node);
    const matches = entries.filter((entry) => visit(entry, find, depth + 1)).length;
    // A list of runs or spans in which some items hold none.
    if (Array.isArray(node) && matches > 0 && matches < node.length)
      reading.skip('unknown-records', undefined, node.length - matches);
    return matches > 0;
  };
  return visit(values, undefined, 0) ? finds : undefined;
}

/** The outermost keys of an unknown shape, to tell its owner what was seen. */
export function keysOf(node: Node): string[] {
  let level: Value[] = [node];
  while (level.length > 0 && !level.some(isObject))
    level = level.flatMap((item) => (Array.isArray(item) ? item.slice(0, MAX_KEYS) : [])).slice(0, MAX_KEYS);
  const keys = new Set(level.filter(isObject).flatMap((object) => Object.keys(object).slice(0, MAX_KEYS)));
  return [...keys].slice(0, MAX_KEYS).map((key) => key.slice(0, MAX_KEY_LENGTH));
}
