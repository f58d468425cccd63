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
  /** The run that holds `parent`, and how many such there are up to the first. */
  above: Run | undefined;
  level: number;
  /** A run further up, spaced as in a skew-binary list, so that any climb takes logarithmic time. */
  leap: Run | undefined;
}

export class HistoryTree {
  private readonly runs: Run[] = [];

  /** `forks` are the entries whose parent is not the entry before them, in order. */
  constructor(forks: readonly { id: number; parent: number | null }[], lastEntry: number) {
    forks.forEach(({ id, parent }, index) => {
      const last = (forks[index + 1]?.id ?? lastEntry + 1) - 1;
      this.addRun({ first: id, last }, parent);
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
    else this.addRun({ first: entry, last: entry }, parent);
  }

  depthOf(entry: number): number {
    const run = this.runOf(entry);
    return run.depth + entry - run.first;
  }

  /** An entry and all its ancestors, oldest first. */
  lineOf(entry: number): Span[] {
    const spans: Span[] = [];
    for (let run: Run | undefined = this.runOf(entry), last = entry; run; last = run.parent ?? 0, run = run.above)
      spans.push({ first: run.first, last });
    return spans.reverse();
  }

  /** The newest of an entry and its ancestors that is no newer than `limit`. */
  newestUpTo(entry: number, limit: number): number {
    const highest = this.climb(entry, ({ first }) => first > limit);
    return Math.min(limit, highest?.parent ?? entry);
  }

  ancestorAt(entry: number, depth: number): number {
    if (depth < 0) throw new RangeError(`entry ${entry} has no ancestor at depth ${depth}`);
    const run = this.climb(entry, (one) => one.depth > depth)?.above ?? this.runOf(entry);
    return run.first + depth - run.depth;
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

  private addRun(span: Span, parent: number | null): void {
    const above = parent === null ? undefined : this.runOf(parent);
    const [next, further] = [above?.leap, above?.leap?.leap];
    const isEven = above && next && further && above.level - next.level === next.level - further.level;
    const depth = parent === null ? 0 : this.depthOf(parent) + 1;
    this.runs.push({ ...span, parent, depth, above, level: (above?.level ?? -1) + 1, leap: isEven ? further : above });
  }

  /** The highest run on an entry's line that passes a test, which must also hold for every run below that one. */
  private climb(entry: number, passes: (run: Run) => boolean): Run | undefined {
    let highest: Run | undefined;
    for (let run: Run | undefined = this.runOf(entry); run && passes(run); ) {
      highest = run;
      run = run.leap && passes(run.leap) ? run.leap : run.above;
    }
    return highest;
  }

  private runOf(entry: number): Run {
    const run = lastSpanFrom(this.runs, entry);
    if (!run) throw new RangeError(`there is no entry ${entry}`);
    return run;
  }
}

/** Of spans in rising order, the last that starts at or before an entry. */
function lastSpanFrom<S extends Span>(spans: readonly S[], entry: number): S | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.first ?? 0) <= entry) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}
