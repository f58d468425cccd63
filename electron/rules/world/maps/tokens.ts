// Putting many figures on a map at once.

import { rule } from '#engine/arguments.ts';
import type { Rule } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { numberedNames } from '#engine/lookup.ts';
import { gridOf, placeOf, placeOn } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { readName } from '#engine/values.ts';
import { PLACE, SPAWN } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellMovedBy, offsetBetween } from '#shared/grid/areas.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { countOf } from '#shared/words.ts';
import { terrainAt } from '../board/board.ts';
import { roomNear } from '../board/room.ts';
import { moveTo } from '../characters/characters.ts';
import { createZombie } from '../roster/recruiting.ts';
import { arrivalOf, vision } from '../vision/vision.ts';

const place = rule(PLACE, (context, { who: group, at }) => {
  const map = currentMap(context);
  const grid = gridOf(context, map);
  const anchor = group[0].at?.map === map.id ? placeOf(group[0]) : undefined;
  const [here, upcoming] = [
    group.filter((one) => anchor && one.at?.map === map.id),
    group.filter((one) => !anchor || one.at?.map !== map.id),
  ];
  const by = offsetBetween(grid, anchor ?? at, at);
  for (const character of here) {
    const cell = cellMovedBy(grid, placeOf(character), by);
    if (!isInside(map, cell)) throw new InvalidInput(`That would put ${character.name} off ${map.name}.`);
    moveTo(context, character, placeOn(map, cell));
  }
  const room = upcoming.length > 0 ? roomNear(context, at, upcoming.length) : [];
  if (room.length < upcoming.length)
    throw new InvalidInput(`There is room for only ${room.length} round ${cellName(at)}.`);
  for (const [index, character] of upcoming.entries()) moveTo(context, character, room[index] ?? at);
  context.tell(
    'gm',
    'set',
    say`${group.length > 6 ? countOf(group.length, 'character') : names(group)} ${group.length > 1 ? 'are' : 'is'} placed at ${cellName(at)}`,
  );
});

const spawn = rule(SPAWN, (context, { count, at, name = 'Zombie', hidden = false }) => {
  const { walkable, name: terrain } = terrainAt(context, at);
  if (!walkable) throw new InvalidInput(`${cellName(at)} is ${terrain}, which cannot be stood on.`);
  const apart = roomNear(context, at, count, 1);
  const places = apart.length === count ? apart : roomNear(context, at, count);
  if (places.length < count) throw new InvalidInput(`There is room for only ${places.length} round ${cellName(at)}.`);
  const zombies = numberedNames(context, name, count).map((one, index) => {
    const zombie = createZombie(context, readName(one));
    zombie.hidden ||= hidden;
    moveTo(context, zombie, places[index] ?? at);
    return zombie;
  });
  // Told apart, so that the players' sentence does not count those that they cannot see.
  for (const [isOpen, group] of Map.groupBy(zombies, (zombie) => vision(context).sees(zombie))) {
    const [first] = group;
    const words = say`${countOf(group.length, 'zombie')} ${group.length > 1 ? 'appear' : 'appears'} near ${cellName(first?.at ?? at)}${isOpen ? '' : ', unseen'}`;
    context.tell(isOpen ? arrivalOf(first) : 'secret', 'add', words);
  }
});

export const TOKEN_RULES: Rule[] = [place, spawn];
