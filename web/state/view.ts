import { create } from 'zustand';
import type { Selection } from '../graph/selection.ts';

export const TABS = ['runs', 'graph', 'steps', 'addresses', 'policy'] as const;
export type Tab = (typeof TABS)[number];

export type DialogName = 'search' | 'shortcuts' | 'network' | 'lookUp';

/** What is on screen. One selection is shared by the graph, the tables and the inspector. */
export interface View {
  tab: Tab;
  selection: Selection | undefined;
  chainOnly: boolean;
  allLinks: boolean;
  ambient: boolean;
  secretsShown: boolean;
  textForm: 'tree' | 'raw';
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
  picked: [],
  compared: undefined,
  dialog: undefined,
  reveal: { target: 'selection' },
};

export const useView = create<View>(() => FRESH_VIEW);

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
