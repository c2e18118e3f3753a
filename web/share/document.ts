import * as v from 'valibot';
import type { Analysis } from '../analysis/analyse.ts';
import type { Replay } from '../analysis/policy/types.ts';
import { toNative } from '../importers/native.ts';
import { LESSON } from '../lessons/schema.ts';
import type { Run } from '../trace/model.ts';
import { index } from '../trace/schemas.ts';
import { ANALYSIS, PROVENANCE, phrase, REPLAY } from './analysis-schema.ts';
import { SHARED_VIEW, WORK } from './work.ts';

export const VIEW_VERSION = 1;
/** The first key of a view, which holds its version. It stays first when a tool sorts the keys. */
export const VIEW_KEY = '$throughlineView';
/** The `format` of a run that cannot be analysed again, so that it is never taken for a trace. */
export const SEALED_FORMAT = 'throughline-view';

export const BODIES = ['excerpts', 'whole', 'none'] as const;
export type Bodies = (typeof BODIES)[number];

/** `answer` is all that an internal address answered, and `internal` is one value from such an answer. */
export const HIDDEN_KINDS = ['secret', 'answer', 'internal', 'email', 'host', 'hidden'] as const;
export type HiddenKind = (typeof HIDDEN_KINDS)[number];

/** What the sender left out. */
const OMITTED = v.object({
  /** How many steps lay outside the chain. */
  steps: v.optional(index, 0),
  bodies: v.optional(v.picklist(BODIES), 'whole'),
  /** How many stand-ins of each kind there are. */
  hidden: v.optional(v.record(v.picklist(HIDDEN_KINDS), index), {}),
  /** The steps that lost some text. */
  touched: v.optional(v.array(index), []),
  /** Some address has its class from what only the sender knows of the network. */
  network: v.optional(v.boolean(), false),
});
export type Omitted = v.InferOutput<typeof OMITTED>;

export const VIEW = v.object({
  /** A full copy, whose `work` is its reader's own if they saved it or say so. */
  copy: v.optional(v.boolean()),
  fileName: v.optional(v.string()),
  /** The format that the run was first read from. */
  format: v.optional(phrase),
  omitted: v.optional(OMITTED),
  view: v.optional(SHARED_VIEW),
  work: v.optional(WORK, {}),
  /** In a full copy of a view that was itself received. */
  sendersWork: v.optional(WORK),
  lesson: v.optional(LESSON),
  /** Anything that the importers read as one run. */
  run: v.nonOptional(v.unknown()),
  /** In a full copy, each step's record in the first file. */
  raw: v.optional(v.array(v.unknown())),
  analysis: v.optional(ANALYSIS),
  replay: v.optional(REPLAY),
  /** For each argument of each step, where its source may be among the steps left out. */
  provenance: v.optional(PROVENANCE),
});

export interface ViewDocument extends Omit<v.InferOutput<typeof VIEW>, 'run' | 'format' | 'raw'> {
  run: Run;
  analysis?: Analysis;
  replay?: Replay;
}

/** A view with its analysis. Before sanitising it holds everything, or all that an earlier sender left of it. */
export interface AnalysedView extends ViewDocument {
  analysis: Analysis;
  /** The runs of its file. A secret that one of them shows may stand in another with no label. */
  runsOfFile?: Run[];
}

/** Whether the view lacks something that its analysis rested on, so that a new analysis could be wrong. */
export const isSealed = (omitted: Omitted | undefined): boolean =>
  omitted !== undefined && (omitted.steps > 0 || omitted.touched.length > 0 || omitted.network);

/** The text of a `.throughline.json` file. */
export function printView({ run, analysis, ...rest }: ViewDocument): string {
  return JSON.stringify({
    [VIEW_KEY]: VIEW_VERSION,
    ...rest,
    format: run.format,
    run: toNative(isSealed(rest.omitted) ? { ...run, format: SEALED_FORMAT } : run),
    raw: rest.copy ? run.steps.map(({ raw }) => raw) : undefined,
    analysis,
  });
}
