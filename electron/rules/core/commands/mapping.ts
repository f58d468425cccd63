// Making and editing maps. This is the GM's preparation, so players are told none of it.
import { DELETE_MAP, LOOT, MAP, PAINT, PIN, RENAME_MAP, UNPIN } from '#shared/commands/core.ts';
import { type Cell, cellName, type Size, sameCell } from '#shared/grid/cell.ts';
import { blankChunk, chunkId, chunkOf, indexInChunk } from '#shared/grid/chunks.ts';
import { Mistake } from '#shared/problems.ts';
import type { GameMap, Pin, Place } from '#shared/records.ts';
import { countOf, listOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { currentMap } from '../campaign.ts';
import { moveTo } from '../characters.ts';
import type { Play, Rule, RuleSet } from '../game.ts';
import { checkNameIsFree, nextRank } from '../lookup.ts';
import { editSite, figures, samePlace } from '../maps.ts';
import { describeGoods } from '../packs.ts';
import { names, say } from '../say.ts';
import { readNote } from '../values.ts';

const GM = { audience: 'gm' } as const;

/** It becomes the current map. */
export function createMap(play: Play, name: string, rules: RuleSet, { width, height }: Size): GameMap {
  checkNameIsFree(play, 'map', name);
  const [rank, ground] = [nextRank(play, 'map'), rules.terrain[0].symbols.charAt(0)];
  const map = play.put('map', { id: play.newId(), name, rank, ruleSet: rules.id, width, height, ground, blocks: {} });
  play.show(map);
  return map;
}

const newMap = rule(MAP, (play, { name, rules, size }) => {
  createMap(play, name, rules, size);
  play.tell('map', say`New map ${name}, ${size.width} × ${size.height}`, GM);
});

const renameMap = rule(RENAME_MAP, (play, { map, name }) => {
  checkNameIsFree(play, 'map', name, map.id);
  play.tell('map', say`The map ${map.name} is renamed ${name}`, GM);
  map.name = name;
});

const deleteMap = rule(DELETE_MAP, (play, { map }) => {
  for (const character of play.all('character', ({ at }) => at?.map === map.id)) moveTo(play, character, null);
  for (const { id } of play.all('chunk', (chunk) => chunk.map === map.id)) play.remove('chunk', id);
  for (const kind of ['site', 'pin'] as const) {
    for (const { id } of play.all(kind, ({ at }) => at.map === map.id)) play.remove(kind, id);
  }
  play.remove('map', map.id);
  play.tell('map', say`The map ${map.name} is deleted`, GM);
});

export function paintCells(play: Play, map: GameMap, cells: readonly Cell[], symbolFor: (cell: Cell) => string): void {
  const mapId = map.id;
  const blank = blankChunk(map.ground);
  for (const [id, group] of Map.groupBy(cells, (cell) => chunkId(mapId, chunkOf(cell)))) {
    const symbols = [...(play.get('chunk', id)?.cells ?? blank)];
    for (const cell of group) symbols[indexInChunk(cell.x, cell.y)] = symbolFor(cell);
    if (symbols.join('') === blank) play.remove('chunk', id);
    else play.put('chunk', { id, map: mapId, cells: symbols.join('') });
  }
}

const paint = rule(PAINT, (play, { terrain, area }) => {
  const map = currentMap(play);
  paintCells(play, map, area, () => terrain.symbols.charAt(0));
  const where = area.length === 1 ? area.map(cellName).join() : countOf(area.length, 'cell');
  const stuck = terrain.walkable
    ? []
    : figures(play, ({ at }) => at?.map === map.id && area.some((cell) => sameCell(cell, at)));
  play.tell(
    'paint',
    say`Painted ${terrain.name} on ${where} of ${map.name}${stuck.length > 0 ? say`, under ${names(stuck)}` : ''}`,
    GM,
  );
});

function pinAt(play: Play, place: Place): Pin | undefined {
  return play.all('pin', ({ at }) => samePlace(at, place))[0];
}

const pin = rule(PIN, (play, { cell, label, note, secret }) => {
  const old = pinAt(play, cell);
  // Rewriting a pin keeps what the line leaves out, so that a new label never gives a secret away.
  const isSecret = secret ?? old?.secret ?? false;
  play.put('pin', {
    id: old?.id ?? play.newId(),
    at: cell,
    label,
    note: readNote(note ?? old?.note ?? ''),
    secret: isSecret,
  });
  play.tell('pin', say`Pinned ${label} at ${cellName(cell)}`, { ...GM, secret: isSecret });
});

const unpin = rule(UNPIN, (play, { cell }) => {
  const old = pinAt(play, cell);
  if (!old) throw new Mistake(`There is no pin at ${cellName(cell)}.`);
  play.remove('pin', old.id);
  play.tell('pin', say`Took the pin ${old.label} off ${cellName(cell)}`, { ...GM, secret: old.secret });
});

const loot = rule(LOOT, (play, { cell, lying, hidden, table }) => {
  const changes = [
    lying && `${describeGoods(play, lying)} in the open`,
    hidden && `${describeGoods(play, hidden)} hidden`,
    table !== undefined && (table ? `the search table ${table.name}` : 'no search table'),
  ].filter((change) => typeof change === 'string');
  if (changes.length === 0) throw new Mistake('Say what is there, with lying=, hidden= or table=.');
  editSite(play, cell, (site) => {
    site.lying = lying ?? site.lying;
    site.hidden = hidden ?? site.hidden;
    if (table !== undefined) site.searchTable = table?.id ?? null;
  });
  play.tell('loot', say`${cellName(cell)} now has ${listOf(changes)}`, { ...GM, secret: Boolean(hidden || table) });
});

export const MAPPING: Rule[] = [newMap, renameMap, deleteMap, paint, pin, unpin, loot];
