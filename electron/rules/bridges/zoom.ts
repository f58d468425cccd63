// Playing an overland horde out on a fight map, and coming back.

import { z } from 'zod';
import { atOnce, byPanel } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { currentMap, modulesOf, recordOf, ruleSetsOf } from '#engine/in-force.ts';
import { freeName, numberedNames } from '#engine/lookup.ts';
import type { AvailableAction, AvailablePrompt, Bridge, PanelMaker, RuleSet } from '#engine/module.ts';
import { mapOf, placeOf, placeOn, samePlace } from '#engine/places.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { names, say } from '#engine/say.ts';
import { commandFor, returns, spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { FIGHT_KINDS, type PlaceKind, placeName, usualSize } from '#shared/generators/places.ts';
import { type Cell, cellName, isInside, parseCell, rectangle } from '#shared/grid/cell.ts';
import { isWalkable, stepsToNearest, withinSteps } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Landmark } from '#shared/model/records.ts';
import { byRank, type Character, type GameMap } from '#shared/model/records.ts';
import { HOUR } from '#shared/model/time.ts';
import type { PanelCell } from '#shared/views/panels.ts';
import { button, textCell } from '#shared/views/panels.ts';
import { countOf, someOf } from '#shared/words.ts';
import { edgeOf, editSite, figures, layoutOf, siteAt, terrainAt } from '#world/board/board.ts';
import { roomNear } from '#world/board/room.ts';
import { landmarkNamed, landmarksAt, tractAt } from '#world/board/towns.ts';
import { isStanding, isSurvivor, removeCharacter } from '#world/characters/characters.ts';
import { addAll } from '#world/characters/packs.ts';
import { callCeasefire } from '#world/clock/clock.ts';
import { entranceOf, insideMark } from '#world/maps/entrances.ts';
import { freshSeed, generateMap } from '#world/maps/generating.ts';
import { cellsOf, removeMap } from '#world/maps/maps.ts';
import { realMapFor } from '#world/maps/walking-in.ts';
import { createZombie } from '#world/roster/recruiting.ts';
import { sidesOn } from '#world/tactics/tactics.ts';
import { inPrivate, isOfParty, vision } from '#world/vision/vision.ts';
import { tellLevel } from '../overland/levelling.ts';
import { roundPanelFor } from '../overland/panels.ts';
import {
  checkInTown,
  defendersAt,
  isUnderAttack,
  setHorde,
  setMeeting,
  squareAt,
  zombiesText,
} from '../overland/square.ts';
import { levelOf, OVERLAND, SURVIVOR } from '../overland/survivor.ts';
import { ammoInTown } from '../overland/weapons.ts';

const ID = 'zoom';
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

const ZOOM = withSwitch(
  house(
    'bridge.zoom',
    'A horde can be fought on a skirmish or survival map',
    'Guns use Ammo as in town. On return the kills count toward levels, and the zombies still standing are the horde. If they attacked, that was its round for the turn.',
  ),
  true,
);

const ZOOM_IN = spec({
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
const ENTER = spec({
  verb: 'enter',
  summary:
    "Take those of the party who are on a real place's square to its door, on a fight map made from its true outline",
  params: {
    place: { type: 'text', label: 'Real place', example: 'pharmacy' },
    at: { ...CELL, label: 'Its square', keyed: true, optional: true },
    rules: { type: 'ruleSet', label: 'Rule set', keyed: true, optional: true },
  },
});
const ZOOM_OUT = spec({
  verb: 'zoom out',
  summary: 'End the fight on the current map, and go back to the town',
  params: {},
  result: returns<{ horde?: number }>(),
});

const visitSchema = z.strictObject({
  square: z.strictObject({ map: z.string(), x: z.int().min(0), y: z.int().min(0) }),
  party: z.array(z.string()),
  /** Those who were on the map before, and stay on it. */
  residents: z.array(z.string()),
  zombies: z.array(z.string()),
  /** By the killer's id. */
  kills: z.record(z.string(), z.int().min(0)),
  fought: z.boolean(),
  /** The zombies have attacked, which is their round for the turn. */
  answered: z.boolean().optional(),
  /** The map was made for this, and goes again if nothing happens on it. */
  generated: z.boolean(),
  /** Those who have yet to come, how many are on the map at once, and where they come in. */
  waves: z
    .strictObject({ left: z.int().min(0), size: z.int().min(1), x: z.int().min(0), y: z.int().min(0) })
    .optional(),
});
type Visit = z.infer<typeof visitSchema>;

/** A fight map has this block only while it stands for a square. */
const VISIT = defineBlock<Visit>(ID, visitSchema, () => ({
  square: { map: '', x: 0, y: 0 },
  party: [],
  residents: [],
  zombies: [],
  kills: {},
  fought: false,
  generated: false,
}));

function isVisited(map: GameMap): boolean {
  return ID in map.blocks;
}

/** The square of the town that a fight map stands for, while it does. */
export function squareOfFight(map: Readonly<GameMap>): Place | undefined {
  return isVisited(map) ? VISIT.of(map).square : undefined;
}

/** A home is defended from its innermost room, against whatever comes in from the edge. */
function homeSidesOf(game: Game, map: GameMap): [Place, Place] {
  const [edge, layout] = [edgeOf(game, map, 0), layoutOf(game, map, 'shut')];
  const [outside, inward] = [stepsToNearest(layout, [edge]), stepsToNearest(layoutOf(game, map, 'doorless'), [edge])];
  const depth = ({ x, y }: Cell): number =>
    Number.isFinite(outside[y * map.width + x]) ? -1 : (inward[y * map.width + x] ?? -1);
  const [inmost] = cellsOf(map)
    .filter((cell) => Number.isFinite(depth(cell)) && depth(cell) > 0)
    .sort((a, b) => depth(b) - depth(a));
  return inmost ? [placeOn(map, inmost), edge] : sidesOf(game, map);
}

function bringWave(context: RuleContext, map: GameMap, count: number, from: Place, prey: Place): Character[] {
  const zombies = numberedNames(context, 'Zombie', count).map((name) => createZombie(context, name));
  spread(context, zombies, from);
  VISIT.edit(map).zombies.push(...zombies.map(({ id }) => id));
  for (const module of modulesOf(context)) module.onWave?.(context, zombies, prey);
  return zombies;
}

function standingIn(game: Game, map: GameMap): number {
  return VISIT.of(map)
    .zombies.flatMap((id) => game.get('character', id) ?? [])
    .filter((zombie) => isStanding(game, zombie)).length;
}

/** The next come once the last are down. */
function nextWaves(context: RuleContext, { id }: RuleSet): void {
  for (const map of context.all('map', (one) => one.ruleSet === id && Boolean(VISIT.of(one).waves?.left))) {
    const [{ waves }, [prey]] = [VISIT.edit(map), sidesOn(context, map).party];
    if (!waves || !prey || standingIn(context, map) > 0 || !isInside(map, waves)) continue;
    const count = roomNear(context, placeOn(map, waves), Math.min(waves.left, waves.size)).length;
    waves.left -= count;
    const zombies = bringWave(context, map, count, placeOn(map, waves), placeOf(prey));
    if (count > 0) context.tell('players', 'horde', say`More of the horde: ${names(zombies)}`);
  }
}

function fightMaps(game: Game): GameMap[] {
  const on = ruleSetsOf(game).map(({ id }) => id);
  return game.all('map', (map) => map.ruleSet !== OVERLAND && on.includes(map.ruleSet) && !isVisited(map)).sort(byRank);
}

/** Two places well apart in the largest stretch of connected ground, so that the sides can reach each other. */
function sidesOf(game: Game, map: GameMap): [Place, Place] {
  const footing = layoutOf(game, map);
  const unseen = new Map(
    rectangle({ x: 0, y: 0 }, { x: map.width - 1, y: map.height - 1 })
      .filter(({ x, y }) => isWalkable(footing, { x, y }))
      .map((cell) => [cellName(cell), cell]),
  );
  let largest: Cell[] = [];
  for (const start of unseen.values()) {
    const stretch = [start, ...withinSteps(footing, start, unseen.size).map(({ cell }) => cell)];
    for (const cell of stretch) unseen.delete(cellName(cell));
    if (stretch.length > largest.length) largest = stretch;
  }
  const [first] = largest;
  if (!first) throw new InvalidInput(`${map.name} has no ground to stand on.`);
  const apart = Math.min(0.3 * map.width, 5);
  const nearest = (side: number): Place => {
    const off = ({ x, y }: Cell): number =>
      Math.hypot(x - ((map.width - 1) / 2 + side * apart), y - (map.height - 1) / 2);
    return placeOn(
      map,
      largest.reduce((best, cell) => (off(cell) < off(best) ? cell : best), first),
    );
  };
  return [nearest(-1), nearest(1)];
}

/** A cell each while there is room. No hook hears of these moves, since nobody has really gone anywhere. */
function spread(context: RuleContext, group: Character[], near: Place): void {
  const alone = roomNear(context, near, group.length, 1);
  const places = alone.length === group.length ? alone : roomNear(context, near, group.length);
  if (places.length < group.length) throw new InvalidInput(`${mapOf(context, near).name} has no room for them all.`);
  for (const [index, character] of group.entries()) context.place(character, places[index] ?? null);
}

const PLACES: Record<string, PlaceKind> = {
  road: 'street',
  suburb: 'house',
  small: 'shop',
  large: 'offices',
  forest: 'woods',
  water: 'shore',
};

function kindAt(game: Game, square: Place): PlaceKind {
  return PLACES[terrainAt(game, square).name] ?? 'field';
}

function fightRules(game: Game): RuleSet[] {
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
function rivalsAt(game: Game, square: Place): Character[] {
  const { party, opposition } = sidesOn(game, mapOf(game, square));
  const isHere = (one: Character): boolean => isSurvivor(one) && samePlace(one.at, square);
  return party.some(isHere) ? opposition.filter(isHere) : [];
}

/** They come to the door, and the dead from as far off as the street goes. */
function doorSidesOf(game: Game, map: GameMap): [Place, Place] {
  const door = entranceOf(game, map);
  const furthest = withinSteps(layoutOf(game, map, 'shut'), door, map.width * map.height).at(-1);
  return [door, placeOn(map, furthest?.cell ?? door)];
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

const zoomIn = rule(ZOOM_IN, (context, { cell, ...way }) => playOut(context, cell, way));

const enter = rule(ENTER, (context, { place: name, at, rules }) => {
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

/** What the dead dropped goes back with them, for whoever finds the remains. */
function bringBack(context: RuleContext, character: Character, square: Place): void {
  const fell = character.life === 'dead' && character.at && { ...character.at };
  const dropped = fell ? { ...siteAt(context, fell)?.lying } : {};
  if (fell) editSite(context, fell, (site) => Object.assign(site, { lying: {} }));
  editSite(context, square, ({ lying }) => addAll(lying, dropped));
  context.place(character, square);
}

const zoomOut = rule(ZOOM_OUT, (context) => {
  const map = currentMap(context);
  if (!isVisited(map)) throw new InvalidInput(`${map.name} does not stand for a square of the town.`);
  const { square, party, residents, zombies, kills, fought, answered, generated } = VISIT.of(map);
  const town = context.get('map', square.map);
  if (!town) {
    delete map.blocks[ID];
    context.tell('gm', 'zoom', say`The town has been deleted, so everyone stays on ${map.name}`);
    return {};
  }
  if (fought) callCeasefire(context, map);

  const horde = zombies.flatMap((id) => context.get('character', id) ?? []);
  const left = horde.filter((zombie) => isStanding(context, zombie)).length;
  for (const zombie of horde) removeCharacter(context, zombie);
  // Someone who ran off the edge of the fight is on no map, and comes back too.
  const returning = context
    .all('character', ({ id, side, at }) =>
      party.includes(id)
        ? !at || at.map === map.id
        : !residents.includes(id) && side === 'player' && at?.map === map.id,
    )
    .sort(byRank);
  for (const character of returning) bringBack(context, character, square);
  setHorde(context, square, Math.max(0, squareAt(context, square).horde - zombies.length) + left);
  if (answered) setMeeting(context, square, false);
  const remain = squareAt(context, square).horde;
  context.tell(
    vision(context).knowsMap(town.id) ? 'players' : 'gm',
    'zoom',
    say`Back on ${town.name}, ${cellName(square)} ${remain === 0 ? 'is clear' : `has ${zombiesText(remain)}`}`,
    [ZOOM],
  );
  for (const killer of context.all('character', ({ id }) => id in kills).sort(byRank))
    countKill(context, killer, kills[killer.id] ?? 0);
  delete map.blocks[ID];
  if (generated && !fought) removeMap(context, map);
  context.show(town);
  return { horde: remain };
});

/** In words. It is empty if there is no fight to be had there. */
function foesAt(game: Game, place: Place): string {
  const { horde } = squareAt(game, place);
  if (mapOf(game, place).ruleSet !== OVERLAND || defendersAt(game, place).length === 0) return '';
  return horde > 0 ? zombiesText(horde) : someOf(rivalsAt(game, place).map(({ name }) => name));
}

function enterActions(game: Game, place: Place | null): AvailableAction[] {
  if (!place || !ZOOM.of(game) || mapOf(game, place).ruleSet !== OVERLAND || defendersAt(game, place).length === 0)
    return [];
  return [...new Set(landmarksAt(game, place).map(({ name }) => name))].map((name) =>
    atOnce(`Enter ${name}`, 'free', { ...commandFor(ENTER, { place: name, at: cellName(place) }), map: place.map }),
  );
}

function cellActions(game: Game, place: Place): AvailableAction[] {
  if (!ZOOM.of(game)) return [];
  const command = { ...commandFor(ZOOM_IN, { cell: cellName(place) }), map: place.map };
  if (!foesAt(game, place))
    return tractAt(game, place) && defendersAt(game, place).length > 0
      ? [atOnce('Walk these streets', '', command)]
      : [];
  return [
    byPanel('Zoom into a fight', '', command, {
      id: 'zoom.ways',
      draft: { map: '', place: '', town: place.map, cell: cellName(place) },
    }),
  ];
}

/** Each way to fight a horde, with its forecast. */
const waysPanel: PanelMaker = (game, draft) => {
  const [town, square] = [game.get('map', draft.town ?? ''), parseCell(draft.cell ?? '')];
  const place = town && square && placeOn(town, square);
  if (!place || !foesAt(game, place)) return undefined;
  const [cell, maps] = [cellName(place), fightMaps(game)];
  const home = modulesOf(game)
    .map(({ fightMapAt }) => fightMapAt?.(game, place))
    .find(Boolean);
  const own = maps.find(({ id }) => id === draft.map) ?? maps[0];
  const way = (name: PanelCell, label: string, args: { map?: string; rules?: string; place?: string }): PanelCell[] => {
    const command = { ...commandFor(ZOOM_IN, { cell, ...args }), map: place.map };
    return [name, { kind: 'forecast', map: place.map, after: command }, button(label, command, { closes: true })];
  };
  const inTown: PanelCell[] = [
    textCell('In the town', 'plain', 'Round after round, until the horde is gone'),
    { kind: 'forecast', map: place.map },
    { kind: 'text', text: 'Resolve the round', panel: roundPanelFor(place) },
  ];
  const options = maps.map(({ id, name, ruleSet }) => ({ value: id, label: `${name} (${ruleSet})` }));
  const kind = FIGHT_KINDS.find((one) => one === draft.place) ?? kindAt(game, place);
  const kinds = FIGHT_KINDS.map((value) => ({ value, label: placeName(value) }));
  const rows = [
    ...(isUnderAttack(game, place) ? [inTown] : []),
    ...(home ? [way(textCell(home.name, 'plain', 'Its own map'), `Defend ${home.name}`, {})] : []),
    ...fightRules(game).map(({ id, name }) =>
      way(
        textCell(
          name,
          'plain',
          `A new map: ${tractAt(game, place) && !draft.place ? 'the real streets' : placeName(kind).toLowerCase()}`,
        ),
        `Zoom in: ${name}`,
        {
          rules: id,
          ...(draft.place && { place: kind }),
        },
      ),
    ),
    [
      textCell('The new map is'),
      { kind: 'pick', label: 'Kind of place', key: 'place', chosen: kind, options: kinds } satisfies PanelCell,
      textCell(''),
    ],
    ...(own
      ? [
          way(
            { kind: 'pick', label: 'One of your maps', key: 'map', chosen: own.id, options },
            `Zoom in: ${own.name}`,
            { map: own.name },
          ),
        ]
      : []),
  ];
  return {
    title: `${foesAt(game, place)} at ${cell}`,
    note: 'The same horde is far deadlier under some rules than others.',
    tables: [{ columns: ['Way to fight', 'Forecast', 'Choose'], rows }],
    buttons: [],
  };
};

/** Whether a chain of links leads from a town to a map. */
function isPartOfTown(game: Game, map: GameMap): boolean {
  const links = game.look('pin', ({ link }) => link !== null);
  const reached = new Set(game.look('map', ({ ruleSet }) => ruleSet === OVERLAND).map(({ id }) => id));
  for (const id of reached) for (const { at, link } of links) if (link && at.map === id) reached.add(link.map);
  return reached.has(map.id);
}

/** A zombie is one kill, though it may be Downed first and finished later. */
const FELLED = defineBlock(ID, z.strictObject({ counted: z.boolean() }), () => ({ counted: false }));

function countKill(context: RuleContext, killer: Character, kills: number): void {
  const level = levelOf(killer);
  SURVIVOR.edit(killer).kills += kills;
  context.tell(inPrivate(killer), 'kills', say`${killer} counts ${countOf(kills, 'kill')}`);
  tellLevel(context, killer, level);
}

function prompts(game: Game): AvailablePrompt[] {
  return game.all('map', isVisited).map((map) => {
    const { square, zombies, waves } = VISIT.of(map);
    const [left, coming] = [standingIn(game, map), waves?.left ?? 0];
    const action = atOnce(`Back to ${game.get('map', square.map)?.name ?? 'the town'}`, '', {
      ...commandFor(ZOOM_OUT, {}),
      map: map.id,
    });
    return {
      text:
        zombies.length > 0
          ? `The horde of ${cellName(square)}: ${left + coming} of ${zombies.length + coming} left${coming > 0 ? `, ${coming} still to come` : ''}.`
          : map.surveyed
            ? `The party is in ${cellName(square)} of the town.`
            : `The fight at ${cellName(square)}.`,
      actions: [action],
    };
  });
}

export const zoomBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(OVERLAND) && on.length > 1,
  rulings: [ZOOM],
  rules: [zoomIn, enter, zoomOut],
  actions: (game, character) => (character.side === 'player' ? enterActions(game, character.at) : []),
  blocks: { map: VISIT, character: FELLED },
  panels: { 'zoom.ways': waysPanel },
  ammo: (game, { at }, weapon) => (at && isVisited(mapOf(game, at)) ? ammoInTown(game, weapon) : undefined),
  objectsToTime(game, { seconds, turnOf }) {
    const [map] = turnOf === OVERLAND || (!turnOf && seconds >= HOUR) ? game.all('map', isVisited) : [];
    return (
      map && `The fight at ${cellName(VISIT.of(map).square)} is going on, on ${map.name}. Go back to the town first.`
    );
  },
  cellActions: (game, place) => [...cellActions(game, place), ...enterActions(game, place)],
  prompts,
  amendMarks: (game, town, marks) => [
    ...marks,
    ...game
      .look('map', (map) => squareOfFight(map)?.map === town.id)
      .flatMap((map) =>
        insideMark(
          VISIT.of(map).square,
          figures(game, (one) => isOfParty(one) && one.at?.map === map.id),
        ),
      ),
  ],
  reserves: (map) => VISIT.of(map).waves?.left ?? 0,
  onTurnEnded: nextWaves,
  onMapShifted(context, town, by) {
    for (const map of context.all('map', (one) => VISIT.of(one).square.map === town.id)) {
      const { square } = VISIT.edit(map);
      Object.assign(square, {
        x: Math.max(0, Math.min(town.width - 1, square.x + by.x)),
        y: Math.max(0, Math.min(town.height - 1, square.y + by.y)),
      });
    }
  },
  onAttacked(context, attacker, target) {
    const map = context.get('map', attacker.at?.map ?? '');
    if (!map) return;
    const visit = isVisited(map) ? VISIT.edit(map) : undefined;
    if (visit) Object.assign(visit, { fought: true }, attacker.side === 'zombie' && { answered: true });
    const isKill =
      target.side === 'zombie' &&
      attacker.side !== 'zombie' &&
      !isStanding(context, target) &&
      !FELLED.of(target).counted;
    if (!isKill || (!visit && !isPartOfTown(context, map))) return;
    FELLED.edit(target).counted = true;
    if (visit) visit.kills[attacker.id] = (visit.kills[attacker.id] ?? 0) + 1;
    else countKill(context, attacker, 1);
  },
};
