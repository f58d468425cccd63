// Zombie checks, the hordes that they bring, and the GM's own hand on both.

import { rule } from '#core/arguments.ts';
import type { Game, Play, Rule } from '#core/game.ts';
import { say } from '#core/say.ts';
import { isMapShown } from '#core/visibility.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Place } from '#shared/records.ts';
import type { Part } from '#shared/totals.ts';
import type { Skill } from './skills.ts';
import {
  checkInTown,
  dangerAt,
  defendersAt,
  editSquare,
  setHorde,
  setMeeting,
  squareAt,
  zombiesText,
} from './square.ts';
import { isWildFighting, share } from './survivor.ts';
import { DANGER_NAMES, DANGERS } from './terrain.ts';

export const HORDE = spec({
  verb: 'horde',
  summary: 'Set the horde on a square; 0 removes it',
  params: { cell: CELL, size: { type: 'number', label: 'Zombies', min: 0, max: 10_000 } },
});
export const DANGER = spec({
  verb: 'danger',
  summary: "Override a square's danger; usual gives it back to its terrain",
  params: { cell: CELL, level: { type: 'choice', label: 'Danger', choices: ['usual', ...DANGER_NAMES] } },
});
export const DECAMP = spec({ verb: 'decamp', summary: 'Clear the camps from a square', params: { cell: CELL } });

export const CHECK_DIE = 10;

export function stealthOf(character: Character, how: 'half' | 'twice' = 'half'): Part {
  const { label, value } = share(character, how, 'ss');
  return { label, value: -value };
}

export interface Reduction {
  skill: Skill;
  dice: number;
}

function reductionsAt(game: Game, place: Place): Reduction[] {
  const wild = defendersAt(game, place).some((character) => isWildFighting(game, character));
  const scouted = squareAt(game, place).camps.some(({ skill }) => skill === 'Boy Scout');
  const both: (Reduction | false)[] = [
    wild && { skill: 'Wilderness Fighter', dice: 2 },
    scouted && { skill: 'Boy Scout', dice: 2 },
  ];
  return both.filter((one) => one !== false);
}

export interface Check {
  label: string;
  by: Character;
  stealth: Part;
  reduction?: Reduction;
  batch?: string;
  /** Called once it is certain that zombies appear. */
  onCertain?(): void;
}

/** One zombie check. Answers how many appear, having added them to the square, or nothing if the check fails. */
export function checkForZombies(
  play: Play,
  place: Place,
  { label, by, stealth, reduction, batch, onCertain }: Check,
): number | undefined {
  const danger = DANGERS[dangerAt(play, place)];
  if (
    !danger ||
    !play.roll({ label, by, sides: CHECK_DIE, modifiers: [stealth], atLeast: danger.on, dreaded: true, batch }).passed
  )
    return undefined;
  const reductions = [...(reduction ? [reduction] : []), ...reductionsAt(play, place)];
  if (reductions.length === 0) onCertain?.();
  let size = play.roll({
    label: 'horde',
    sides: danger.sides,
    guide: `How many zombies appear at ${cellName(place)}`,
  }).total;
  for (const { skill, dice } of reductions) {
    if (size > 0)
      size -= play.roll({ label: skill, sides: 6, count: dice, guide: 'How many fewer zombies appear' }).total;
  }
  if (size <= 0) return 0;
  setHorde(play, place, squareAt(play, place).horde + size);
  setMeeting(play, place, true);
  return size;
}

const horde = rule(HORDE, (play, { cell, size }) => {
  checkInTown(play, cell);
  setHorde(play, cell, size);
  setMeeting(play, cell, true);
  const words =
    size === 0 ? say`${cellName(cell)} has no horde` : say`The horde at ${cellName(cell)} is ${zombiesText(size)}`;
  play.tell('horde', words, isMapShown(play, cell.map) ? {} : { audience: 'gm' });
});

const danger = rule(DANGER, (play, { cell, level }) => {
  checkInTown(play, cell);
  editSquare(play, cell, (square) => Object.assign(square, { danger: level === 'usual' ? null : level }));
  play.tell(
    'danger',
    say`The danger at ${cellName(cell)} is ${dangerAt(play, cell)}${level === 'usual' ? ', as usual' : ''}`,
    { secret: true },
  );
});

const decamp = rule(DECAMP, (play, { cell }) => {
  if (squareAt(play, cell).camps.length === 0) throw new Mistake(`There is no camp at ${cellName(cell)}.`);
  editSquare(play, cell, (square) => Object.assign(square, { camps: [] }));
  play.tell('camp', say`The camp at ${cellName(cell)} is gone`, isMapShown(play, cell.map) ? {} : { audience: 'gm' });
});

export const HORDE_RULES: Rule[] = [horde, danger, decamp];
