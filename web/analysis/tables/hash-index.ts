const SLOT = 3;

/** Maps a pair of 32-bit keys to a number other than 0, by open addressing. */
export class HashIndex {
  size = 0;
  private slots = new Int32Array(16 * SLOT);
  private shift = 28;

  /** 0 if absent. */
  get(hash: number, check: number): number {
    return this.slots[this.find(hash, check) + 2] as number;
  }

  set(hash: number, check: number, value: number): void {
    const { slots } = this;
    const slot = this.find(hash, check);
    if (slots[slot + 2] === 0) this.size++;
    slots[slot] = hash;
    slots[slot + 1] = check;
    slots[slot + 2] = value;
    if (this.size * SLOT * 1.6 > slots.length) this.grow();
  }

  private find(hash: number, check: number): number {
    const { slots } = this;
    let slot = (Math.imul(hash + check, 0x85ebca6b) >>> this.shift) * SLOT;
    while (slots[slot + 2] !== 0 && (slots[slot] !== hash || slots[slot + 1] !== check)) {
      slot += SLOT;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.shift--;
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] !== 0) this.set(old[slot] as number, old[slot + 1] as number, old[slot + 2] as number);
    }
  }
}
