/** A binary heap of cell indexes, for the route search. */
export class CheapestFirst {
  private readonly costs: number[] = [];
  private readonly cells: number[] = [];

  push(cell: number, cost: number): void {
    let slot = this.cells.length;
    while (slot > 0 && this.costAt((slot - 1) >> 1) > cost) slot = this.shift((slot - 1) >> 1, slot);
    this.costs[slot] = cost;
    this.cells[slot] = cell;
  }

  pop(): number | undefined {
    const cheapest = this.cells[0];
    const cell = this.cells.pop();
    const cost = this.costs.pop();
    if (cell === undefined || cost === undefined || this.cells.length === 0) return cheapest;
    let slot = 0;
    for (;;) {
      const left = 2 * slot + 1;
      const child = this.costAt(left + 1) < this.costAt(left) ? left + 1 : left;
      if (this.costAt(child) >= cost) break;
      slot = this.shift(child, slot);
    }
    this.costs[slot] = cost;
    this.cells[slot] = cell;
    return cheapest;
  }

  private costAt(slot: number): number {
    return this.costs[slot] ?? Number.POSITIVE_INFINITY;
  }

  /** Copies one slot into another, and answers the slot that is now free. */
  private shift(from: number, to: number): number {
    this.costs[to] = this.costAt(from);
    this.cells[to] = this.cells[from] ?? 0;
    return from;
  }
}
