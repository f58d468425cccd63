// From a square of the town to a fight map.

import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { currentMap, modulesOf, recordOf, ruleSetsOf } from '#engine/in-force.ts';
import { freeName } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { mapOf, placeOf, placeOn, samePlace } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { FIGHT_KINDS, type PlaceKind, placeName, usualSize } from '#shared/generators/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Landmark } from '#shared/model/records.ts';
import { byRank, type Character, type GameMap } from '#shared/model/records.ts';
import { terrainAt } from '#world/board/board.ts';
import { landmarkNamed, tractAt } from '#world/board/towns.ts';
import { isSurvivor } from '#world/characters/characters.ts';
import { freshSeed, generateMap } from '#world/maps/generating.ts';
import { realMapFor } from '#world/maps/walking-in.ts';
import { sidesOn } from '#world/tactics/tactics.ts';
import { checkInTown, defendersAt, squareAt, zombiesText } from '../../overland/square.ts';
import { OVERLAND } from '../../overland/survivor.ts';
import { doorSidesOf, homeSidesOf, sidesOf, spread } from './sides.ts';
import { isVisited, VISIT, ZOOM } from './visit.ts';
import { bringWave } from './waves.ts';

const MOST_ZOMBIES = 300;
/** The true streets cannot grow, and might have no room for more figures. */
const MOST_IN_REAL_STREETS = 120;

/** How a square is to be played out. What is not given is chosen. */
interface Way {
  map?: GameMap;
  rules?: RuleSet;
  place?: PlaceKind;
  landmark?: Landmark;
}

export const ZOOM_IN = spec({
  verb: 'zoom in',
  summary:
    "Play the horde on a square, or its NPCs against the party, out on a fight map; with none named, on one generated for the square's terrain",
  params: {
    cell: CELL,
    map: { type: 'map', label: 'Fight map', optional: true },
    rules: { type: 'ruleSet', label: 'Rule set', keyed: true, optional: true },
    place: { type: 'choice', label: 'Kind of place', choices: FIGHT_KINDS, keyed: true, optional: true },
  },
});
export const ENTER = spec({
  verb: 'enter',
  summary:
    "Take those of the party who are on a real place's square to its door, on a fight map made from its true outline",
  params: {
    place: { type: 'text', label: 'Real place', example: 'pharmacy' },
    at: { ...CELL, label: 'Its square', keyed: true, optional: true },
    rules: { type: 'ruleSet', label: 'Rule set', keyed: true, optional: true },
  },
});
export function fightMaps(game: Game): GameMap[] {
  const on = ruleSetsOf(game).map(({ id }) => id);
  return game.all('map', (map) => map.ruleSet !== OVERLAND && on.includes(map.ruleSet) && !isVisited(map)).sort(byRank);
}

const PLACES: Record<string, PlaceKind> = {
  road: 'street',
  suburb: 'house',
  small: 'shop',
  large: 'offices',
  forest: 'woods',
  water: 'shore',
};

export function kindAt(game: Game, square: Place): PlaceKind {
  return PLACES[terrainAt(game, square).name] ?? 'field';
}

export function fightRules(game: Game): RuleSet[] {
  return ruleSetsOf(game).filter(({ id }) => id !== OVERLAND);
}

/** Unless a kind is chosen, a real town gives its own streets. Any other map is larger for a larger horde. */
function mapFor(
  context: RuleContext,
  square: Place,
  figureCount: number,
  { place, landmark, rules = fightRules(context).at(-1) }: Way,
): GameMap {
  if (!rules) throw new InvalidInput('No rule set with fight maps is on.');
  const isReal = !place && rules.id !== OVERLAND && figureCount <= MOST_IN_REAL_STREETS;
  const real = isReal && realMapFor(context, square, rules, landmark);
  if (real) return real;
  const kind = place ?? kindAt(context, square);
  const growth = Math.max(1, Math.sqrt(figureCount / 30));
  const { width, height } = usualSize(kind);
  const name = freeName(context, 'map', `${placeName(kind)} at ${cellName(square)}`);
  return generateMap(
    context,
    kind,
    name,
    rules,
    { width: Math.round(width * growth), height: Math.round(height * growth) },
    freshSeed(context) + square.x * 31 + square.y,
  );
}

/** The NPCs on a square whom some of the party are there to face. */
export function rivalsAt(game: Game, square: Place): Character[] {
  const { party, opposition } = sidesOn(game, mapOf(game, square));
  const isHere = (one: Character): boolean => isSurvivor(one) && samePlace(one.at, square);
  return party.some(isHere) ? opposition.filter(isHere) : [];
}

function playOut(context: RuleContext, square: Place, way: Way): void {
  const { map: chosen, rules, place, landmark } = way;
  if (chosen && place) throw new InvalidInput('Name a map of yours or a kind of place, not both.');
  checkInTown(context, square);
  const { horde } = squareAt(context, square);
  const [party, rivals] = [defendersAt(context, square), horde === 0 ? rivalsAt(context, square) : []];
  const isQuiet = horde === 0 && rivals.length === 0;
  if (isQuiet && !landmark && !tractAt(context, square))
    throw new InvalidInput(`There is no horde at ${cellName(square)}.`);
  if (party.length === 0) throw new InvalidInput(`Nobody is at ${cellName(square)}${isQuiet ? '' : ' to fight it'}.`);
  if (horde > MOST_ZOMBIES)
    throw new InvalidInput(`A horde of more than ${MOST_ZOMBIES} is too many to play one by one.`);
  const home = modulesOf(context)
    .map(({ fightMapAt }) => fightMapAt?.(context, square))
    .find(Boolean);
  const map =
    chosen ??
    (landmark ? context.get('map', landmark.inside ?? '') : rules || place ? undefined : home) ??
    mapFor(context, square, horde + party.length, way);
  if (landmark) landmark.inside = map.id;
  if (map.ruleSet === OVERLAND) throw new InvalidInput(`${map.name} is an overland map. Choose one to fight on.`);
  if (isVisited(map)) throw new InvalidInput(`${map.name} already stands for another square.`);
  context.require(ZOOM.of(context), 'Zooming in is switched off in the Rules.');

  const residents = context.all('character', ({ at }) => at?.map === map.id);
  const [near, far] = (map === home ? homeSidesOf : landmark ? doorSidesOf : sidesOf)(context, map);
  const friends = party.filter((one) => !rivals.includes(one));
  spread(context, friends, near);
  const size =
    modulesOf(context)
      .map(({ waveSize }) => waveSize?.(context, map, friends.length))
      .find(Boolean) ?? horde;
  bringWave(context, map, Math.min(size, horde), far, near);
  spread(context, rivals, far);
  const idsOf = (group: Character[]): string[] => group.map(({ id }) => id);
  Object.assign(VISIT.edit(map), {
    square,
    party: idsOf(party),
    residents: idsOf(residents),
    generated: !chosen && !landmark && map !== home,
    waves: size < horde ? { left: horde - size, size, x: far.x, y: far.y } : undefined,
  });
  context.show(map);
  context.tell(
    'players',
    'zoom',
    isQuiet
      ? say`${names(friends, ['comes', 'come'])} to ${map.name}`
      : say`${names(friends, ['faces', 'face'])} ${horde > 0 ? zombiesText(horde) : names(rivals)} on ${map.name}`,
    [ZOOM],
  );
}

export const zoomIn = rule(ZOOM_IN, (context, { cell, ...way }) => playOut(context, cell, way));

export const enter = rule(ENTER, (context, { place: name, at, rules }) => {
  const town = currentMap(context);
  const squares = at ? [at] : sidesOn(context, town).party.map(placeOf);
  const found = squares.map((square) => landmarkNamed(context, name, square));
  const { id } =
    found.find((one) => squares.some((square) => samePlace(square, one.at))) ??
    found[0] ??
    landmarkNamed(context, name, placeOn(town, { x: 0, y: 0 }));
  const landmark = recordOf(context, 'landmark', id);
  if (defendersAt(context, landmark.at).length === 0)
    throw new InvalidInput(`${landmark.name} is at ${cellName(landmark.at)}, and nobody is there.`);
  playOut(context, { ...landmark.at }, { landmark, rules });
});
