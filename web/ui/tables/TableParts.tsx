// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot lay out virtual rows
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active row
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys for its rows
import { FlexRender, type Header, type Row, type RowData } from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { FEATURES } from './columns.ts';
import styles from './DataTable.module.css';

export const HEAD_HEIGHT = 32;
export const ROW_HEIGHT = 48;

export function HeadRow<Data extends RowData>({ headers }: { headers: Header<typeof FEATURES, Data>[] }): ReactElement {
  return (
    <div className={styles.head} style={{ height: HEAD_HEIGHT }} role="row" aria-rowindex={1}>
      {headers.map((header) => {
        const { column } = header;
        const sorted = column.getIsSorted();
        return (
          <div key={header.id} role="columnheader" aria-sort={sorted ? `${sorted}ending` : undefined}>
            <button type="button" disabled={!column.getCanSort()} onClick={column.getToggleSortingHandler()}>
              <FlexRender header={header} />
              {sorted && (sorted === 'asc' ? <ArrowUp /> : <ArrowDown />)}
            </button>
          </div>
        );
      })}
    </div>
  );
}

/** Scrolling renders every row again, and most of the cost would be in the cells. */
const Cells = memo(
  ({ render }: { render: () => ReactNode; edition: object }) => render(),
  (before, after) => before.edition === after.edition,
);

interface BodyRowProps<Data extends RowData> {
  id: string;
  row: Row<typeof FEATURES, Data>;
  index: number;
  top: number;
  /** Another object whenever the row at an index may have changed. */
  edition: object;
  isSelected: boolean;
  isActive: boolean;
  onClick: () => void;
}

export function BodyRow<Data extends RowData>({
  row,
  index,
  top,
  edition,
  isSelected,
  isActive,
  ...rest
}: BodyRowProps<Data>): ReactElement {
  return (
    <div
      className={styles.row}
      style={{ height: ROW_HEIGHT, top }}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      data-active={isActive || undefined}
      {...rest}
    >
      <Cells
        edition={edition}
        render={() =>
          row.getAllCells().map((cell) => (
            <div key={cell.column.id} role="gridcell">
              <FlexRender cell={cell} />
            </div>
          ))
        }
      />
    </div>
  );
}
