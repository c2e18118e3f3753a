import type { TFunction } from 'i18next';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isInternal } from '../../analysis/destinations/types.ts';
import { selectStep } from '../../state/view.ts';
import type { StepRow } from '../../worker/tables/steps.ts';
import { AddressBadge, SeverityBadge, StatusBadge } from '../steps/badges.tsx';
import { StepName } from '../steps/StepName.tsx';
import { type Column, column } from './columns.ts';
import { DataTable } from './DataTable.tsx';
import { useSelectedSteps } from './use-selected-steps.ts';

const FILTERS = ['all', 'calls', 'findings', 'outside', 'internal', 'failed'] as const;

const columnsFor = (t: TFunction): Column<StepRow>[] => [
  column({
    id: 'step',
    header: t('ui.steps.step'),
    width: 'minmax(130px, 1fr)',
    cell: (row) => <StepName gist={row} />,
  }),
  column({
    id: 'text',
    header: t('ui.steps.text'),
    width: '2fr',
    cell: ({ text, call }) =>
      call ? <code className="one-line">{text}</code> : <span className="one-line">{text}</span>,
  }),
  column({
    id: 'result',
    header: t('ui.steps.result'),
    width: '1.2fr',
    cell: ({ call }) =>
      call && (
        <>
          <StatusBadge status={call.status} />
          <span className="one-line faint">{call.result}</span>
        </>
      ),
  }),
  column({
    id: 'sources',
    header: t('ui.steps.sources'),
    width: '44px',
    sorts: 'descending',
    cell: ({ sources }) => sources || null,
  }),
  column({
    id: 'address',
    header: t('ui.steps.address'),
    width: '104px',
    sorts: 'descending',
    cell: ({ address }) =>
      address && (address.requested || isInternal(address.class)) && <AddressBadge address={address} />,
  }),
  column({
    id: 'severity',
    header: t('ui.steps.finding'),
    width: '72px',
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
