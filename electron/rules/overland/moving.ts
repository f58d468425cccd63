import { rule } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { samePlace } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { sumOf } from '#shared/model/totals.ts';
import { placeNear, placesAround } from '#world/board/board.ts';
import { fuelUp, hasFuel } from '#world/characters/acting.ts';
import { makeNoise, moveTo, noteWayGone } from '#world/characters/characters.ts';
import { BOAT, CAR } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { act, requireSkill } from './acting.ts';
import { checkForZombies, stealthOf } from './hordes.ts';
import { tellDetections } from './infection.ts';
import { RULINGS } from './rulings.ts';
import { costOf, ROWS, skillParam } from './skills.ts';
import { checkInTown, defendersAt, squareAt, zombiesText } from './square.ts';
import { knows, OVERLAND_STATS, SURVIVOR, sharpest } from './survivor.ts';
import { type Ground, groundAt } from './terrain.ts';

export const MOVE_SKILLS = [...ROWS.move, ...ROWS.map] as const;
export type MoveSkill = (typeof MOVE_SKILLS)[number];

export const MOVE = spec({
  verb: 'move',
  summary: 'Move one character, or several with commas between, and check for zombies (1 AP each)',
  params: { who: { type: 'characters', label: 'Who' }, to: CELL, skill: skillParam(MOVE_SKILLS) },
  result: returns<{ outcome: 'horde' | 'quiet'; horde: number }>(),
});

/** So many squares, if every one entered is of a kind. */
interface Stride {
  squares: number;
  over(ground: Ground): boolean;
}

export function carries(game: Game, group: readonly Character[], itemId: string): boolean {
  return group.some(({ pack }) => supplyIn(game, pack, itemId) >= 1);
}

function stridesOf(game: Game, group: readonly Character[], skill: MoveSkill, drives: boolean): Stride[] {
  // A group goes at the pace of its slowest. Carrying someone, or being slowed, never stops it.
  const pace = Math.min(...group.map((one) => sumOf(modifiersFor(game, one, OVERLAND_STATS.pace))));
  const usual = Math.max(1, (skill === 'Improved Move' ? 2 : 1) + pace);
  const hasBoat = carries(game, group, BOAT);
  const strides: (Stride | false)[] = [
    { squares: usual, over: ({ name }) => hasBoat || name !== 'water' },
    { squares: usual + (drives ? 2 : 1), over: ({ name }) => name === 'road' },
    hasBoat && { squares: usual + 1, over: ({ name }) => name === 'water' },
    (skill === 'Map' || skill === 'Improved Map') && { squares: usual + 1, over: ({ city }) => city === true },
    skill === 'City Ace' && { squares: usual + 2, over: ({ building }) => building === true },
  ];
  return strides.filter((stride) => stride !== false);
}

/** The shortest way to each square that one move reaches, by the square's name. */
export function waysFrom(
  game: Game,
  group: readonly Character[],
  from: Place,
  skill: MoveSkill,
  drives = carries(game, group, CAR) && hasFuel(game, group),
): Map<string, Place[]> {
  const [diagonals, pastHordes] = [RULINGS.diagonals.of(game), RULINGS.pastHordes.of(game)];
  const ways = new Map<string, Place[]>();
  for (const { squares, over } of stridesOf(game, group, skill, drives)) {
    const found = new Map([[cellName(from), [from]]]);
    for (const [name, way] of found) {
      const here = way.at(-1) ?? from;
      if (way.length > 1 && way.length < (ways.get(name)?.length ?? Number.POSITIVE_INFINITY)) ways.set(name, way);
      if (way.length > squares || (way.length > 1 && !pastHordes && squareAt(game, here).horde > 0)) continue;
      for (const next of placesAround(game, here)) {
        const isStep = diagonals || next.x === here.x || next.y === here.y;
        if (isStep && !found.has(cellName(next)) && over(groundAt(game, next)))
          found.set(cellName(next), [...way, next]);
      }
    }
  }
  return ways;
}

function whyNot(game: Game, group: readonly Character[], from: Place, to: Place): string {
  if (groundAt(game, to).name === 'water' && !carries(game, group, BOAT))
    return `${cellName(to)} is water, which takes a Boat.`;
  if (distance(from, to) === 1) return `${cellName(to)} is on a diagonal, and a move goes side to side.`;
  return `One move cannot reach ${cellName(to)} from ${cellName(from)}.`;
}

export const move = rule(MOVE, (context, { who: group, to, skill = 'Move' }) => {
  const [leader] = group;
  const from = placeNear(context, leader, to);
  checkInTown(context, to);
  if (samePlace(from, to)) throw new InvalidInput(`${leader.name} is already at ${cellName(to)}.`);
  const way = waysFrom(context, group, from, skill).get(cellName(to));
  const title = `${skill} to ${cellName(to)}${group.length > 1 ? `, all ${group.length}` : ''}`;
  context.aim({ title, trace: way, hope: { outcome: 'horde', stake: 'that zombies appear' } });
  const skilled = group.filter((character) => knows(character, skill));
  if (skilled.length === 0) requireSkill(context, leader, skill);
  for (const member of group) {
    context.require(
      samePlace(placeNear(context, member, to), from),
      `${member.name} is not on ${leader.name}'s square.`,
    );
    act(context, member, costOf(context, skill));
  }
  if (!way) context.require(false, whyNot(context, group, from, to));

  if (way && !waysFrom(context, group, from, skill, false).has(cellName(to))) {
    fuelUp(context, group);
    makeNoise(context, to, 2);
  }
  const waiting = squareAt(context, to).horde;
  if (waiting > 0) context.warn('horde', `The horde of ${waiting} at ${cellName(to)} attacks whoever comes.`);
  const strangers = defendersAt(context, to);
  for (const member of group) moveTo(context, member, to);
  const scout = sharpest(context, leader, group);
  const appeared = checkForZombies(context, to, {
    label: 'zombie check',
    by: scout,
    stealth: stealthOf(context, scout, skill === 'Silent Walker' ? 'twice' : 'half'),
    reduction: skill === 'Improved Map' || skill === 'City Ace' ? { skill, dice: 1 } : undefined,
    onCertain: () => context.settle('horde'),
  });
  const { horde } = squareAt(context, to);
  if (skill === 'City Ace' && horde > 0) for (const ace of skilled) SURVIVOR.edit(ace).ace = true;

  const moved = say`${names(group, ['moves', 'move'])} to ${cellName(to)}${skill === 'Move' ? '' : ` with ${skill}`}`;
  const met = appeared
    ? `, and ${zombiesText(appeared)} ${appeared === 1 ? 'appears' : 'appear'}${waiting > 0 ? `, making ${horde}` : ''}`
    : appeared === 0
      ? `, and slip${group.length > 1 ? '' : 's'} past the zombies there`
      : waiting > 0
        ? ''
        : '. All is quiet';
  const rulings = [
    group.length > 1 && RULINGS.group,
    way && way.length > 2 && RULINGS.extraSquares,
    appeared && waiting > 0 && RULINGS.joining,
  ];
  context.tell(
    'players',
    'move',
    say`${moved}${met}`,
    rulings.flatMap((ruling) => ruling || []),
  );
  tellDetections(context, group, strangers);
  for (const member of group) noteWayGone(context, member, way ?? [from, to]);
  return { outcome: appeared ? 'horde' : 'quiet', horde };
});
