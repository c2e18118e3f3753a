import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fileOf, useLibrary } from '../../state/library.ts';
import { useOverview } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';
import { FindingsList } from '../findings/FindingsList.tsx';
import { SavingStatus } from '../keeping/SavingStatus.tsx';
import { NotesList } from '../notes/NotesList.tsx';
import { SendersChanges } from '../notes/SendersChanges.tsx';
import { FileProblems } from '../opening/FileProblems.tsx';
import { PolicyPanel } from '../policy/PolicyPanel.tsx';
import styles from './Workspace.module.css';

export function Sidebar(): ReactElement {
  const { t } = useTranslation();
  const isPolicy = useView(({ tab }) => tab === 'policy');
  const { id } = useOverview();
  return (
    <aside
      className={styles.sidebar}
      aria-label={t(isPolicy ? 'ui.tabs.policy' : 'ui.findings.title')}
      data-keeps-arrows
    >
      <div className={styles.sidebarBody}>
        {!isPolicy && <SendersChanges />}
        {isPolicy ? <PolicyPanel key={id} /> : <FindingsList />}
      </div>
      {!isPolicy && <NotesList key={id} />}
      <div className={styles.about}>
        {!isPolicy && <AboutRun />}
        <SavingStatus />
      </div>
    </aside>
  );
}

function AboutRun(): ReactElement {
  const { t } = useTranslation();
  const { id, fileName, format, calls, links } = useOverview();
  const file = useLibrary((library) => fileOf(id, library));
  const isCutOff = file?.warnings.some(({ code }) => code === 'cut-off' || code === 'damaged-lines');
  return (
    <>
      {file && file.warnings.length > 0 && (
        <details open={isCutOff}>
          <summary>{t('ui.about.skipped')}</summary>
          <FileProblems files={[file]} />
        </details>
      )}
      <p className="one-line" title={fileName}>
        {fileName}
      </p>
      <p>{[t('ui.about.calls', { count: calls }), t('ui.about.links', { count: links }), format].join(' · ')}</p>
    </>
  );
}
