import type { TFunction } from 'i18next';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isInternal } from '../../analysis/destinations/types.ts';
import { selectStep } from '../../state/view.ts';
import type { StepRow } from '../../worker/tables/steps.ts';
import { Elided } from '../kit/Elided.tsx';
import { AddressBadge, SeverityBadge, StatusBadge } from '../steps/badges.tsx';
import { StepName } from '../steps/StepName.tsx';
import { type Column, column } from './columns.ts';
import styles from './DataTable.module.css';
import { DataTable } from './DataTable.tsx';
import { useSelectedSteps } from './use-selected-steps.ts';

const FILTERS = ['all', 'calls', 'findings', 'outside', 'internal', 'failed'] as const;

function Texts({ row: { text, call } }: { row: StepRow }): ReactElement {
  if (!call) return <span className={styles.clamped}>{text}</span>;
  return (
    <>
      <div className={styles.twoLines}>
        <Elided text={text} />
        <span className="one-line faint">{call.result}</span>
      </div>
      <StatusBadge status={call.status} />
    </>
  );
}

const columnsFor = (t: TFunction): Column<StepRow>[] => [
  column({
    id: 'step',
    header: t('ui.steps.step'),
    width: 'minmax(124px, 1fr)',
    cell: (row) => <StepName gist={row} />,
  }),
  column({ id: 'text', header: t('ui.steps.text'), width: 'minmax(0, 3fr)', cell: (row) => <Texts row={row} /> }),
  column({
    id: 'sources',
    header: t('ui.steps.sources'),
    width: '40px',
    sorts: 'descending',
    cell: ({ sources }) => sources || null,
  }),
  column({
    id: 'address',
    header: t('ui.steps.address'),
    width: '96px',
    sorts: 'descending',
    cell: ({ address }) =>
      address && (address.requested || isInternal(address.class)) && <AddressBadge address={address} />,
  }),
  column({
    id: 'severity',
    header: t('ui.steps.finding'),
    width: '68px',
    sorts: 'descending',
    cell: ({ severity }) => severity && <SeverityBadge severity={severity} />,
  }),
];

export function StepsTable(): ReactElement {
  const { t } = useTranslation();
  const selected = useSelectedSteps();
  return (
    <DataTable
      name="steps"
      columns={useMemo(() => columnsFor(t), [t])}
      filters={FILTERS.map((value) => ({ value, label: t(`ui.steps.filters.${value}`) }))}
      fetchPage={(api, runId, request) => api.stepsPage(runId, request)}
      find={selected.at(-1)}
      isSelected={({ step }) => selected.includes(step)}
      onChoose={({ step }) => selectStep(step)}
    />
  );
}
