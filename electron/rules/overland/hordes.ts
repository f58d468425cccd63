// Zombie checks, the hordes that they bring, and the GM's own hand on both.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName, sameCell } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import { marksOf } from '#world/board/board.ts';
import { COMMON_STATS } from '#world/characters/acting.ts';
import { vision } from '#world/vision/vision.ts';
import type { Skill } from './skills.ts';
import {
  campsSeenAt,
  checkInTown,
  dangerAt,
  defendersAt,
  editSquare,
  setHorde,
  setMeeting,
  squareAt,
  zombiesText,
} from './square.ts';
import { hasWildStance, share } from './survivor.ts';
import { DANGER_NAMES, DANGERS, type Danger, groundAt } from './terrain.ts';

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

const CHECK_DIE = 10;

/** Whatever helps is taken off the check, since a high one brings zombies. */
export function stealthOf(game: Game, character: Character, how: 'half' | 'twice' = 'half'): Part[] {
  return [...share(game, character, how, 'ss'), ...modifiersFor(game, character, COMMON_STATS.rolls)].map((part) => ({
    ...part,
    value: -part.value,
  }));
}

export interface Reduction {
  skill: Skill;
  dice: number;
}

export const WILD_REDUCTION: Reduction = { skill: 'Wilderness Fighter', dice: 2 };

/** `comer` is counted as if they stood there already. */
export function reductionsAt(game: Game, place: Place, comer?: Character): Reduction[] {
  const present = [...defendersAt(game, place), ...(comer ? [comer] : [])];
  const wild = present.some((character) => hasWildStance(game, character)) && groundAt(game, place).wild === true;
  const scouted = squareAt(game, place).camps.some(({ skill }) => skill === 'Boy Scout');
  const both: (Reduction | false)[] = [wild && WILD_REDUCTION, scouted && { skill: 'Boy Scout', dice: 2 }];
  return both.filter((one) => one !== false);
}

export interface Check {
  label: string;
  by: Character;
  stealth: Part[];
  reduction?: Reduction;
  batch?: string;
  /** Called once it is certain that zombies appear. */
  onCertain?(): void;
}

/** One zombie check. Answers how many appear, having added them to the square, or nothing if the check fails. */
export function checkForZombies(
  context: RuleContext,
  place: Place,
  { label, by, stealth, reduction, batch, onCertain }: Check,
): number | undefined {
  const danger = DANGERS[dangerAt(context, place)];
  if (
    !danger ||
    !context.roll({ label, by, sides: CHECK_DIE, modifiers: stealth, atLeast: danger.on, dreaded: true, batch }).passed
  )
    return undefined;
  const reductions = [...(reduction ? [reduction] : []), ...reductionsAt(context, place)];
  if (reductions.length === 0) onCertain?.();
  let size = context.roll({
    label: 'horde',
    sides: danger.sides,
    guide: `How many zombies appear at ${cellName(place)}`,
  }).total;
  for (const { skill, dice } of reductions) {
    if (size > 0)
      size -= context.roll({ label: skill, sides: 6, count: dice, guide: 'How many fewer zombies appear' }).total;
  }
  if (size <= 0) return 0;
  setHorde(context, place, squareAt(context, place).horde + size);
  setMeeting(context, place, true);
  return size;
}

/** The chance that so many d6 come to less than `size`. */
function chanceUnder(size: number, dice: number): number {
  if (size <= dice) return 0;
  if (size > 6 * dice) return 1;
  return [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + chanceUnder(size - face, dice - 1), 0) / 6;
}

/** The chance that a zombie check brings any, for a whole map at once, where trying the rule would be too slow. */
export function chanceOfZombies(level: Danger, stealth: number, reductions: readonly Reduction[]): number {
  const danger = DANGERS[level];
  if (!danger) return 0;
  const dice = reductions.reduce((sum, reduction) => sum + reduction.dice, 0);
  const sizes = Array.from({ length: danger.sides }, (_, index) => index + 1);
  const anyLeft = sizes.reduce((sum, size) => sum + chanceUnder(size, dice), 0) / danger.sides;
  return (anyLeft * Math.max(0, Math.min(CHECK_DIE, CHECK_DIE + stealth - danger.on + 1))) / CHECK_DIE;
}

const horde = rule(HORDE, (context, { cell, size }) => {
  checkInTown(context, cell);
  setHorde(context, cell, size);
  setMeeting(context, cell, true);
  const words =
    size === 0 ? say`${cellName(cell)} has no horde` : say`The horde at ${cellName(cell)} is ${zombiesText(size)}`;
  const isUnknown = marksOf(context, mapOf(context, cell)).some(
    (mark) => mark.kind === 'horde' && mark.secret && sameCell(mark.cell, cell),
  );
  context.tell(isUnknown ? 'gm' : { arrival: cell }, 'horde', words);
});

const danger = rule(DANGER, (context, { cell, level }) => {
  checkInTown(context, cell);
  editSquare(context, cell, (square) => Object.assign(square, { danger: level === 'usual' ? null : level }));
  context.tell(
    'secret',
    'danger',
    say`The danger at ${cellName(cell)} is ${dangerAt(context, cell)}${level === 'usual' ? ', as usual' : ''}`,
  );
});

const decamp = rule(DECAMP, (context, { cell }) => {
  if (squareAt(context, cell).camps.length === 0) throw new InvalidInput(`There is no camp at ${cellName(cell)}.`);
  const isSeen = vision(context).knowsMap(cell.map) && campsSeenAt(context, cell).length > 0;
  editSquare(context, cell, (square) => Object.assign(square, { camps: [] }));
  context.tell(isSeen ? 'players' : 'gm', 'camp', say`The camp at ${cellName(cell)} is gone`);
});

export const HORDE_RULES: Rule[] = [horde, danger, decamp];
