import { t } from 'i18next';
import { create } from 'zustand';
import { FIRST_SETUP, type Outcome, type Setup } from '../lab/setup.ts';
import { closeRuns, useLibrary } from './library.ts';
import { openSources, textSource } from './opening.ts';
import { leaveGuide, useTeaching } from './teaching.ts';
import { useView, type View } from './view.ts';
import { ownWorkOf } from './work.ts';

export interface Trial {
  runId: string;
  setup: Setup;
  outcome: Outcome;
}

interface Lab {
  /** As the controls stand, which may be ahead of the latest run. */
  setup: Setup;
  /** The latest run first, then the one before. */
  trials: Trial[];
  /** Runs that are waiting or under way. */
  pending: number;
  error: string | undefined;
}

const KEPT_TRIALS = 2;

export const useLab = create<Lab>(() => ({ setup: FIRST_SETUP, trials: [], pending: 0, error: undefined }));

let runCount = 0;
let queue: Promise<unknown> = Promise.resolve();

export const changeSetup = (changes: Partial<Setup>): void =>
  useLab.setState(({ setup }) => ({ setup: { ...setup, ...changes } }));

/** Runs the set-up as it stands and shows the run. Runs wait their turn, so the last one asked for is the one shown. */
export function runTrial(view?: Partial<View>): Promise<Trial | undefined> {
  const { setup } = useLab.getState();
  useLab.setState(({ pending }) => ({ pending: pending + 1, error: undefined }));
  const trial = queue
    .then(() => runNow(setup, view))
    .catch((error: unknown) => void useLab.setState({ error: String(error) }))
    .finally(() => useLab.setState(({ pending }) => ({ pending: pending - 1 })));
  queue = trial;
  return trial;
}

/** Resolves when no run is under way. */
export const labAtRest = (): Promise<unknown> => queue;

async function runNow(setup: Setup, view: Partial<View> | undefined): Promise<Trial | undefined> {
  const { runLab } = await import('../lab/loop.ts');
  const number = ++runCount;
  const { trace, outcome } = await runLab(setup, { name: t('lab.runName', { number }) });
  const [file] = await openSources([{ ...textSource(`lab-${number}.json`, trace), isTransient: true }], view);
  const runId = file?.runIds[0];
  if (runId === undefined) return undefined;
  const trial = { runId, setup, outcome };
  keepOnly([trial, ...useLab.getState().trials].slice(0, KEPT_TRIALS));
  return trial;
}

/** Older runs are closed, so that they do not bury the user's own. One that has a note stays open. */
function keepOnly(trials: Trial[]): void {
  const dropped = useLab.getState().trials.filter((trial) => !trials.includes(trial));
  useLab.setState({ trials });
  closeRuns(dropped.map(({ runId }) => runId).filter((runId) => ownWorkOf(runId).notes.length === 0));
}

export async function openLab(): Promise<void> {
  useLab.setState({ setup: FIRST_SETUP });
  useTeaching.setState({ guide: 'lab', showsInspector: false, listsLessons: false });
  await runTrial();
}

export function compareTrials(): void {
  const [latest, before] = useLab.getState().trials;
  if (latest && before) useView.setState({ tab: 'runs', compared: [before.runId, latest.runId] });
}

// A guide belongs to its own runs, and steps aside for any other.
useLibrary.subscribe(({ overview }, before) => {
  const { trials, pending } = useLab.getState();
  const { guide } = useTeaching.getState();
  if (overview?.id === before.overview?.id || (overview && pending > 0)) return;
  if (!overview) useLab.setState({ trials: [] });
  const own = [...trials, ...(typeof guide === 'object' ? [guide] : [])];
  if (!own.some(({ runId }) => runId === overview?.id)) leaveGuide();
});

// The lab starts with the whole width for the graph, and brings the inspector when something is picked.
useView.subscribe(({ selection }, before) => {
  const { guide, isPresenting } = useTeaching.getState();
  const isPicked = selection && selection !== before.selection && useLab.getState().pending === 0;
  if (isPicked && guide === 'lab' && !isPresenting) useTeaching.setState({ showsInspector: true });
});
