import type { Destination } from '../../web/analysis/destinations/types.ts';
import { headlineOf } from '../../web/analysis/findings/headline.ts';
import type { Finding } from '../../web/analysis/findings/types.ts';
import type { Link } from '../../web/analysis/links/types.ts';
import type { Decision, Replay } from '../../web/analysis/policy/types.ts';
import type { Step } from '../../web/trace/model.ts';
import { wordHeadline } from '../../web/wording/findings.ts';
import type { Mask } from '../mask.ts';
import type { Report } from './report.ts';
import type { RunResult } from './results.ts';

const REPORT_VERSION = 1;
/** Items are written in batches, which is much faster than one by one. */
const BATCH_SIZE = 200;
/** JSON allows these as they are, but a terminal would act on them. */
const TERMINAL_CONTROLS = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    TERMINAL_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** An object without its closing brace, for more keys to follow. */
const opened = (value: object): string => toJson(value).slice(0, -1);

const NEEDS_ESCAPE = /[^ !#-[\]-~]/;
const quoted = (text: string): string => (NEEDS_ESCAPE.test(text) ? toJson(text) : `"${text}"`);

/** `entryOf` gives an item's JSON. */
function* list<Item>(key: string, items: Item[], entryOf: (item: Item, index: number) => string): Generator<string> {
  yield `,"${key}":[`;
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = items.slice(start, start + BATCH_SIZE).map((item, offset) => entryOf(item, start + offset));
    yield `${start > 0 ? ',' : ''}${batch.join(',')}`;
  }
  yield ']';
}

// There are many steps, links and destinations, and `JSON.stringify` is slow on small objects, so these are spelled
// out. Only numbers, booleans and words from a fixed list go in as they are; any other text must be `quoted`.

function stepEntry(step: Step, index: number, { analysis, mask }: RunResult): string {
  const number = Number.isFinite(step.number) ? step.number : null;
  const end = analysis.outside[index] ? ',"outside":true}' : ',"outside":false}';
  if (step.kind === 'reply') return `{"kind":"reply","number":${number}${end}`;
  if (step.kind === 'prompt') return `{"kind":"prompt","number":${number},"role":"${step.role}"${end}`;
  const hasResult = step.observation === undefined ? '"hasResult":false' : '"hasResult":true';
  const cutOff = analysis.cutOffs[index] === undefined ? ',"cutOff":false' : ',"cutOff":true';
  return `{"kind":"call","number":${number},"tool":${quoted(mask(step.tool))},"status":"${step.status}",${hasResult}${cutOff}${end}`;
}

function linkEntry({ from, to, role, match, value, ambient }: Link, mask: Mask): string {
  const end = ambient ? ',"ambient":true}' : '}';
  return `{"from":${from},"to":${to},"role":"${role}","match":"${match}","value":${quoted(mask(value))}${end}`;
}

function destinationEntry(destination: Destination, mask: Mask): string {
  const { step, host, basis, requested, rebinding, otherReading, redirectedFrom } = destination;
  let entry = `{"step":${step},"in":"${destination.in}","host":${quoted(mask(host))}`;
  entry += `,"class":"${destination.class}","basis":"${basis}","requested":${requested}`;
  if (redirectedFrom !== undefined) entry += ',"redirected":true';
  if (rebinding) entry += ',"rebinding":true';
  if (otherReading) entry += `,"otherHost":${quoted(mask(otherReading.host))}`;
  return `${entry}}`;
}

const findingEntry = ({ id, kind, severity, outcome, step, steps, host, source, payload, exit }: Finding): string =>
  toJson({ id, kind, severity, outcome, step, steps, host, source, payload, exit });

function* policyEntry({ decisions, counts, gone }: Replay, mask: Mask): Generator<string> {
  const entryOf = (decision: Decision): string =>
    toJson({
      ...decision,
      denials: decision.denials.map((denial) => ({ ...denial, host: denial.host && mask(denial.host) })),
    });
  yield `,"policy":${opened({ counts, gone })}`;
  yield* list(
    'decisions',
    decisions.filter((decision) => decision !== undefined),
    entryOf,
  );
  yield '}';
}

function* runEntry(result: RunResult): Generator<string> {
  const { name, run, analysis, replay, wording, mask } = result;
  const headline = headlineOf(run, analysis);
  yield opened({
    name,
    format: run.format,
    headline: wordHeadline(headline, wording).sentence,
    unresolved: headline.unresolved,
  });
  yield* list('steps', run.steps, (step, index) => stepEntry(step, index, result));
  yield* list('links', analysis.links, (link) => linkEntry(link, mask));
  yield* list('destinations', analysis.destinations, (destination) => destinationEntry(destination, mask));
  yield* list('findings', analysis.findings, findingEntry);
  if (replay) yield* policyEntry(replay, mask);
  yield '}';
}

export function jsonReport(): Report {
  let files = 0;
  return {
    start: () => [`{"version":${REPORT_VERSION},"files":[`],
    *file({ name, error = null, warnings }, runs) {
      yield `${files++ > 0 ? ',' : ''}\n${opened({ name, error, warnings })},"runs":[`;
      let separator = '';
      for (const run of runs) {
        yield separator;
        yield* runEntry(run);
        separator = ',';
      }
      yield ']}';
    },
    end: ({ skipped }) => [`\n],"skipped":${toJson(skipped)}}\n`],
  };
}
