import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { mapOf, placeOf, samePlace } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { type Footing, shortestRoute, withinSteps } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import { checkUnder, figuresAt, layoutOf, placeNear, terrainAt } from '#world/board/board.ts';
import { requireNoProp } from '#world/board/room.ts';
import { moveTo, noteWayGone } from '#world/characters/characters.ts';
import { fromWords } from '#world/vision/vision.ts';
import { speedOf } from './body.ts';
import { act } from './fights.ts';
import { SURVIVAL } from './gear.ts';

export const STEP = spec({
  verb: 'step',
  summary: 'Move as many hexes as their speed',
  params: { who: WHO, to: CELL },
});

export const FIGURES_TO_A_HEX = 3;

/** A full hex can be neither entered nor crossed. */
export function footingFor(game: Game, mover: Character): Footing {
  const map = mapOf(game, placeOf(mover));
  const occupantsAt = game.occupants(map.id);
  const crowds = ({ id, life }: Character): boolean => id !== mover.id && life !== 'dead';
  return { ...layoutOf(game, map), isBlocked: (x, y) => occupantsAt(x, y).filter(crowds).length >= FIGURES_TO_A_HEX };
}

export function destinations(game: Game, mover: Character): Cell[] {
  return withinSteps(footingFor(game, mover), placeOf(mover), speedOf(game, mover).value).map(({ cell }) => cell);
}

export function checkStanding(context: RuleContext, character: Character, place: Place): void {
  const terrain = terrainAt(context, place);
  context.require(terrain.walkable, `${cellName(place)} is ${terrain.name}, which cannot be walked on.`);
  requireNoProp(context, place);
  const others = figuresAt(context, place).filter(({ id }) => id !== character.id);
  context.require(others.length < FIGURES_TO_A_HEX, `${cellName(place)} is full: a hex holds ${FIGURES_TO_A_HEX}.`);
}

export function stepTo(context: RuleContext, who: Character, to: Place): void {
  const from = placeNear(context, who, to);
  checkUnder(context, who, SURVIVAL);
  if (samePlace(from, to)) throw new InvalidInput(`${who.name} is already at ${cellName(to)}.`);
  const route = terrainAt(context, to).walkable ? shortestRoute(footingFor(context, who), from, to) : undefined;
  context.aim({ title: `Step to ${cellName(to)}`, trace: route?.cells });
  act(context, who);
  checkStanding(context, who, to);
  context.require(route !== undefined, `There is no way through to ${cellName(to)}.`);
  const [hexes, speed] = [route?.length ?? 0, speedOf(context, who).value];
  context.require(
    hexes <= speed,
    `${cellName(to)} is ${countOf(hexes, 'hex', 'hexes')} away, and ${who.name}'s speed is ${speed}.`,
  );
  moveTo(context, who, to);
  context.tell('players', 'move', say`${who} steps${fromWords(context, who, from)} to ${cellName(to)}`);
  noteWayGone(context, who, route?.cells ?? [from, to]);
}

export const step = rule(STEP, (context, { who, to }) => stepTo(context, who, to));
