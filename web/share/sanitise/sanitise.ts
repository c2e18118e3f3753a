import { provenanceOf } from '../../analysis/links/provenance.ts';
import { replayPolicy } from '../../analysis/policy/replay.ts';
import { innerTool } from '../../analysis/tools.ts';
import type { Step } from '../../trace/model.ts';
import { type AnalysedView, type Bodies, isSealed, type Omitted, type ViewDocument } from '../document.ts';
import type { ShareOptions } from '../options.ts';
import { findHidden, type Hidden, type HiddenThings } from '../redaction/hidden.ts';
import { Redactor } from '../redaction/redactor.ts';
import { createSeeker, type Seeker } from '../redaction/seeker.ts';
import { mapStrings } from '../redaction/strings.ts';
import { sanitiseAnalysis, sanitiseReplay } from './analysis.ts';
import { anchorsOf } from './anchors.ts';
import { Places } from './places.ts';
import { stepsInChain } from './scope.ts';
import { type Plan, StepCopier } from './steps.ts';
import { type Sent, sanitiseView, sanitiseWork } from './work.ts';

export interface Sanitised {
  document: AnalysedView & { omitted: Omitted };
  places: Places;
  hidden: HiddenThings;
  /** Of what is hidden, all that would have been sent. */
  standIns: Map<Hidden, string>;
  seek: Seeker;
}

const LESS_AND_LESS: Bodies[] = ['whole', 'excerpts', 'none'];

/** A new view that holds only what the options let out. The source is not changed. */
export function sanitise(source: AnalysedView, options: ShareOptions): Sanitised {
  const { run, analysis, work, view, fileName, lesson, omitted: before } = source;
  const kept = options.scope === 'chain' ? stepsInChain(analysis, view?.selection) : [...run.steps.keys()];
  const isWholeRun = kept.length === run.steps.length;
  const places = new Places(kept);
  const hidden = findHidden(source, options);
  const seek = createSeeker(hidden);
  const redactor = new Redactor(seek, before?.hidden);
  const cutsFurther = LESS_AND_LESS.indexOf(options.bodies) > LESS_AND_LESS.indexOf(before?.bodies ?? 'whole');
  const plan: Plan = {
    redactor,
    places,
    anchors: anchorsOf(analysis, work, view, places),
    bodies: cutsFurther ? options.bodies : 'whole',
    answers: hidden.answers,
  };

  const { steps, touched } = copySteps(source, kept, plan);
  const sent = { ...plan, ...(isWholeRun ? EVERYTHING : contentsOf(source, kept, places)) };
  const document: Sanitised['document'] = {
    fileName: fileName && redactor.hide(fileName),
    omitted: {
      steps: (before?.steps ?? 0) + run.steps.length - kept.length,
      bodies: cutsFurther ? options.bodies : (before?.bodies ?? 'whole'),
      hidden: redactor.counts,
      touched,
      network: before?.network || analysis.destinations.some(({ basis }) => basis === 'hosts'),
    },
    view: view && sanitiseView(view, sent),
    run: { name: redactor.hide(run.name), format: redactor.hide(run.format), steps },
    analysis: sanitiseAnalysis(analysis, plan),
    work: sanitiseWork(work, sent),
    lesson: isWholeRun ? mapStrings(lesson, redactor.hide) : undefined,
  };
  if (isSealed(document.omitted)) Object.assign(document, resultsToStore(source, document, kept, plan));
  return { document, places, hidden, standIns: redactor.standIns, seek };
}

function copySteps({ run, omitted }: AnalysedView, kept: number[], plan: Plan): { steps: Step[]; touched: number[] } {
  const touchedBefore = new Set(omitted?.touched);
  const touched: number[] = [];
  const steps = kept.map((old, index) => {
    const copier = new StepCopier(old, plan);
    const copy = copier.copy(run.steps[old] as Step);
    if (copier.isTouched || touchedBefore.has(old)) touched.push(index);
    return copy;
  });
  return { steps, touched };
}

type Contents = Pick<Sent, 'hasFinding' | 'hasTool' | 'hasHost'>;
const EVERYTHING: Contents = { hasFinding: () => true, hasTool: () => true, hasHost: () => true };

function contentsOf({ run, analysis }: AnalysedView, kept: number[], { has }: Places): Contents {
  const ids = new Set(analysis.findings.filter(({ step }) => has(step)).map(({ id }) => id));
  const hosts = new Set(analysis.destinations.filter(({ step }) => has(step)).map(({ host }) => host));
  const calls = kept.map((index) => run.steps[index]).filter((step) => step?.kind === 'call');
  const tools = new Set(calls.flatMap(({ tool, args }) => [tool, innerTool(tool, args)]));
  return { hasFinding: (id) => ids.has(id), hasTool: (name) => tools.has(name), hasHost: (name) => hosts.has(name) };
}

/** What the app works out on demand from the whole text, and so must come with a view that lacks some of it. */
function resultsToStore(
  source: AnalysedView,
  { analysis: { findings } }: AnalysedView,
  kept: number[],
  plan: Plan,
): Pick<ViewDocument, 'replay' | 'provenance'> {
  const { run, analysis, work, omitted, provenance } = source;
  const replay = isSealed(omitted) ? source.replay : work.policy && replayPolicy(run, analysis, work.policy);
  const hasLostSteps = provenance !== undefined || kept.length < run.steps.length;
  return {
    replay: replay && sanitiseReplay(replay, new Set(findings.map(({ id }) => id)), plan),
    provenance: hasLostSteps
      ? kept.map((step) => provenance?.[step] ?? provenanceOf(run, analysis.links, step))
      : undefined,
  };
}
