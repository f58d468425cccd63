// Lays a generated plan out as an ordinary map.
import { GENERATE } from '#shared/commands/maps.ts';
import { generatePlace, type PlaceKind, suits, usualSize } from '#shared/generators/places.ts';
import type { Size } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { Mistake } from '#shared/problems.ts';
import { type GameMap, LARGEST_NUMBER } from '#shared/records.ts';
import { capitalised } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { clockOf, governingRuleSet, ruleSetsOf } from '../campaign.ts';
import type { Game, Play, RuleSet } from '../game.ts';
import { freeName, nextRank } from '../lookup.ts';
import { say } from '../say.ts';
import { cellsOf, createMap, PREPARATION } from './maps.ts';
import { paintCells, putWall } from './patches.ts';

export function generateMap(
  play: Play,
  kind: PlaceKind,
  name: string,
  rules: RuleSet,
  size: Size,
  seed: number,
): GameMap {
  if (!suits(kind, rules.terrain)) throw new Mistake(`${rules.name} maps have not the terrain for a ${kind}.`);
  const map = createMap(play, name, rules, size);
  const { terrain, walls } = generatePlace(kind, GRIDS[rules.grid], size, seed);
  const symbols = new Map(rules.terrain.map((one) => [one.name, one.symbols.charAt(0)]));
  paintCells(play, map, cellsOf(map), ({ x, y }) => symbols.get(terrain[y * size.width + x] ?? '') ?? map.ground);
  for (const wall of walls) putWall(play, map, wall);
  return map;
}

/** A different one for each map made, without touching the dice. */
export function freshSeed(game: Game): number {
  return (
    (7919 * nextRank(game, 'map') + clockOf(game).seconds + Math.abs(game.get('stream', 'salt')?.state[0] ?? 0)) %
    LARGEST_NUMBER
  );
}

export const generate = rule(
  GENERATE,
  (play, { kind, name, rules, size = usualSize(kind), seed = freshSeed(play) }) => {
    const ruleSet = rules ?? [governingRuleSet(play), ...ruleSetsOf(play)].find((one) => suits(kind, one.terrain));
    if (!ruleSet) throw new Mistake(`None of this campaign's rule sets is played on a ${kind}.`);
    const map = generateMap(play, kind, name ?? freeName(play, 'map', capitalised(kind)), ruleSet, size, seed);
    play.tell(
      'map',
      say`New map ${map.name}, ${size.width} × ${size.height}, generated from seed ${seed}`,
      PREPARATION,
    );
    return { seed };
  },
);
