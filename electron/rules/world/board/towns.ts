// The real streets and places of a town map.

import type { Game, RuleContext } from '#engine/context.ts';
import { placeOf, placeOn, samePlace } from '#engine/places.ts';
import { suggestion } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap, Landmark, Tract } from '#shared/model/records.ts';
import type { LandmarkShape, TractShape } from '#shared/model/towns.ts';
import { byWorth, LANDMARKS, OSM_CREDIT } from '#shared/model/towns.ts';
import { fold, quoted } from '#shared/words.ts';
import { terrainAt } from './board.ts';

export function putTract(context: RuleContext, map: GameMap, tract: TractShape, people = 0): void {
  const at = placeOn(map, tract.at);
  context.put('tract', { ...tract, id: siteId(at), at, people });
}

export function putLandmark(context: RuleContext, map: GameMap, landmark: LandmarkShape): void {
  context.put('landmark', { ...landmark, id: context.newId(), at: placeOn(map, landmark.at) });
}

/** There is none once the GM has painted the square as something else. */
export function tractAt(game: Game, place: Place): Readonly<Tract> | undefined {
  const tract = game.peek('tract', siteId(place));
  return tract && terrainAt(game, place).symbols.startsWith(tract.symbol) ? tract : undefined;
}

export function landmarksOn(game: Game, mapId: string): Readonly<Landmark>[] {
  return game
    .look('landmark', ({ at }) => at.map === mapId)
    .toSorted((a, b) => byWorth(a, b) || a.at.y - b.at.y || a.at.x - b.at.x);
}

export function landmarksAt(game: Game, place: Place): Readonly<Landmark>[] {
  return game.look('landmark', ({ at }) => samePlace(at, place)).toSorted(byWorth);
}

/** By its name, a part of that, or its kind. Of several, the one that is nearest. */
export function landmarkNamed(game: Game, text: string, near: Place): Readonly<Landmark> {
  const [all, wanted] = [
    landmarksOn(game, near.map).sort((a, b) => distance(a.at, near) - distance(b.at, near)),
    fold(text),
  ];
  const fits = ({ name, kind }: Landmark): boolean =>
    kind === wanted || fold(LANDMARKS[kind].label) === wanted || fold(name).includes(wanted);
  const found = [all.filter(({ at }) => samePlace(at, near)), all]
    .map((some) => some.find(({ name }) => fold(name) === wanted) ?? some.find(fits))
    .find(Boolean);
  if (found) return found;
  throw new InvalidInput(
    `There is no place called ${quoted(text)}.${suggestion(
      text,
      all.map(({ name }) => name),
    )}`,
  );
}

/** The place of that name where someone stands. */
export function landmarkBeside(context: RuleContext, who: Character, text: string): Readonly<Landmark> {
  const landmark = landmarkNamed(context, text, placeOf(who));
  context.require(
    samePlace(landmark.at, who.at),
    `${landmark.name} is at ${cellName(landmark.at)}, and ${who.name} is at ${cellName(placeOf(who))}.`,
  );
  return landmark;
}

/** Whom a map's ground is owed to, if it was taken from the real world. */
export function creditOf(game: Game, map: GameMap): string | undefined {
  return map.surveyed || game.some('tract', ({ at }) => at.map === map.id) ? OSM_CREDIT : undefined;
}
