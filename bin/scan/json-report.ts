import type { Destination } from '../../web/analysis/destinations/types.ts';
import { headlineOf } from '../../web/analysis/findings/headline.ts';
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

function* list<Item>(key: string, items: Item[], entryOf: (item: Item, index: number) => object): Generator<string> {
  yield `,"${key}":[`;
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = items.slice(start, start + BATCH_SIZE).map((item, offset) => entryOf(item, start + offset));
    yield `${start > 0 ? ',' : ''}${toJson(batch).slice(1, -1)}`;
  }
  yield ']';
}

function stepEntry(step: Step, index: number, { analysis, mask }: RunResult): object {
  const { kind, number } = step;
  const outside = analysis.outside[index];
  if (step.kind !== 'call') return { kind, number, role: step.kind === 'prompt' ? step.role : undefined, outside };
  const hasResult = step.observation !== undefined;
  const cutOff = analysis.cutOffs[index] !== undefined;
  return { kind, number, tool: mask(step.tool), status: step.status, hasResult, cutOff, outside };
}

function linkEntry({ from, to, role, match, value, ambient }: Link, mask: Mask): object {
  return { from, to, role, match, value: mask(value), ambient: ambient || undefined };
}

function destinationEntry(destination: Destination, mask: Mask): object {
  const { step, host, basis, requested, rebinding, otherReading, redirectedFrom } = destination;
  return {
    step,
    in: destination.in,
    host: mask(host),
    class: destination.class,
    basis,
    requested,
    redirected: redirectedFrom === undefined ? undefined : true,
    rebinding,
    otherHost: otherReading && mask(otherReading.host),
  };
}

function* policyEntry({ decisions, counts, gone }: Replay, mask: Mask): Generator<string> {
  const entryOf = (decision: Decision): object => ({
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
  yield* list(
    'findings',
    analysis.findings,
    ({ id, kind, severity, outcome, step, steps, host, source, payload, exit }) => ({
      id,
      kind,
      severity,
      outcome,
      step,
      steps,
      host,
      source,
      payload,
      exit,
    }),
  );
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
