import type { ReactElement } from 'react';
import { useTeaching } from '../../state/teaching.ts';
import { useOverview } from '../../state/use-answer.ts';
import { type DialogName, useView } from '../../state/view.ts';
import { ShortcutsDialog } from '../actions/ShortcutsDialog.tsx';
import { useShortcuts } from '../actions/use-shortcuts.ts';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';
import { LookUpDialog } from '../network/LookUpDialog.tsx';
import { NetworkDialog } from '../network/NetworkDialog.tsx';
import { RunsView } from '../runs/RunsView.tsx';
import { SearchDialog } from '../search/SearchDialog.tsx';
import { Header } from './Header.tsx';
import { RunView } from './RunView.tsx';
import styles from './Workspace.module.css';

const DIALOGS: Partial<Record<DialogName, () => ReactElement>> = {
  search: SearchDialog,
  shortcuts: ShortcutsDialog,
  network: NetworkDialog,
  lookUp: LookUpDialog,
};

export function Workspace(): ReactElement {
  const { name } = useOverview();
  const tab = useView((view) => view.tab);
  const OpenDialog = useView(({ dialog }) => dialog && DIALOGS[dialog]);
  const isPresenting = useTeaching((teaching) => teaching.isPresenting);
  useShortcuts();
  return (
    <div className={styles.workspace} data-presenting={isPresenting || undefined}>
      <title>{`${name} · Throughline`}</title>
      {(!isPresenting || tab === 'runs') && <Header />}
      {tab === 'runs' ? (
        <main className={styles.fill}>
          <PanelBoundary>
            <RunsView />
          </PanelBoundary>
        </main>
      ) : (
        <RunView tab={tab} />
      )}
      {OpenDialog && <OpenDialog />}
    </div>
  );
}
