// The shape of the history. Entries are numbered as they are made, so the tree is a few runs of consecutive numbers:
// a new run starts only where the GM acted after an undo. The runs are all that is held in memory.

/** Consecutive entry numbers, both ends included. */
export interface Span {
  first: number;
  last: number;
}

interface Run extends Span {
  parent: number | null;
  /** Steps from the start of the campaign to `first`. */
  depth: number;
}

export class HistoryTree {
  private readonly runs: Run[] = [];

  /** `forks` are the entries whose parent is not the entry before them, in order. */
  constructor(forks: readonly { id: number; parent: number | null }[], lastEntry: number) {
    forks.forEach(({ id, parent }, index) => {
      const last = (forks[index + 1]?.id ?? lastEntry + 1) - 1;
      this.runs.push({ first: id, last, parent, depth: parent === null ? 0 : this.depthOf(parent) + 1 });
    });
  }

  get nextEntry(): number {
    return (this.runs.at(-1)?.last ?? -1) + 1;
  }

  has(entry: number): boolean {
    return entry >= 0 && entry < this.nextEntry;
  }

  grow(parent: number): void {
    const [newest, entry] = [this.runOf(this.nextEntry - 1), this.nextEntry];
    if (parent === newest.last) newest.last = entry;
    else this.runs.push({ first: entry, last: entry, parent, depth: this.depthOf(parent) + 1 });
  }

  depthOf(entry: number): number {
    const run = this.runOf(entry);
    return run.depth + entry - run.first;
  }

  /** An entry and all its ancestors, oldest first. */
  lineOf(entry: number): Span[] {
    return [...this.spansBack(entry)].reverse();
  }

  ancestorAt(entry: number, depth: number): number {
    for (const { first } of this.spansBack(entry))
      if (this.depthOf(first) <= depth) return first + depth - this.depthOf(first);
    throw new RangeError(`entry ${entry} has no ancestor at depth ${depth}`);
  }

  isAncestor(ancestor: number, entry: number): boolean {
    return this.depthOf(ancestor) <= this.depthOf(entry) && this.ancestorAt(entry, this.depthOf(ancestor)) === ancestor;
  }

  /** The entries that lie between two: those on the line of one, but not of both. */
  between(a: number, b: number): Span[] {
    const spans: Span[] = [];
    let [newer, older] = a > b ? [a, b] : [b, a];
    while (newer !== older) {
      const { first, parent } = this.runOf(newer);
      spans.push({ first: Math.max(first, older + 1), last: newer });
      const next = first <= older ? older : (parent ?? 0);
      [newer, older] = next > older ? [next, older] : [older, next];
    }
    return spans;
  }

  childrenOf(entry: number): number[] {
    const forks = this.runs.filter(({ parent }) => parent === entry).map(({ first }) => first);
    return entry < this.runOf(entry).last ? [entry + 1, ...forks] : forks;
  }

  /** The newest entry that follows from this one. */
  tipFrom(entry: number): number {
    const reached = new Set([this.runOf(entry)]);
    let tip = this.runOf(entry).last;
    for (const run of this.runs) {
      if (run.parent === null || run.parent < entry || !reached.has(this.runOf(run.parent))) continue;
      reached.add(run);
      tip = run.last;
    }
    return tip;
  }

  private *spansBack(entry: number): Generator<Span> {
    for (let last: number | null = entry; last !== null; last = this.runOf(last).parent)
      yield { first: this.runOf(last).first, last };
  }

  private runOf(entry: number): Run {
    const run = lastSpanFrom(this.runs, entry);
    if (!run) throw new RangeError(`there is no entry ${entry}`);
    return run;
  }
}

/** Of spans in rising order, the last that starts at or before an entry. */
export function lastSpanFrom<S extends Span>(spans: readonly S[], entry: number): S | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.first ?? 0) <= entry) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}
