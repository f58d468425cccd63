// Painting and erasing.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { gridOf } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { ERASE, FILL, PAINT } from '#shared/commands/maps.ts';
import { holderOf } from '#shared/grid/areas.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { patchOf } from '#shared/grid/layout.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { countOf } from '#shared/words.ts';
import { figures, terrainReader, wallsOf } from '../board/board.ts';
import { paintCells, wipe } from './patches.ts';

export function describeArea(map: GameMap, area: readonly Cell[]): string {
  return `${area.length === 1 ? area.map(cellName).join() : countOf(area.length, 'cell')} of ${map.name}`;
}

function paintArea(context: RuleContext, terrain: Terrain, area: readonly Cell[]): void {
  const [map, holds] = [currentMap(context), holderOf(area)];
  paintCells(context, map, area, () => terrain.symbols.charAt(0));
  const stuck = terrain.walkable ? [] : figures(context, ({ at }) => at?.map === map.id && holds(at));
  context.tell(
    'gm',
    'paint',
    say`Painted ${terrain.name} on ${describeArea(map, area)}${stuck.length > 0 ? say`, under ${names(stuck)}` : ''}`,
  );
}

const paint = rule(PAINT, (context, { terrain, area }) => paintArea(context, terrain, area));

const fill = rule(FILL, (context, { terrain, cell }) => {
  const map = currentMap(context);
  const terrainAt = terrainReader(context, map);
  paintArea(
    context,
    terrain,
    patchOf(gridOf(context, map), map, cell, (x, y) => terrainAt(x, y).name, wallsOf(context, map)),
  );
});

const erase = rule(ERASE, (context, { area, walls = false }) => {
  const map = currentMap(context);
  wipe(context, map, area, walls);
  context.tell('gm', 'paint', say`Erased ${describeArea(map, area)}`);
});

export const TERRAIN_RULES: Rule[] = [paint, fill, erase];
