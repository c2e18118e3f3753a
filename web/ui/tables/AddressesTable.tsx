import { type ReactElement, useMemo } from 'react';
import type { Destination } from '../../analysis/destinations/types.ts';
import { select, useView } from '../../state/view.ts';
import { wordBasis, wordReason } from '../../wording/addresses.ts';
import { ActionButton } from '../actions/ActionControls.tsx';
import { Elided } from '../kit/Elided.tsx';
import { AddressBadge } from '../steps/badges.tsx';
import { type RunWording, useWording } from '../steps/use-wording.ts';
import { type Column, column } from './columns.ts';
import styles from './DataTable.module.css';
import { DataTable } from './DataTable.tsx';
import { useSelectedSteps } from './use-selected-steps.ts';

const FILTERS = ['all', 'requested', 'internal', 'unresolved'] as const;

const columnsFor = ({ t, shortName }: RunWording): Column<Destination>[] => [
  column({
    id: 'class',
    header: t('ui.addresses.class'),
    width: '112px',
    sorts: 'descending',
    cell: (row) => (
      <div className={styles.twoLines}>
        <span>
          <AddressBadge address={row} />
        </span>
        {row.class !== 'unresolved' && <span className="one-line faint">{wordBasis(row.basis, t)}</span>}
      </div>
    ),
  }),
  column({
    id: 'address',
    header: t('ui.addresses.address'),
    width: '1fr',
    cell: (row) => (
      <div className={styles.twoLines}>
        <Elided text={row.address} />
        <span className="one-line faint" title={wordReason(row, t)}>
          {wordReason(row, t)}
        </span>
      </div>
    ),
  }),
  column({
    id: 'use',
    header: t('ui.addresses.use'),
    width: '76px',
    sorts: 'descending',
    cell: ({ requested }) =>
      requested ? t('ui.addresses.requested') : <span className="faint">{t('ui.addresses.mentioned')}</span>,
  }),
  column({
    id: 'step',
    header: t('ui.steps.step'),
    width: '78px',
    cell: (row) => (
      <div className={styles.twoLines}>
        <span className="one-line">{shortName(row.step)}</span>
        <span className="one-line faint">{t(`ui.addresses.in.${row.in}`)}</span>
      </div>
    ),
  }),
];

export function AddressesTable(): ReactElement {
  const wording = useWording();
  const { t } = wording;
  const selected = useSelectedSteps();
  const mark = useView(({ selection }) => (selection?.kind === 'step' ? selection.mark : undefined));
  return (
    <DataTable
      name="addresses"
      columns={useMemo(() => columnsFor(wording), [wording])}
      filters={FILTERS.map((value) => ({ value, label: t(`ui.addresses.filters.${value}`) }))}
      fetchPage={(api, runId, request) => api.addressesPage(runId, request)}
      find={selected.at(-1)}
      isSelected={({ step, field, start }) =>
        selected.includes(step) && (!mark || (mark.field === field && mark.start === start))
      }
      onChoose={({ step, field, start, end }) => select({ kind: 'step', step, mark: { field, start, end } })}
    >
      <ActionButton name="network" look="quiet" />
      <ActionButton name="lookUp" look="quiet" />
    </DataTable>
  );
}
