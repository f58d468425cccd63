/** A binary heap of cell indexes, for the route search. */
export class CheapestFirst {
  private costs = new Float64Array(1024);
  private cells = new Int32Array(1024);
  private size = 0;

  push(cell: number, cost: number): void {
    if (this.size === this.cells.length) this.grow();
    const { costs, cells } = this;
    let slot = this.size++;
    for (let parent = (slot - 1) >> 1; slot > 0 && (costs[parent] ?? 0) > cost; parent = (slot - 1) >> 1) {
      costs[slot] = costs[parent] ?? 0;
      cells[slot] = cells[parent] ?? 0;
      slot = parent;
    }
    costs[slot] = cost;
    cells[slot] = cell;
  }

  /** Answers −1 when it is empty. */
  pop(): number {
    if (this.size === 0) return -1;
    const { costs, cells } = this;
    const cheapest = cells[0] ?? -1;
    const size = --this.size;
    const cost = costs[size] ?? 0;
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && (costs[child + 1] ?? 0) < (costs[child] ?? 0)) child += 1;
      if ((costs[child] ?? 0) >= cost) break;
      costs[slot] = costs[child] ?? 0;
      cells[slot] = cells[child] ?? 0;
      slot = child;
    }
    costs[slot] = cost;
    cells[slot] = cells[size] ?? 0;
    return cheapest;
  }

  private grow(): void {
    const [costs, cells] = [new Float64Array(2 * this.size), new Int32Array(2 * this.size)];
    costs.set(this.costs);
    cells.set(this.cells);
    Object.assign(this, { costs, cells });
  }
}
