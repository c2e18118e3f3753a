import type { Analysis } from '../analysis/analyse.ts';
import type { Finding } from '../analysis/findings/types.ts';
import type { Replay } from '../analysis/policy/types.ts';
import type { Selection } from '../graph/selection.ts';
import type { Page } from '../lessons/schema.ts';
import { readText, writtenFields } from '../trace/fields.ts';
import { type FieldRange, READ_TEXT, type Run } from '../trace/model.ts';
import { isSealed, type ViewDocument } from './document.ts';
import { invalidAt } from './problems.ts';
import type { Target, Work } from './work.ts';

/** What there is to point at in a run. */
class Bounds {
  readonly #run: Run;
  readonly #lengths: (number[] | undefined)[] = [];

  constructor(run: Run) {
    this.#run = run;
  }

  hasSteps = (...steps: (number | undefined)[]): boolean =>
    steps.every((step) => step === undefined || step < this.#run.steps.length);

  hasRange(index: number, { field, start, end }: FieldRange): boolean {
    const step = this.#run.steps[index];
    if (!step || start > end) return false;
    if (field === READ_TEXT) return end <= readText(step).length;
    this.#lengths[index] ??= writtenFields(step).map(({ text }) => text.length);
    return end <= (this.#lengths[index][field] ?? -1);
  }

  hasPlace(place: Target | Selection | undefined): boolean {
    if (place?.kind === 'span') return this.hasRange(place.step, place);
    if (place?.kind === 'link') return this.hasSteps(place.from, place.to);
    if (place?.kind !== 'step') return true;
    return 'mark' in place && place.mark ? this.hasRange(place.step, place.mark) : this.hasSteps(place.step);
  }
}

function check(path: string, holds: boolean): void {
  if (!holds) throw invalidAt(path);
}

function checkEach<Item>(path: string, items: Item[], holds: (item: Item, index: number) => boolean): void {
  const at = items.findIndex((item, index) => !holds(item, index));
  check(`${path}.${at}`, at < 0);
}

/** Every step that a finding speaks of. */
export const stepsNamedBy = ({ step, steps, chain, reason, source, payload, exit }: Finding): number[] =>
  [step, reason?.step, source?.step, payload?.step, exit?.chosenBy]
    .concat(steps, chain.flat())
    .filter((named) => named !== undefined);

function checkAnalysis(analysis: Analysis, { steps }: Run, bounds: Bounds): void {
  const { links, destinations, findings } = analysis;
  check('analysis.outside', analysis.outside.length === steps.length);
  check('analysis.cutOffs', analysis.cutOffs.length === steps.length);
  checkEach('analysis.links', links, ({ from, to, source, target }, index) => {
    const isInOrder = from < to && to >= (links[index - 1]?.to ?? 0);
    return isInOrder && bounds.hasRange(from, { ...source, field: READ_TEXT }) && bounds.hasRange(to, target);
  });
  checkEach('analysis.destinations', destinations, (one, index) => {
    const isInOrder = one.step >= (destinations[index - 1]?.step ?? 0);
    const isWritten = !one.writtenIn || bounds.hasRange(one.writtenIn.step, one.writtenIn);
    return isInOrder && isWritten && bounds.hasRange(one.step, one) && bounds.hasSteps(one.reason.step);
  });
  checkEach('analysis.findings', findings, (finding) => stepsNamedBy(finding).every((step) => bounds.hasSteps(step)));
}

function checkReplay({ decisions, harmlessBlocked }: Replay, { steps }: Run, { hasSteps }: Bounds): void {
  check('replay.decisions', decisions.length === steps.length);
  checkEach('replay.decisions', decisions, (decision, index) => {
    if (!decision) return true;
    const { step, dependsOn, denials } = decision;
    return step === index && hasSteps(dependsOn) && denials.every(({ source }) => hasSteps(source));
  });
  checkEach('replay.harmlessBlocked', harmlessBlocked, (step) => hasSteps(step));
}

function checkWork(path: string, { notes, walkthrough, trust }: Work, bounds: Bounds): void {
  checkEach(`${path}.notes`, notes, ({ target }) => bounds.hasPlace(target));
  checkEach(`${path}.walkthrough`, walkthrough, ({ view }) => bounds.hasPlace(view.selection));
  checkEach(`${path}.trust.steps`, trust.steps, ([step]) => bounds.hasSteps(step));
}

/** A page that runs the lab points into a run that does not exist yet. */
const stepsNamedOn = ({ lab, select, question }: Page): number[] =>
  lab ? [] : [select ?? [], question?.kind === 'click' ? question.steps : []].flat();

/** Refuses a view in which any index or range points outside its run. */
export function checkBounds(document: ViewDocument): void {
  const { run, analysis, replay, omitted, sendersWork, lesson } = document;
  const bounds = new Bounds(run);
  check('analysis', analysis !== undefined || !isSealed(omitted));
  if (analysis) checkAnalysis(analysis, run, bounds);
  if (replay) checkReplay(replay, run, bounds);
  checkWork('work', document.work, bounds);
  if (sendersWork) checkWork('sendersWork', sendersWork, bounds);
  check('view.selection', bounds.hasPlace(document.view?.selection));
  checkEach('omitted.touched', omitted?.touched ?? [], (step) => bounds.hasSteps(step));
  checkEach('lesson.pages', lesson?.pages ?? [], (page) => stepsNamedOn(page).every((step) => bounds.hasSteps(step)));
}
