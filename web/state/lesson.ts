import * as v from 'valibot';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Selection } from '../graph/selection.ts';
import { FIRST_SETUP } from '../lab/setup.ts';
import { type Mark, markClick, markTrial } from '../lessons/marking.ts';
import type { Lesson, Page } from '../lessons/schema.ts';
import { index } from '../trace/schemas.ts';
import { STEP_KINDS } from '../wording/wording.ts';
import { labAtRest, runTrial, useLab } from './lab.ts';
import { showRun, useLibrary } from './library.ts';
import { startReplay } from './replay.ts';
import { type OpenLesson, type Teaching, useTeaching } from './teaching.ts';
import { revealStep, useView } from './view.ts';

interface Progress {
  /** The lesson's own run, which tells it from others. */
  runId: string | undefined;
  page: number;
  /** The mark of the latest answer on this page. */
  mark: Mark | undefined;
  /** The pages whose question has been answered rightly. */
  solved: number[];
  /** While a page is being set up, what it selects is no answer. */
  isTurning: boolean;
}

const START: Progress = { runId: undefined, page: 0, mark: undefined, solved: [], isTurning: false };

const KEPT = v.fallback(v.optional(v.object({ runId: v.string(), page: index, solved: v.array(index) })), undefined);

/** Kept by the tab, so that a reload loses nobody's place in a workshop. */
export const useProgress = create<Progress>()(
  persist(() => START, {
    name: 'throughline.lesson',
    storage: createJSONStorage(() => sessionStorage),
    merge: (kept) => ({ ...START, ...v.parse(KEPT, kept) }),
  }),
);

function openLesson(): OpenLesson | undefined {
  const { guide } = useTeaching.getState();
  return typeof guide === 'object' ? guide : undefined;
}

const currentPage = (): Page | undefined => openLesson()?.lesson.pages[useProgress.getState().page];

function selectionOf({ select }: Page): Selection | undefined {
  if (typeof select === 'number') return { kind: 'step', step: select };
  return select && { kind: 'link', from: select[0], to: select[1] };
}

/** How a run ends is what a lesson asks about, and a projector has no room for all of it. */
function revealLastCall(): void {
  const last = useLibrary.getState().overview?.stepKinds.lastIndexOf(STEP_KINDS.indexOf('call')) ?? -1;
  if (last >= 0) revealStep(last);
}

export async function turnTo(number: number): Promise<void> {
  const open = openLesson();
  const page = open?.lesson.pages[number];
  if (!open || !page) return;
  useProgress.setState({ page: number, mark: undefined, isTurning: true });
  useTeaching.setState({ showsInspector: page.inspect ?? false });
  const view = { selection: selectionOf(page), ...(page.replay && { upTo: 0, upToPhase: 'asked' as const }) };
  if (page.lab) useLab.setState({ setup: { ...FIRST_SETUP, ...page.lab } });
  await (page.lab ? runTrial(view) : labAtRest().then(() => showRun(open.runId, view)));
  if (currentPage() !== page) return;
  if (page.replay) startReplay();
  else if (page.select === undefined) revealLastCall();
  useProgress.setState({ isTurning: false });
}

export function resetLesson(): void {
  useProgress.setState({ ...START, runId: openLesson()?.runId });
  void turnTo(0);
}

function resumeLesson(): void {
  const { runId, page } = useProgress.getState();
  const open = openLesson();
  if (open && open.runId === runId && page < open.lesson.pages.length) void turnTo(page);
  else resetLesson();
}

function note(mark: Mark): void {
  useProgress.setState(({ page, solved }) => ({
    mark,
    solved: mark.isRight ? [...new Set([...solved, page])] : solved,
  }));
}

/** Runs the lab as the learner has set it, and marks the run if the page asks a question about it. */
export async function tryInLesson(): Promise<void> {
  const page = currentPage();
  const trial = await runTrial({ selection: undefined });
  revealLastCall();
  if (trial && page === currentPage() && page?.question?.kind === 'lab') {
    note(markTrial(page.question, trial.setup, trial.outcome));
  }
}

useView.subscribe(({ selection }, before) => {
  const question = currentPage()?.question;
  const { isTurning, mark } = useProgress.getState();
  if (question?.kind !== 'click' || isTurning || mark?.isRight || selection === before.selection) return;
  if (selection?.kind === 'step') note(markClick(question, selection.step));
});

const lessonOf = ({ guide }: Teaching): Lesson | undefined => (typeof guide === 'object' ? guide.lesson : undefined);

useTeaching.subscribe((now, before) => lessonOf(now) !== lessonOf(before) && resumeLesson());
// A lesson can arrive before this module does.
if (openLesson()) resumeLesson();
