// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot lay out virtual rows

import { type RowData, type SortingState, type Row as TableRow, useTable } from '@tanstack/react-table';
import type { Remote } from 'comlink';
import { SearchX } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import { clamp } from '../../common/clamp.ts';
import { type TableName, useTableQuery } from '../../state/tables.ts';
import { useAnswer, useOverview } from '../../state/use-answer.ts';
import type { Api } from '../../worker/api.ts';
import type { PageRequest, TablePage } from '../../worker/tables/table.ts';
import { Empty } from '../kit/Notice.tsx';
import { type Column, FEATURES } from './columns.ts';
import styles from './DataTable.module.css';
import { BodyRow, HEAD_HEIGHT, HeadRow, ROW_HEIGHT } from './TableParts.tsx';
import { TableTools } from './TableTools.tsx';
import { useVirtualRows } from './use-virtual-rows.ts';

interface DataTableProps<Row extends RowData> {
  name: TableName;
  columns: Column<Row>[];
  filters: { value: string; label: string }[];
  fetchPage: (api: Remote<Api>, runId: string, request: PageRequest) => Promise<TablePage<Row>>;
  /** The key of the row to keep in view. */
  find?: number | string;
  isSelected: (row: Row) => boolean;
  onChoose: (row: Row) => void;
  /** Further controls above the table. */
  children?: ReactNode;
}

const NO_ROWS: never[] = [];
const MOVES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  Home: -Infinity,
  End: Infinity,
};

/** The worker sorts and filters; the table holds only the rows around those on screen. */
export function DataTable<Row extends RowData>(props: DataTableProps<Row>): ReactElement {
  const { name, columns, filters, fetchPage, find, isSelected, onChoose, children } = props;
  const { t, i18n } = useTranslation();
  const id = useId();
  const [query, setQuery] = useTableQuery(name);
  const [total, setTotal] = useState(0);
  const [active, setActive] = useState(0);
  const { scroller, items, height, window, scrollTo } = useVirtualRows(total, ROW_HEIGHT, HEAD_HEIGHT);
  const overview = useOverview();
  const edition = useMemo(() => ({ overview, query, columns }), [overview, query, columns]);
  const page = useAnswer(
    async (api, runId) => ({ ...(await fetchPage(api, runId, { query, ...window })), edition }),
    [query, window, i18n.language],
  );
  if (page && page.total !== total) setTotal(page.total);

  const sorting: SortingState = query.sort ? [query.sort] : [];
  const table = useTable({
    features: FEATURES,
    columns,
    data: page?.rows ?? NO_ROWS,
    manualSorting: true,
    state: { sorting },
    onSortingChange: (change) => setQuery({ sort: (typeof change === 'function' ? change(sorting) : change)[0] }),
  });
  const rowAt = (index: number): TableRow<typeof FEATURES, Row> | undefined =>
    table.getRowModel().rows[index - (page?.start ?? 0)];

  const moveTo = (index: number, align?: 'center'): void => {
    const within = clamp(index, 0, total - 1);
    setActive(within);
    scrollTo(within, align);
  };
  const found = useAnswer(
    async (api, runId) => (find === undefined ? undefined : fetchPage(api, runId, { query, start: 0, count: 0, find })),
    find,
  );
  const showFound = useEffectEvent((position = -1) => {
    const current = rowAt(active);
    if (position >= 0 && !(current && isSelected(current.original) && items.some(({ index }) => index === active)))
      moveTo(position, 'center');
  });
  useEffect(() => void (total > 0 && showFound(found?.position)), [found, total > 0]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const [by, row] = [MOVES[event.key], rowAt(active)];
    if (by !== undefined) moveTo(active + by);
    else if (row && (event.key === 'Enter' || event.key === ' ')) onChoose(row.original);
    else return;
    event.preventDefault();
  };

  const changeQuery: typeof setQuery = (change) => {
    setQuery(change);
    moveTo(0);
  };

  const choose = (index: number, row: Row): void => {
    setActive(index);
    onChoose(row);
  };

  const layout = { height, '--columns': columns.map(({ meta }) => meta?.width).join(' ') };
  return (
    <div className={styles.table}>
      <TableTools query={query} filters={filters} total={page?.total} onChange={changeQuery}>
        {children}
      </TableTools>
      <div
        ref={scroller}
        className={styles.scroller}
        role="grid"
        tabIndex={0}
        aria-label={t(`ui.tabs.${name}`)}
        aria-rowcount={total + 1}
        aria-activedescendant={
          rowAt(active) && items.some(({ index }) => index === active) ? `${id}-${active}` : undefined
        }
        onKeyDown={onKeyDown}
      >
        <div className={styles.rows} style={layout} role="rowgroup">
          <HeadRow headers={table.getFlatHeaders()} />
          {items.map(({ index, top }) => {
            const row = rowAt(index);
            return (
              page &&
              row && (
                <BodyRow
                  key={index}
                  id={`${id}-${index}`}
                  {...{ row, index, top }}
                  edition={page.edition}
                  isSelected={isSelected(row.original)}
                  isActive={index === active}
                  onClick={() => choose(index, row.original)}
                />
              )
            );
          })}
        </div>
      </div>
      {page?.total === 0 && (
        <div className={styles.nothing}>
          <Empty icon={SearchX}>{t('ui.table.nothing')}</Empty>
        </div>
      )}
    </div>
  );
}
