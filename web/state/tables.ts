import { create } from 'zustand';
import type { TableQuery } from '../worker/tables/table.ts';

export type TableName = 'runs' | 'steps' | 'addresses';

export const FIRST_QUERIES: Record<TableName, TableQuery> = {
  runs: { sort: { id: 'worst', desc: true }, text: '', filter: 'all' },
  steps: { text: '', filter: 'all' },
  addresses: { sort: { id: 'class', desc: true }, text: '', filter: 'all' },
};

/** Kept outside the tables, so that a filter is still there after a look at the graph. */
export const useTableQueries = create(() => FIRST_QUERIES);

export function useTableQuery(name: TableName): [TableQuery, (change: Partial<TableQuery>) => void] {
  const query = useTableQueries((queries) => queries[name]);
  return [query, (change) => useTableQueries.setState({ [name]: { ...query, ...change } })];
}
