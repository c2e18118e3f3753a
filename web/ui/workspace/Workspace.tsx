import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useOverview } from '../../state/use-answer.ts';
import { type DialogName, type Tab, useView } from '../../state/view.ts';
import { ShortcutsDialog } from '../actions/ShortcutsDialog.tsx';
import { useShortcuts } from '../actions/use-shortcuts.ts';
import { Headline } from '../findings/Headline.tsx';
import { Graph } from '../graph/Graph.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';
import { LookUpDialog } from '../network/LookUpDialog.tsx';
import { NetworkDialog } from '../network/NetworkDialog.tsx';
import { RunsView } from '../runs/RunsView.tsx';
import { SearchDialog } from '../search/SearchDialog.tsx';
import { AddressesTable } from '../tables/AddressesTable.tsx';
import { StepsTable } from '../tables/StepsTable.tsx';
import { Header } from './Header.tsx';
import { Sidebar } from './Sidebar.tsx';
import styles from './Workspace.module.css';

type RunTab = Exclude<Tab, 'runs'>;

const CENTRES: Record<RunTab, () => ReactElement> = {
  graph: Graph,
  policy: Graph,
  steps: StepsTable,
  addresses: AddressesTable,
};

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
  useShortcuts();
  return (
    <div className={styles.workspace}>
      <title>{`${name} · Throughline`}</title>
      <Header />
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

function RunView({ tab }: { tab: RunTab }): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const selection = useView((view) => view.selection);
  const Centre = CENTRES[tab];
  return (
    <main className={styles.run}>
      <Headline />
      <Group className={styles.panels}>
        <Panel defaultSize="20%" minSize={200} maxSize={420} collapsible>
          <PanelBoundary resetKey={id}>
            <Sidebar />
          </PanelBoundary>
        </Panel>
        <Separator className={styles.separator} aria-label={t('ui.resize')} />
        <Panel minSize={320}>
          <PanelBoundary resetKey={`${id} ${tab}`}>
            <Centre key={id} />
          </PanelBoundary>
        </Panel>
        <Separator className={styles.separator} aria-label={t('ui.resize')} />
        <Panel defaultSize="28%" minSize={280} collapsible>
          <PanelBoundary resetKey={selection}>
            <Inspector key={id} />
          </PanelBoundary>
        </Panel>
      </Group>
    </main>
  );
}
