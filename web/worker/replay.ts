import type { Analysis } from '../analysis/analyse.ts';
import { READ_TEXT, type Run, type Step } from '../trace/model.ts';

/** A point in a replay: the latest step, and whether its result is back. */
export interface Moment {
  step: number;
  phase: 'asked' | 'answered';
}

/** The run and its analysis as far as a moment. Every panel is built from these, so none can give away what follows. */
export function asOf(run: Run, analysis: Analysis, moment: Moment | undefined): { run: Run; analysis: Analysis } {
  if (!moment) return { run, analysis };
  const count = moment.step + 1;
  const waiting = moment.phase === 'asked' && run.steps[moment.step]?.kind === 'call' ? moment.step : count;
  const unanswered = (step: Step): Step =>
    step.kind === 'call'
      ? { ...step, observation: undefined, status: 'no-result', durationMs: undefined, raw: undefined }
      : step;
  return {
    run: {
      ...run,
      steps: run.steps.slice(0, count).map((step, index) => (index === waiting ? unanswered(step) : step)),
    },
    analysis: {
      ...analysis,
      links: analysis.links.filter(({ to }) => to < count),
      destinations: analysis.destinations.filter(({ step, field }) => step < (field === READ_TEXT ? waiting : count)),
      cutOffs: analysis.cutOffs.slice(0, count).fill(undefined, waiting),
      outside: analysis.outside.slice(0, count).fill(false, waiting),
      findings: analysis.findings.filter(({ steps }) => steps.every((step) => step < waiting)),
    },
  };
}
