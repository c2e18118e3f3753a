/** Names sub-agents so that two with one description stay apart. */
export class AgentNames {
  private readonly counts = new Map<string, number>();

  next(description: string): string {
    const name = description.slice(0, 80);
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return count === 1 ? name : `${name} #${count}`;
  }
}
