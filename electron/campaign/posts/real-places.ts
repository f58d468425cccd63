// The real places of a town, as a reply names them: by name, or as "the pharmacy".

import type { Game } from '#engine/context.ts';
import { mapOf, samePlace } from '#engine/places.ts';
import { gap } from '#shared/grid/walls.ts';
import type { Character, Landmark } from '#shared/model/records.ts';
import type { LandmarkKind } from '#shared/model/towns.ts';
import { LANDMARKS } from '#shared/model/towns.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { landmarksOn } from '#world/board/towns.ts';
import { visibilityOf } from '#world/vision/fog.ts';
import { SMALL_WORDS } from '../../formats/replies/lexicon.ts';

const KIND_WORDS: Record<LandmarkKind, string[]> = {
  pharmacy: ['chemist', 'drugstore', 'drug store'],
  hospital: ['clinic'],
  police: ['police', 'sheriff'],
  food: ['supermarket', 'grocery', 'grocery store', 'grocer', 'bakery'],
  hardware: ['hardware', 'hardware store'],
  fuel: ['gas station', 'petrol station'],
  fire: ['firehouse'],
  school: ['college'],
  worship: ['church', 'chapel', 'mosque', 'temple', 'synagogue'],
};
/** A shop that is called one of these can be named only by its kind. */
const EVERYDAY = /^(ok|okay|north|south|east|west|target|rest|camp|food|water)$/i;

function placesKnown(game: Game, { at }: Character): Readonly<Landmark>[] {
  const all = at ? landmarksOn(game, at.map) : [];
  if (!at || all.length === 0) return [];
  const map = mapOf(game, at);
  const visibility = visibilityOf(game, map);
  return all
    .filter(({ at: { x, y } }) => visibility[y * map.width + x] !== VISIBILITY.never)
    .sort((a, b) => gap(a.at, at) - gap(b.at, at));
}

/** Each name with its other forms. On their own square, the first word of a name is enough. */
export function realPlaceNames(game: Game, who: Character): { name: string; also: string[] }[] {
  const [known, isPlain] = [
    placesKnown(game, who),
    (name: string): boolean => EVERYDAY.test(name) || SMALL_WORDS.has(name.toLowerCase()),
  ];
  return [
    ...known
      .filter(({ name }) => !isPlain(name))
      .map(({ name, at }) => ({
        name,
        also: samePlace(at, who.at) ? name.split(/[\s-]/, 1).filter((word) => word.length > 3 && !isPlain(word)) : [],
      })),
    ...[...new Set(known.map(({ kind }) => kind))].map((kind) => ({
      name: LANDMARKS[kind].label,
      also: KIND_WORDS[kind],
    })),
  ];
}

/** The nearest that any of these names fits. */
export function realPlaceMeant(game: Game, who: Character, names: readonly string[]): Readonly<Landmark> | undefined {
  return placesKnown(game, who).find(({ name, kind }) => names.includes(name) || names.includes(LANDMARKS[kind].label));
}
