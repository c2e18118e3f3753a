/** First-in, first-out lists by key. An item may wait under several keys, and is passed over once it is `spent`. */
export class Queues<Item> {
  private readonly lists = new Map<string, { items: Item[]; next: number }>();
  private readonly spent: (item: Item) => boolean;

  constructor(spent: (item: Item) => boolean) {
    this.spent = spent;
  }

  add(key: string | undefined, item: Item): void {
    if (key === undefined) return;
    const list = this.lists.get(key);
    if (list) list.items.push(item);
    else this.lists.set(key, { items: [item], next: 0 });
  }

  first(key: string | undefined): Item | undefined {
    const list = key === undefined ? undefined : this.lists.get(key);
    if (!list) return undefined;
    let item = list.items[list.next];
    while (item !== undefined && this.spent(item)) item = list.items[++list.next];
    return item;
  }

  clear(): void {
    if (this.lists.size > 0) this.lists.clear();
  }
}
