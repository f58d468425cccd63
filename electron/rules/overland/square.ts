// What a square of the town holds: its horde, its camps, and the GM's word on its danger.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { turnOf } from '#engine/in-force.ts';
import { mapOf, placeOf, samePlace } from '#engine/places.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import { editSite, figures, figuresAt, siteAt } from '#world/board/board.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { RULINGS } from './rulings.ts';
import { ROWS } from './skills.ts';
import { OVERLAND, SURVIVOR } from './survivor.ts';
import { DANGER_NAMES, type Danger, groundAt, usualDanger } from './terrain.ts';

const squareSchema = z.strictObject({
  horde: z.int().min(0),
  /** The turn in which its horde last had its round against those standing here. */
  foughtIn: z.int().nullable(),
  camps: z.array(z.strictObject({ by: z.string(), skill: z.enum(ROWS.camp) })),
  danger: z.enum(DANGER_NAMES).nullable(),
});
type Square = z.infer<typeof squareSchema>;

export const SQUARE = defineBlock<Square>(OVERLAND, squareSchema, () => ({
  horde: 0,
  foughtIn: null,
  camps: [],
  danger: null,
}));

export function squareAt(game: Game, place: Place): Readonly<Square> {
  return SQUARE.of(siteAt(game, place));
}

export function editSquare(context: RuleContext, place: Place, edit: (square: Square) => void): void {
  editSite(context, place, (site) => {
    const square = SQUARE.edit(site);
    edit(square);
    if (square.horde === 0) square.foughtIn = null;
    if (square.horde === 0 && square.camps.length === 0 && square.danger === null) delete site.blocks[OVERLAND];
  });
}

export function setHorde(context: RuleContext, place: Place, horde: number): void {
  editSquare(context, place, (square) => Object.assign(square, { horde }));
  if (horde > 0) return;
  for (const character of figures(context, (one) => SURVIVOR.of(one).ace && samePlace(one.at, place)))
    SURVIVOR.edit(character).ace = false;
}

/** Says whether the horde here still has its round to come this turn. */
export function setMeeting(context: RuleContext, place: Place, pending: boolean): void {
  if (squareAt(context, place).horde === 0) return;
  editSquare(context, place, (square) =>
    Object.assign(square, { foughtIn: pending ? null : turnOf(context, OVERLAND) }),
  );
}

export function dangerAt(game: Game, place: Place): Danger {
  return squareAt(game, place).danger ?? usualDanger(game, groundAt(game, place));
}

export function defendersAt(game: Game, place: Place): Character[] {
  return figuresAt(game, place).filter(isSurvivor);
}

function isHungry(game: Game, { horde, foughtIn }: Square): boolean {
  return horde > 0 && foughtIn !== turnOf(game, OVERLAND);
}

export function isUnderAttack(game: Game, place: Place): boolean {
  return isHungry(game, squareAt(game, place)) && defendersAt(game, place).length > 0;
}

/** In the roster order of their first defenders. */
export function placesUnderAttack(game: Game): Place[] {
  const places = figures(game, (one) => isSurvivor(one) && one.at !== null).map(placeOf);
  return [...new Map(places.map((place) => [siteId(place), place])).values()].filter((place) =>
    isHungry(game, squareAt(game, place)),
  );
}

/** A hidden character's camp would give them away. */
export function campsSeenAt(game: Game, place: Place): Square['camps'] {
  return squareAt(game, place).camps.filter(({ by }) => !game.get('character', by)?.hidden);
}

/** The TT that the camps give each defender. */
export function campAt(game: Game, place: Place, camps = squareAt(game, place).camps): number {
  const scouts = RULINGS.boyScout.of(game) === 'each' ? 2 : 2 * Math.max(1, defendersAt(game, place).length);
  const worth = { Camp: 1, 'Improved Camp': 2, 'Boy Scout': scouts };
  return camps.reduce((sum, { skill }) => sum + worth[skill], 0);
}

export function checkInTown(game: Game, place: Place): void {
  const map = mapOf(game, place);
  if (map.ruleSet !== OVERLAND) throw new InvalidInput(`${map.name} is not an overland map.`);
}

export function zombiesText(count: number): string {
  return countOf(count, 'zombie');
}
