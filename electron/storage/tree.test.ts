import { expect, test } from 'vitest';
import { Chance } from '../testing/random-commands.ts';
import { HistoryTree } from './tree.ts';

test('on a tree of many branches, every climb agrees with following parents one by one', () => {
  const chance = new Chance(3);
  const tree = new HistoryTree([{ id: 0, parent: null }], 0);
  const lines = [[0]];
  for (let id = 1; id < 400; id++) {
    const parent = chance.oneIn(3) ? Math.max(0, id - chance.between(2, 6)) : id - 1;
    tree.grow(parent);
    lines.push([...lines[parent], id]);
  }
  for (const [entry, line] of lines.entries()) {
    const limits = lines.map((_, limit) => limit);
    expect(line.map((_, depth) => tree.ancestorAt(entry, depth))).toEqual(line);
    expect(limits.map((limit) => tree.newestUpTo(entry, limit))).toEqual(
      limits.map((limit) => line.findLast((one) => one <= limit)),
    );
    expect(tree.lineOf(entry).flatMap(({ first, last }) => limits.slice(first, last + 1))).toEqual(line);
  }
});
