import { type ColumnDef, metaHelper, type RowData, rowSortingFeature, tableFeatures } from '@tanstack/react-table';
import type { ReactNode } from 'react';

export const FEATURES = tableFeatures({ rowSortingFeature, columnMeta: metaHelper<{ width: string }>() });

export type Column<Row extends RowData> = ColumnDef<typeof FEATURES, Row>;

interface ColumnSpec<Row> {
  /** The worker's table has a sort key of the same name, unless `sorts` is false. */
  id: string;
  header: string;
  /** A CSS grid track. */
  width: string;
  sorts?: 'ascending' | 'descending' | false;
  cell: (row: Row) => ReactNode;
}

export function column<Row extends RowData>({
  id,
  header,
  width,
  sorts = 'ascending',
  cell,
}: ColumnSpec<Row>): Column<Row> {
  return {
    id,
    header,
    accessorFn: (row) => row,
    cell: ({ row }) => cell(row.original),
    enableSorting: sorts !== false,
    sortDescFirst: sorts === 'descending',
    meta: { width },
  };
}
