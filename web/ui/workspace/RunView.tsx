import clsx from 'clsx';
import { type ReactElement, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { useProgress } from '../../state/lesson.ts';
import { useTeaching } from '../../state/teaching.ts';
import { useOverview } from '../../state/use-answer.ts';
import { type Tab, useView } from '../../state/view.ts';
import { Headline } from '../findings/Headline.tsx';
import { Graph } from '../graph/Graph.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { PanelBoundary } from '../kit/PanelBoundary.tsx';
import { LabPanel } from '../lab/LabPanel.tsx';
import { LessonPanel } from '../lessons/LessonPanel.tsx';
import { StageBar } from '../present/StageBar.tsx';
import { ReceivedBar } from '../share/ReceivedBar.tsx';
import { AddressesTable } from '../tables/AddressesTable.tsx';
import { StepsTable } from '../tables/StepsTable.tsx';
import { Columns, OneColumn } from './layouts.tsx';
import { Sidebar } from './Sidebar.tsx';
import styles from './Workspace.module.css';

type RunTab = Exclude<Tab, 'runs'>;

/** On a projector of 720 lines. */
const STEPS_THAT_FIT_LARGE = 5;
const NARROW = matchMedia('(width < 860px)');

function watchWidth(onChange: () => void): () => void {
  NARROW.addEventListener('change', onChange);
  return () => NARROW.removeEventListener('change', onChange);
}

/** One run: its findings or a guide, its graph or a table, and the inspector. */
export function RunView({ tab }: { tab: RunTab }): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const selection = useView((view) => view.selection);
  const { guide, isPresenting, showsInspector } = useTeaching();
  const isNarrow = useSyncExternalStore(watchWidth, () => NARROW.matches);
  const Layout = isNarrow ? OneColumn : Columns;
  const isTeaching = guide !== undefined || isPresenting;
  const shownGuide = tab === 'policy' ? undefined : guide;

  const side = (
    <PanelBoundary resetKey={id}>
      <div className={clsx(styles.pane, styles.enlarged)}>
        {shownGuide === 'lab' ? <LabPanel /> : shownGuide ? <LessonPanel {...shownGuide} /> : <Sidebar />}
      </div>
    </PanelBoundary>
  );
  const inspector = (
    <PanelBoundary resetKey={selection}>
      <div className={clsx(styles.pane, styles.enlarged)}>
        <Inspector key={id} />
      </div>
    </PanelBoundary>
  );
  return (
    <main className={styles.run}>
      {!isTeaching && <ReceivedBar />}
      {!isTeaching && <Headline />}
      <Layout
        side={isPresenting && !guide ? undefined : side}
        sideName={t(guide === 'lab' ? 'lab.title' : guide ? 'lessons.lesson' : 'ui.findings.title')}
        centre={<Centre tab={tab} />}
        inspector={!isTeaching || showsInspector || (isNarrow && guide) ? inspector : undefined}
        isGuided={guide !== undefined}
        isLarge={isPresenting}
      />
    </main>
  );
}

function Centre({ tab }: { tab: RunTab }): ReactElement {
  const { id, stepKinds } = useOverview();
  const { guide, isPresenting } = useTeaching();
  const index = useProgress(({ page }) => page);
  const page = typeof guide === 'object' ? guide.lesson.pages[index] : undefined;
  // In a lesson the headline would answer the question, except where it reports on the learner's own run.
  const hasHeadline = page ? page.question?.kind === 'lab' && !isPresenting : guide !== undefined || isPresenting;
  const isLarge = isPresenting || (guide !== undefined && stepKinds.length <= STEPS_THAT_FIT_LARGE);
  return (
    <div className={styles.centre}>
      <div className={styles.enlarged}>{hasHeadline && <Headline />}</div>
      <PanelBoundary resetKey={`${id} ${tab}`}>
        {tab === 'steps' && <StepsTable key={id} />}
        {tab === 'addresses' && <AddressesTable key={id} />}
        {(tab === 'graph' || tab === 'policy') && <Graph key={`${id} ${isPresenting}`} large={isLarge} />}
      </PanelBoundary>
      <div className={styles.enlarged}>
        <PanelBoundary resetKey={id}>
          <StageBar />
        </PanelBoundary>
      </div>
    </div>
  );
}
