import { create } from 'zustand';
import type { Selection } from '../graph/selection.ts';
import type { SharedView } from '../share/work.ts';

export const TABS = ['runs', 'graph', 'steps', 'addresses', 'policy'] as const;
export type Tab = (typeof TABS)[number];

export type DialogName = 'search' | 'shortcuts' | 'network' | 'lookUp' | 'share';

/** What is on screen. One selection is shared by the graph, the tables and the inspector. */
export interface View {
  tab: Tab;
  selection: Selection | undefined;
  chainOnly: boolean;
  allLinks: boolean;
  ambient: boolean;
  secretsShown: boolean;
  textForm: 'tree' | 'raw';
  /** Steps after this one are hidden. */
  upTo: number | undefined;
  /** `asked` also hides the result of step `upTo`. */
  upToPhase: 'asked' | 'answered';
  /** The runs ticked for comparing. */
  picked: string[];
  /** Two runs side by side, in the Runs tab. */
  compared: [before: string, after: string] | undefined;
  dialog: DialogName | undefined;
  /** The latest request to bring something on screen. Each request is a new object. */
  reveal: { target: number | 'selection' };
}

export const FRESH_VIEW: View = {
  tab: 'graph',
  selection: undefined,
  chainOnly: false,
  allLinks: false,
  ambient: false,
  secretsShown: false,
  textForm: 'tree',
  upTo: undefined,
  upToPhase: 'answered',
  picked: [],
  compared: undefined,
  dialog: undefined,
  reveal: { target: 'selection' },
};

/** What becomes of each part of the view. What is shared is also saved. */
const FATES: { [Key in keyof View]: Key extends keyof SharedView ? 'shared' : 'neither' } = {
  tab: 'shared',
  selection: 'shared',
  chainOnly: 'shared',
  allLinks: 'shared',
  ambient: 'shared',
  textForm: 'shared',
  secretsShown: 'neither',
  upTo: 'neither',
  upToPhase: 'neither',
  picked: 'neither',
  compared: 'neither',
  dialog: 'neither',
  reveal: 'neither',
};

export const useView = create<View>(() => FRESH_VIEW);

/** The part of the view that is saved and shared. The list of runs belongs to no one run, so it gives way to the graph. */
export function sharedViewOf(view: View = useView.getState()): SharedView {
  const shared = Object.entries(view).filter(([key]) => FATES[key as keyof View] === 'shared');
  return { ...(Object.fromEntries(shared) as SharedView), tab: view.tab === 'runs' ? 'graph' : view.tab };
}

export function showView(view: Partial<View>): void {
  useView.setState({ selection: undefined, ...view, compared: undefined, reveal: { target: 'selection' } });
}

/** Selects something that the user is already looking at. */
export function selectInPlace(selection: Selection | undefined): void {
  useView.setState(({ chainOnly }) => ({ selection, chainOnly: chainOnly && selection !== undefined }));
}

export function select(selection: Selection, target: number | 'selection' = 'selection'): void {
  useView.setState({ selection, reveal: { target } });
}

export const selectStep = (step: number): void => select({ kind: 'step', step });
export const revealStep = (step: number): void => useView.setState({ reveal: { target: step } });
export const showTab = (tab: Tab): void =>
  useView.setState({ tab, compared: undefined, reveal: { target: 'selection' } });
export const openDialog = (dialog: DialogName): void => useView.setState({ dialog });
export const closeDialog = (): void => useView.setState({ dialog: undefined });
