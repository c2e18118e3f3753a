import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableQuery } from '../../worker/tables/table.ts';
import styles from './DataTable.module.css';

interface TableToolsProps {
  query: TableQuery;
  filters: { value: string; label: string }[];
  total: number | undefined;
  onChange: (change: Partial<TableQuery>) => void;
  children: ReactNode;
}

export function TableTools({ query, filters, total, onChange, children }: TableToolsProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={styles.tools}>
      <input
        type="search"
        value={query.text}
        placeholder={t('ui.table.filter')}
        aria-label={t('ui.table.filter')}
        spellCheck={false}
        onChange={({ target }) => onChange({ text: target.value })}
      />
      <select
        value={query.filter}
        aria-label={t('ui.table.show')}
        onChange={({ target }) => onChange({ filter: target.value })}
      >
        {filters.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <output>{total === undefined ? t('ui.loading') : t('ui.table.rows', { count: total })}</output>
      {children}
    </div>
  );
}
