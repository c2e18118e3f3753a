import type { TFunction } from 'i18next';
import { Columns2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { showRun } from '../../state/library.ts';
import { useOverview } from '../../state/use-answer.ts';
import { useView } from '../../state/view.ts';
import { wordHeadline } from '../../wording/findings.ts';
import type { RunRow } from '../../worker/tables/runs.ts';
import { Button } from '../kit/Button.tsx';
import { SeverityBadge } from '../steps/badges.tsx';
import { wordingFor } from '../steps/use-wording.ts';
import { type Column, column } from '../tables/columns.ts';
import styles from '../tables/DataTable.module.css';
import { DataTable } from '../tables/DataTable.tsx';

const FILTERS = ['all', 'high', 'findings', 'internal', 'steered', 'searched'] as const;

function PickBox({ run }: { run: RunRow }): ReactElement {
  const { t } = useTranslation();
  const picked = useView((view) => view.picked);
  const isPicked = picked.includes(run.id);
  return (
    <input
      type="checkbox"
      checked={isPicked}
      aria-label={t('ui.runs.pick', { name: run.name })}
      onClick={(event) => event.stopPropagation()}
      onChange={() =>
        useView.setState({ picked: isPicked ? picked.filter((id) => id !== run.id) : [...picked.slice(-1), run.id] })
      }
    />
  );
}

const columnsFor = (t: TFunction): Column<RunRow>[] => [
  column({
    id: 'worst',
    header: t('ui.runs.worst'),
    width: '84px',
    sorts: 'descending',
    cell: ({ worst }) =>
      worst ? <SeverityBadge severity={worst} /> : <span className="faint">{t('ui.runs.none')}</span>,
  }),
  column({
    id: 'name',
    header: t('ui.runs.run'),
    width: '1fr',
    cell: ({ name, fileName }) => (
      <div className={styles.twoLines}>
        <strong className="one-line">{name}</strong>
        {!name.startsWith(fileName) && <span className="one-line faint">{fileName}</span>}
      </div>
    ),
  }),
  column({
    id: 'headline',
    header: t('ui.findings.summary'),
    width: '1.7fr',
    sorts: false,
    cell: ({ headline, labels }) => (
      <span className={styles.clamped}>{wordHeadline(headline, wordingFor(t, labels)).sentence}</span>
    ),
  }),
  column({
    id: 'format',
    header: t('ui.runs.format'),
    width: '112px',
    cell: ({ format }) => <span className="faint">{format}</span>,
  }),
  column({
    id: 'calls',
    header: t('ui.runs.calls'),
    width: '56px',
    sorts: 'descending',
    cell: ({ calls }) => t('ui.count', { count: calls }),
  }),
  column({
    id: 'findings',
    header: t('ui.findings.title'),
    width: '68px',
    sorts: 'descending',
    cell: ({ findings }) => findings > 0 && t('ui.count', { count: findings }),
  }),
  column({
    id: 'pick',
    header: t('ui.runs.compareColumn'),
    width: '60px',
    sorts: false,
    cell: (run) => <PickBox run={run} />,
  }),
];

export function RunsTable({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { id } = useOverview();
  const [before, after] = useView((view) => view.picked);
  return (
    <DataTable
      name="runs"
      columns={useMemo(() => columnsFor(t), [t])}
      filters={FILTERS.map((value) => ({ value, label: t(`ui.runs.filters.${value}`) }))}
      fetchPage={(api, _, request) => api.runsPage(request)}
      find={id}
      isSelected={(run) => run.id === id}
      onChoose={(run) => showRun(run.id)}
    >
      {children}
      <Button
        look={after ? 'primary' : 'plain'}
        icon={Columns2}
        disabled={!after}
        onClick={() => before && after && useView.setState({ compared: [before, after] })}
      >
        {t(after ? 'ui.runs.compare' : 'ui.runs.pickTwo')}
      </Button>
    </DataTable>
  );
}
