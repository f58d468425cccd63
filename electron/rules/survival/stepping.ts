import { rule } from '#core/arguments.ts';
import { moveTo } from '#core/characters.ts';
import type { Game, Play } from '#core/game.ts';
import { checkUnder, figuresAt, layoutOf, mapOf, placeNear, placeOf, samePlace, terrainAt } from '#core/maps.ts';
import { say } from '#core/say.ts';
import { fromWords } from '#core/visibility.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, WHO } from '#shared/commands/core.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { type Footing, shortestRoute, withinSteps } from '#shared/grid/route.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, Place } from '#shared/records.ts';
import { countOf } from '#shared/words.ts';
import { SURVIVAL, speedOf } from './body.ts';
import { act } from './fights.ts';

export const STEP = spec({
  verb: 'step',
  summary: 'Move as many hexes as their speed',
  params: { who: WHO, to: CELL },
});

export const FIGURES_TO_A_HEX = 3;

/** A full hex can be neither entered nor crossed. */
export function footingFor(game: Game, mover: Character): Footing {
  const map = mapOf(game, placeOf(mover));
  const { id: mapId, width } = map;
  const crowds = Map.groupBy(
    game.look('character', ({ id, at, life }) => at?.map === mapId && id !== mover.id && life !== 'dead').map(placeOf),
    ({ x, y }) => y * width + x,
  );
  return { ...layoutOf(game, map), barred: (x, y) => (crowds.get(y * width + x)?.length ?? 0) >= FIGURES_TO_A_HEX };
}

export function destinations(game: Game, mover: Character): Cell[] {
  return withinSteps(footingFor(game, mover), placeOf(mover), speedOf(game, mover).value).map(({ cell }) => cell);
}

export function checkStanding(play: Play, character: Character, place: Place): void {
  const terrain = terrainAt(play, place);
  play.require(terrain.walkable, `${cellName(place)} is ${terrain.name}, which cannot be walked on.`);
  const others = figuresAt(play, place).filter(({ id }) => id !== character.id);
  play.require(others.length < FIGURES_TO_A_HEX, `${cellName(place)} is full: a hex holds ${FIGURES_TO_A_HEX}.`);
}

export function stepTo(play: Play, who: Character, to: Place): void {
  const from = placeNear(play, who, to);
  checkUnder(play, who, SURVIVAL);
  if (samePlace(from, to)) throw new Mistake(`${who.name} is already at ${cellName(to)}.`);
  const route = terrainAt(play, to).walkable ? shortestRoute(footingFor(play, who), from, to) : undefined;
  play.aim({ title: `Step to ${cellName(to)}`, trace: route?.cells });
  act(play, who);
  checkStanding(play, who, to);
  play.require(route !== undefined, `There is no way through to ${cellName(to)}.`);
  const [hexes, speed] = [route?.length ?? 0, speedOf(play, who).value];
  play.require(
    hexes <= speed,
    `${cellName(to)} is ${countOf(hexes, 'hex', 'hexes')} away, and ${who.name}'s speed is ${speed}.`,
  );
  moveTo(play, who, to);
  play.tell('move', say`${who} steps${fromWords(play, who, from)} to ${cellName(to)}`);
}

export const step = rule(STEP, (play, { who, to }) => stepTo(play, who, to));
