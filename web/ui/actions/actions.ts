import type { TFunction } from 'i18next';
import { FolderOpen, Globe, Keyboard, List, Network, Search, Upload, X } from 'lucide-react';
import type { en } from '../../locales/en/index.ts';
import { closeAll, countRuns, useLibrary } from '../../state/library.ts';
import { followOrigin, followUse, moveFinding, moveStep } from '../../state/moving.ts';
import { isRunSealed } from '../../state/received.ts';
import { openDialog, selectInPlace, showTab, useView, type View } from '../../state/view.ts';
import { NOTE_ACTIONS } from '../notes/actions.ts';
import { chooseFiles, chooseFolder } from '../opening/sources.ts';
import { TEACHING_ACTIONS } from '../present/actions.ts';
import type { Action } from './action.ts';

const hasSelection = ({ selection }: View): boolean => selection !== undefined;

function toggle(key: 'chainOnly' | 'allLinks' | 'ambient' | 'secretsShown'): Pick<Action, 'isOn' | 'run'> {
  return {
    isOn: (view) => view[key],
    run: () =>
      useView.setState((view) => ({
        [key]: !view[key],
        ...(key === 'chainOnly' && { reveal: { target: 'selection' } }),
      })),
  };
}

const OWN_ACTIONS: Record<keyof typeof en.ui.actions, Action> = {
  nextStep: { keys: ['j', 'ArrowDown'], run: () => moveStep(1) },
  previousStep: { keys: ['k', 'ArrowUp'], run: () => moveStep(-1) },
  firstStep: { keys: ['Home'], run: () => moveStep(Number.NEGATIVE_INFINITY) },
  lastStep: { keys: ['End'], run: () => moveStep(Number.POSITIVE_INFINITY) },
  followOrigin: { keys: ['h', 'ArrowLeft'], run: followOrigin },
  followUse: { keys: ['l', 'ArrowRight'], run: followUse },
  nextFinding: { keys: ['f'], run: () => moveFinding(1) },
  previousFinding: { keys: ['F'], run: () => moveFinding(-1) },
  clearSelection: { keys: ['Escape'], icon: X, isAvailable: hasSelection, run: () => selectInPlace(undefined) },

  chainOnly: { keys: ['c'], isAvailable: hasSelection, ...toggle('chainOnly') },
  allLinks: { keys: ['a'], ...toggle('allLinks') },
  ambient: toggle('ambient'),
  showSecrets: toggle('secretsShown'),

  showGraph: { keys: ['1'], run: () => showTab('graph') },
  showSteps: { keys: ['2'], run: () => showTab('steps') },
  showAddresses: { keys: ['3'], run: () => showTab('addresses') },
  showPolicy: { keys: ['4'], run: () => showTab('policy') },
  showRuns: {
    keys: ['0'],
    icon: List,
    isAvailable: () => countRuns(useLibrary.getState()) > 1,
    run: () => showTab('runs'),
  },

  search: { keys: ['/'], icon: Search, run: () => openDialog('search') },
  openFiles: { keys: ['o'], icon: Upload, run: chooseFiles },
  openFolder: { icon: FolderOpen, run: chooseFolder },
  closeAll: { icon: X, run: closeAll },
  network: { icon: Network, isAvailable: () => !isRunSealed(), run: () => openDialog('network') },
  lookUp: { icon: Globe, isAvailable: () => !isRunSealed(), run: () => openDialog('lookUp') },
  shortcuts: { keys: ['?'], icon: Keyboard, run: () => openDialog('shortcuts') },
};

const ALL_ACTIONS = { ...OWN_ACTIONS, ...NOTE_ACTIONS, ...TEACHING_ACTIONS };

export type ActionName = keyof typeof ALL_ACTIONS;
export const ACTIONS: Record<ActionName, Action> = ALL_ACTIONS;

export const wordAction = (name: ActionName, t: TFunction): string =>
  t(ACTIONS[name].label ?? `ui.actions.${name as keyof typeof OWN_ACTIONS}`);
