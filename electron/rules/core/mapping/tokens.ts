// Putting many figures on a map at once.

import { PLACE, SPAWN } from '#shared/commands/maps.ts';
import { cellMovedBy, offsetBetween } from '#shared/grid/areas.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { countOf } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { currentMap } from '../campaign.ts';
import { createCharacter, moveTo } from '../characters.ts';
import type { Rule } from '../game.ts';
import { numberedNames } from '../lookup.ts';
import { gridOf, placeOf, placeOn, terrainAt } from '../maps.ts';
import { roomNear } from '../room.ts';
import { names, say } from '../say.ts';
import { readName } from '../values.ts';
import { isSeen } from '../visibility.ts';
import { PREPARATION } from './maps.ts';

const place = rule(PLACE, (play, { who: group, at }) => {
  const map = currentMap(play);
  const grid = gridOf(play, map);
  const anchor = group[0].at?.map === map.id ? placeOf(group[0]) : undefined;
  const [here, coming] = [
    group.filter((one) => anchor && one.at?.map === map.id),
    group.filter((one) => !anchor || one.at?.map !== map.id),
  ];
  const by = offsetBetween(grid, anchor ?? at, at);
  for (const character of here) {
    const cell = cellMovedBy(grid, placeOf(character), by);
    if (!isInside(map, cell)) throw new Mistake(`That would put ${character.name} off ${map.name}.`);
    moveTo(play, character, placeOn(map, cell));
  }
  const room = coming.length > 0 ? roomNear(play, at, coming.length) : [];
  if (room.length < coming.length) throw new Mistake(`There is room for only ${room.length} round ${cellName(at)}.`);
  for (const [index, character] of coming.entries()) moveTo(play, character, room[index] ?? at);
  play.tell(
    'set',
    say`${group.length > 6 ? countOf(group.length, 'character') : names(group)} ${group.length > 1 ? 'are' : 'is'} placed at ${cellName(at)}`,
    PREPARATION,
  );
});

const spawn = rule(SPAWN, (play, { count, at, name = 'Zombie', hidden = false }) => {
  const { walkable, name: terrain } = terrainAt(play, at);
  if (!walkable) throw new Mistake(`${cellName(at)} is ${terrain}, which cannot be stood on.`);
  const apart = roomNear(play, at, count, 1);
  const places = apart.length === count ? apart : roomNear(play, at, count);
  if (places.length < count) throw new Mistake(`There is room for only ${places.length} round ${cellName(at)}.`);
  const zombies = numberedNames(play, name, count).map((one, index) => {
    const zombie = Object.assign(createCharacter(play, readName(one), 'zombie', {}), { hidden });
    moveTo(play, zombie, places[index] ?? at);
    return zombie;
  });
  // Told apart, so that the players' sentence does not count those that they cannot see.
  for (const [isOpen, group] of Map.groupBy(zombies, (zombie) => isSeen(play, zombie))) {
    const [first] = group;
    const words = say`${countOf(group.length, 'zombie')} ${group.length > 1 ? 'appear' : 'appears'} near ${cellName(first?.at ?? at)}${isOpen ? '' : ', unseen'}`;
    play.tell('add', words, isOpen ? {} : { secret: true });
  }
});

export const TOKEN_RULES: Rule[] = [place, spawn];
