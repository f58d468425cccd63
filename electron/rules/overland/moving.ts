import { rule } from '#core/arguments.ts';
import { moveTo } from '#core/characters.ts';
import type { Game } from '#core/game.ts';
import { placeNear, placesAround, samePlace } from '#core/maps.ts';
import { countIn } from '#core/packs.ts';
import { BOAT, CAR } from '#core/ruled-items.ts';
import { names, say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Place } from '#shared/records.ts';
import { act, requireSkill } from './acting.ts';
import { checkForZombies, stealthOf } from './hordes.ts';
import { tellDetections } from './infection.ts';
import { RULINGS } from './rulings.ts';
import { costOf, ROWS, skillParam } from './skills.ts';
import { checkInTown, defendersAt, squareAt, zombiesText } from './square.ts';
import { knows, SURVIVOR, sharpest } from './survivor.ts';
import { type Ground, groundAt } from './terrain.ts';

export const MOVE_SKILLS = [...ROWS.move, ...ROWS.map] as const;
export type MoveSkill = (typeof MOVE_SKILLS)[number];

export const MOVE = spec({
  verb: 'move',
  summary: 'Move one character, or several with commas between, and check for zombies (1 AP each)',
  params: { who: { type: 'characters', label: 'Who' }, to: CELL, skill: skillParam(MOVE_SKILLS) },
});

/** So many squares, if every one entered is of a kind. */
interface Stride {
  squares: number;
  over(ground: Ground): boolean;
}

export function carries(group: readonly Character[], itemId: string): boolean {
  return group.some(({ pack }) => countIn(pack, itemId) >= 1);
}

function stridesOf(group: readonly Character[], skill: MoveSkill): Stride[] {
  const usual = skill === 'Improved Move' ? 2 : 1;
  const hasBoat = carries(group, BOAT);
  const strides: (Stride | false)[] = [
    { squares: usual, over: ({ name }) => hasBoat || name !== 'water' },
    { squares: usual + (carries(group, CAR) ? 2 : 1), over: ({ name }) => name === 'road' },
    hasBoat && { squares: usual + 1, over: ({ name }) => name === 'water' },
    (skill === 'Map' || skill === 'Improved Map') && { squares: usual + 1, over: ({ city }) => city === true },
    skill === 'City Ace' && { squares: usual + 2, over: ({ building }) => building === true },
  ];
  return strides.filter((stride) => stride !== false);
}

/** The shortest way to each square that one move reaches, by the square's name. */
export function waysFrom(game: Game, group: readonly Character[], from: Place, skill: MoveSkill): Map<string, Place[]> {
  const [diagonals, pastHordes] = [RULINGS.diagonals.of(game), RULINGS.pastHordes.of(game)];
  const ways = new Map<string, Place[]>();
  for (const { squares, over } of stridesOf(group, skill)) {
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
  if (groundAt(game, to).name === 'water' && !carries(group, BOAT))
    return `${cellName(to)} is water, which takes a Boat.`;
  if (distance(from, to) === 1) return `${cellName(to)} is on a diagonal, and a move goes side to side.`;
  return `One move cannot reach ${cellName(to)} from ${cellName(from)}.`;
}

export const move = rule(MOVE, (play, { who: group, to, skill = 'Move' }) => {
  const [leader] = group;
  const from = placeNear(play, leader, to);
  checkInTown(play, to);
  if (samePlace(from, to)) throw new Mistake(`${leader.name} is already at ${cellName(to)}.`);
  const way = waysFrom(play, group, from, skill).get(cellName(to));
  const title = `${skill} to ${cellName(to)}${group.length > 1 ? `, all ${group.length}` : ''}`;
  play.aim({ title, trace: way, hope: { outcome: 'horde', stake: 'that zombies appear' } });
  const skilled = group.filter((character) => knows(character, skill));
  if (skilled.length === 0) requireSkill(play, leader, skill);
  for (const member of group) {
    play.require(samePlace(placeNear(play, member, to), from), `${member.name} is not on ${leader.name}'s square.`);
    act(play, member, costOf(play, skill));
  }
  if (!way) play.require(false, whyNot(play, group, from, to));

  const waiting = squareAt(play, to).horde;
  if (waiting > 0) play.warn('horde', `The horde of ${waiting} at ${cellName(to)} attacks whoever comes.`);
  const strangers = defendersAt(play, to);
  for (const member of group) moveTo(play, member, to);
  const scout = sharpest(leader, group);
  const appeared = checkForZombies(play, to, {
    label: 'zombie check',
    by: scout,
    stealth: stealthOf(scout, skill === 'Silent Walker' ? 'twice' : 'half'),
    reduction: skill === 'Improved Map' || skill === 'City Ace' ? { skill, dice: 1 } : undefined,
    onCertain: () => play.settle('horde'),
  });
  const { horde } = squareAt(play, to);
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
  play.tell('move', say`${moved}${met}`, { rulings: rulings.flatMap((ruling) => ruling || []) });
  tellDetections(play, group, strangers);
  return { outcome: appeared ? 'horde' : 'quiet', horde };
});
