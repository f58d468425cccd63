// Copying and moving whole pieces of a map.
import { COPY, SHIFT } from '#shared/commands/maps.ts';
import { cellMovedBy, holderOf, offsetBetween } from '#shared/grid/areas.ts';
import { type Cell, cellName, isInside } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { GameMap, Place } from '#shared/records.ts';
import { readArea, rule } from '../arguments.ts';
import { currentMap, ruleSetOfMap } from '../campaign.ts';
import type { Game, Play, Rule } from '../game.ts';
import { gridOf, placeOf, placeOn } from '../maps.ts';
import { say } from '../say.ts';
import { PREPARATION } from './maps.ts';
import { lay, lift, wipe } from './patches.ts';
import { describeArea } from './terrain.ts';

/** `origin` is the game that the source is read from, which may be an earlier one. */
export function copyArea(play: Play, origin: Game, source: GameMap, text: string, to: Place): void {
  const map = currentMap(play);
  const area = readArea(origin, text, source);
  const grid = gridOf(play, map);
  if (
    gridOf(play, source) !== grid ||
    ruleSetOfMap(play, source).terrain[0].name !== ruleSetOfMap(play, map).terrain[0].name
  )
    throw new Mistake(`${source.name} and ${map.name} are different kinds of map.`);
  lay(play, map, lift(origin, source, area), offsetBetween(grid, area[0] ?? to, to));
  play.tell('paint', say`Copied ${describeArea(source, area)} to ${cellName(to)}`, PREPARATION);
}

const copy = rule(COPY, (play, { area, to, from = currentMap(play) }) => copyArea(play, play, from, area, to));

const shift = rule(SHIFT, (play, { area, to }) => {
  const map = currentMap(play);
  const [grid, holds] = [gridOf(play, map), holderOf(area)];
  const by = offsetBetween(grid, area[0] ?? to, to);
  if (area.some((cell) => !isInside(map, cellMovedBy(grid, cell, by))))
    throw new Mistake(`Part of that would fall off ${map.name}.`);
  const moved = (cell: Cell): Place => placeOn(map, cellMovedBy(grid, cell, by));
  for (const pin of play.all('pin', ({ link }) => link?.map === map.id && holds(link)))
    pin.link = pin.link && moved(pin.link);
  const patch = lift(play, map, area);
  wipe(play, map, area, true);
  lay(play, map, patch, by);
  for (const character of play.all('character', ({ at }) => at?.map === map.id && holds(at)))
    character.at = moved(placeOf(character));
  play.tell('paint', say`Moved ${describeArea(map, area)} to ${cellName(to)}`, PREPARATION);
});

export const REGION_RULES: Rule[] = [copy, shift];
