import { remember } from '../../common/remember.ts';
import { patternFor } from '../queries/search.ts';

export interface TableQuery {
  sort?: { id: string; desc: boolean };
  text: string;
  /** One of the table's named filters. */
  filter: string;
}

export interface TablePage<Row> {
  total: number;
  start: number;
  rows: Row[];
  /** Where the row that was asked after stands. */
  position?: number;
}

export interface PageRequest {
  query: TableQuery;
  start: number;
  count: number;
  /** The key of a row whose position is wanted. */
  find?: number | string;
}

export interface TableSource<Item, Row> {
  items: Item[];
  keyOf: (item: Item) => number | string;
  sortKeys: Record<string, (item: Item) => number | string>;
  filters: Record<string, (item: Item) => boolean>;
  matches: (item: Item, pattern: RegExp) => boolean;
  rowOf: (item: Item) => Row;
}

/** Sorts and filters all the items, but words only the rows on screen. */
export function createTable<Item, Row>(source: TableSource<Item, Row>): (request: PageRequest) => TablePage<Row> {
  let last: { filter: string; text: string; items: Item[] } | undefined;
  /** Each further letter typed looks only through what the letters before it left. */
  function filtered(filter: string, text: string): Item[] {
    if (last?.filter !== filter || !text.startsWith(last.text)) {
      const keep = source.filters[filter];
      last = { filter, text: '', items: keep ? source.items.filter(keep) : source.items };
    }
    const pattern = patternFor(text);
    if (text !== last.text) last = { filter, text, items: last.items.filter((item) => source.matches(item, pattern)) };
    return last.items;
  }
  const arranged = remember(({ sort, filter, text }: TableQuery) => {
    const keyOf = sort && source.sortKeys[sort.id];
    const items = filtered(filter, text.trim());
    return keyOf ? sortedBy(items, keyOf, sort.desc) : items;
  });
  return ({ query, start, count, find }) => {
    const items = arranged(query);
    return {
      total: items.length,
      start,
      rows: items.slice(start, start + count).map(source.rowOf),
      position: find === undefined ? undefined : items.findIndex((item) => source.keyOf(item) === find),
    };
  };
}

function sortedBy<Item>(items: Item[], keyOf: (item: Item) => number | string, descending: boolean): Item[] {
  const order = descending ? -1 : 1;
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -order : order))
    .map(({ item }) => item);
}
