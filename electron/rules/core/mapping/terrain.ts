// Painting and erasing.

import { ERASE, FILL, PAINT } from '#shared/commands/maps.ts';
import { holderOf } from '#shared/grid/areas.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { patchOf } from '#shared/grid/layout.ts';
import type { GameMap } from '#shared/records.ts';
import type { Terrain } from '#shared/views.ts';
import { countOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { currentMap } from '../campaign.ts';
import type { Play, Rule } from '../game.ts';
import { figures, gridOf, terrainReader, wallsOf } from '../maps.ts';
import { names, say } from '../say.ts';
import { PREPARATION } from './maps.ts';
import { paintCells, wipe } from './patches.ts';

export function describeArea(map: GameMap, area: readonly Cell[]): string {
  return `${area.length === 1 ? area.map(cellName).join() : countOf(area.length, 'cell')} of ${map.name}`;
}

function paintArea(play: Play, terrain: Terrain, area: readonly Cell[]): void {
  const [map, holds] = [currentMap(play), holderOf(area)];
  paintCells(play, map, area, () => terrain.symbols.charAt(0));
  const stuck = terrain.walkable ? [] : figures(play, ({ at }) => at?.map === map.id && holds(at));
  play.tell(
    'paint',
    say`Painted ${terrain.name} on ${describeArea(map, area)}${stuck.length > 0 ? say`, under ${names(stuck)}` : ''}`,
    PREPARATION,
  );
}

const paint = rule(PAINT, (play, { terrain, area }) => paintArea(play, terrain, area));

const fill = rule(FILL, (play, { terrain, cell }) => {
  const map = currentMap(play);
  const terrainAt = terrainReader(play, map);
  paintArea(
    play,
    terrain,
    patchOf(gridOf(play, map), map, cell, (x, y) => terrainAt(x, y).name, wallsOf(play, map)),
  );
});

const erase = rule(ERASE, (play, { area, walls = false }) => {
  const map = currentMap(play);
  wipe(play, map, area, walls);
  play.tell('paint', say`Erased ${describeArea(map, area)}`, PREPARATION);
});

export const TERRAIN_RULES: Rule[] = [paint, fill, erase];
