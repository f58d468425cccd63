// Lays a generated plan out as an ordinary map.

import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf, governingRuleSet, ruleSetsOf } from '#engine/in-force.ts';
import { freeName, nextRank } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { placeOn } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { GENERATE } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { generatePlace, type PlaceKind, placeName, suits, usualSize } from '#shared/generators/places.ts';
import type { Generated } from '#shared/generators/plan.ts';
import type { Size } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { editSite } from '../board/board.ts';
import { putProp } from '../scenery/props.ts';
import { cellsOf, createMap } from './maps.ts';
import { paintCells, putWall } from './patches.ts';

export function generateMap(
  context: RuleContext,
  kind: PlaceKind,
  name: string,
  rules: RuleSet,
  size: Size,
  seed: number,
): GameMap {
  if (!suits(kind, rules.terrain)) throw new InvalidInput(`${rules.name} maps have not the terrain for a ${kind}.`);
  return layOutMap(context, name, rules, size, generatePlace(kind, GRIDS[rules.grid], size, seed));
}

export function layOutMap(
  context: RuleContext,
  name: string,
  rules: RuleSet,
  size: Size,
  { terrain, walls, props, lamps }: Generated,
): GameMap {
  const map = createMap(context, name, rules, size);
  const symbols = new Map(rules.terrain.map((one) => [one.name, one.symbols.charAt(0)]));
  paintCells(context, map, cellsOf(map), ({ x, y }) => symbols.get(terrain[y * size.width + x] ?? '') ?? map.ground);
  for (const wall of walls) putWall(context, map, wall);
  const idOf = new Map(context.look('item', () => true).map((item) => [item.name, item.id]));
  for (const { finds, at, ...prop } of props) {
    const loot = finds.flatMap(([item, count]) => (idOf.has(item) ? [[idOf.get(item), count]] : [])).slice(0, 1);
    putProp(context, { ...prop, at: placeOn(map, at), loot: Object.fromEntries(loot) });
  }
  for (const { at, radius } of lamps)
    editSite(context, placeOn(map, at), (site) => Object.assign(site, { lamp: radius }));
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
  (context, { kind, name, rules, size = usualSize(kind), seed = freshSeed(context) }) => {
    const ruleSet =
      rules ?? [governingRuleSet(context), ...ruleSetsOf(context)].find((one) => suits(kind, one.terrain));
    if (!ruleSet) throw new InvalidInput(`None of this campaign's rule sets is played on a ${kind}.`);
    const map = generateMap(context, kind, name ?? freeName(context, 'map', placeName(kind)), ruleSet, size, seed);
    context.tell('gm', 'map', say`New map ${map.name}, ${size.width} × ${size.height}, generated from seed ${seed}`);
    return { seed };
  },
);
