// Playing an overland horde out on a fight map, and coming back.

import { z } from 'zod';
import { rule } from '#core/arguments.ts';
import { defineBlock } from '#core/blocks.ts';
import { currentMap, ruleSetsOf } from '#core/campaign.ts';
import { createCharacter, removeCharacter } from '#core/characters.ts';
import { callCeasefire } from '#core/commands/clock.ts';
import type { Bridge, CallOffer, Game, Offer, Play, RuleSet } from '#core/game.ts';
import { freeName, numberedNames } from '#core/lookup.ts';
import { freshSeed, generateMap } from '#core/mapping/generating.ts';
import { removeMap } from '#core/mapping/maps.ts';
import { editSite, layoutOf, mapOf, placeOn, siteAt, terrainAt } from '#core/maps.ts';
import { atOnce } from '#core/offers.ts';
import { addAll } from '#core/packs.ts';
import { roomNear } from '#core/room.ts';
import { house, withSwitch } from '#core/rulings.ts';
import { names, say } from '#core/say.ts';
import { inPrivate, isMapShown } from '#core/visibility.ts';
import { commandFor, spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import { type PlaceKind, usualSize } from '#shared/generators/places.ts';
import { type Cell, cellName, rectangle } from '#shared/grid/cell.ts';
import { isWalkable, withinSteps } from '#shared/grid/route.ts';
import { Mistake } from '#shared/problems.ts';
import { byRank, type Character, type GameMap, type Place } from '#shared/records.ts';
import { capitalised, countOf } from '#shared/words.ts';
import { tellLevel } from '../overland/levelling.ts';
import { checkInTown, defendersAt, setHorde, setMeeting, squareAt, zombiesText } from '../overland/square.ts';
import { levelOf, OVERLAND, SURVIVOR } from '../overland/survivor.ts';

const ID = 'zoom';
const MOST_ZOMBIES = 300;

const ZOOM = withSwitch(
  house(
    'bridge.zoom',
    'A horde can be fought on a skirmish or survival map',
    'On return the kills count toward levels, and the zombies left are the horde. That was its round for the turn.',
  ),
  true,
);

const ZOOM_IN = spec({
  verb: 'zoom in',
  summary: "Play the horde on a square out on a fight map; with none named, on one generated for the square's terrain",
  params: {
    cell: CELL,
    map: { type: 'map', label: 'Fight map', optional: true },
    rules: { type: 'ruleSet', label: 'Rule set', keyed: true, optional: true },
  },
});
const ZOOM_OUT = spec({
  verb: 'zoom out',
  summary: 'End the fight on the current map, and go back to the town',
  params: {},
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
  /** The map was made for this, and goes again if nothing happens on it. */
  generated: z.boolean(),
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
  if (!first) throw new Mistake(`${map.name} has no ground to stand on.`);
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
function spread(play: Play, group: Character[], near: Place): void {
  const alone = roomNear(play, near, group.length, 1);
  const places = alone.length === group.length ? alone : roomNear(play, near, group.length);
  if (places.length < group.length) throw new Mistake(`${mapOf(play, near).name} has no room for them all.`);
  for (const [index, character] of group.entries()) character.at = places[index] ?? null;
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

/** It is larger for a larger horde. */
function mapFor(play: Play, square: Place, figureCount: number, rules = fightRules(play).at(-1)): GameMap {
  if (!rules) throw new Mistake('No rule set with fight maps is on.');
  const [kind, growth] = [kindAt(play, square), Math.max(1, Math.sqrt(figureCount / 30))];
  const { width, height } = usualSize(kind);
  const name = freeName(play, 'map', `${capitalised(kind)} at ${cellName(square)}`);
  return generateMap(
    play,
    kind,
    name,
    rules,
    { width: Math.round(width * growth), height: Math.round(height * growth) },
    freshSeed(play) + square.x * 31 + square.y,
  );
}

const zoomIn = rule(ZOOM_IN, (play, { cell: square, map: chosen, rules }) => {
  checkInTown(play, square);
  const { horde } = squareAt(play, square);
  const party = defendersAt(play, square);
  if (horde === 0) throw new Mistake(`There is no horde at ${cellName(square)}.`);
  if (party.length === 0) throw new Mistake(`Nobody is at ${cellName(square)} to fight it.`);
  if (horde > MOST_ZOMBIES) throw new Mistake(`A horde of more than ${MOST_ZOMBIES} is too many to play one by one.`);
  const map = chosen ?? mapFor(play, square, horde + party.length, rules);
  if (map.ruleSet === OVERLAND) throw new Mistake(`${map.name} is an overland map. Choose one to fight on.`);
  if (isVisited(map)) throw new Mistake(`${map.name} already stands for another square.`);
  play.require(ZOOM.of(play), 'Zooming in is switched off in the Rules.');

  const residents = play.all('character', ({ at }) => at?.map === map.id);
  const [near, far] = sidesOf(play, map);
  spread(play, party, near);
  const zombies = numberedNames(play, 'Zombie', horde).map((name) => createCharacter(play, name, 'zombie', {}));
  spread(play, zombies, far);
  const idsOf = (group: Character[]): string[] => group.map(({ id }) => id);
  Object.assign(VISIT.edit(map), {
    square,
    party: idsOf(party),
    residents: idsOf(residents),
    zombies: idsOf(zombies),
    generated: !chosen,
  });
  play.show(map);
  play.tell('zoom', say`${names(party, ['faces', 'face'])} ${zombiesText(horde)} on ${map.name}`, {
    rulings: [ZOOM],
  });
});

/** What the dead dropped goes back with them, for whoever finds the remains. */
function bringBack(play: Play, character: Character, square: Place): void {
  const fell = character.life === 'dead' && character.at && { ...character.at };
  const dropped = fell ? { ...siteAt(play, fell)?.lying } : {};
  if (fell) editSite(play, fell, (site) => Object.assign(site, { lying: {} }));
  editSite(play, square, ({ lying }) => addAll(lying, dropped));
  character.at = { ...square };
}

const zoomOut = rule(ZOOM_OUT, (play) => {
  const map = currentMap(play);
  if (!isVisited(map)) throw new Mistake(`${map.name} does not stand for a square of the town.`);
  const { square, party, residents, zombies, kills, fought, generated } = VISIT.of(map);
  const town = play.get('map', square.map);
  if (!town) {
    delete map.blocks[ID];
    return play.tell('zoom', say`The town has been deleted, so everyone stays on ${map.name}`, { audience: 'gm' });
  }
  if (fought) callCeasefire(play, map);

  const horde = zombies.flatMap((id) => play.get('character', id) ?? []);
  const left = horde.filter(({ life }) => life !== 'dead').length;
  for (const zombie of horde) removeCharacter(play, zombie);
  // Someone who ran off the edge of the fight is on no map, and comes back too.
  const returning = play
    .all('character', ({ id, side, at }) =>
      party.includes(id)
        ? !at || at.map === map.id
        : !residents.includes(id) && side === 'player' && at?.map === map.id,
    )
    .sort(byRank);
  for (const character of returning) bringBack(play, character, square);
  setHorde(play, square, Math.max(0, squareAt(play, square).horde - zombies.length) + left);
  if (fought) setMeeting(play, square, false);
  const remain = squareAt(play, square).horde;
  play.tell(
    'zoom',
    say`Back on ${town.name}, ${cellName(square)} ${remain === 0 ? 'is clear' : `has ${zombiesText(remain)}`}`,
    { rulings: [ZOOM], ...(isMapShown(play, town.id) ? {} : { audience: 'gm' as const }) },
  );
  for (const killer of play.all('character', ({ id }) => id in kills).sort(byRank)) {
    const level = levelOf(killer);
    SURVIVOR.edit(killer).kills += kills[killer.id] ?? 0;
    play.tell('kills', say`${killer} counts ${countOf(kills[killer.id] ?? 0, 'kill')}`, inPrivate(killer));
    tellLevel(play, killer, level);
  }
  delete map.blocks[ID];
  if (generated && !fought) removeMap(play, map);
  play.show(town);
  return { horde: remain };
});

function cellOffers(game: Game, place: Place): Offer[] {
  if (!ZOOM.of(game) || squareAt(game, place).horde === 0 || defendersAt(game, place).length === 0) return [];
  const cell = cellName(place);
  const choice = (label: string, args: { map?: string; rules?: string }): Offer['choices'][number] => ({
    label,
    command: { ...commandFor(ZOOM_IN, { cell, ...args }), map: place.map },
  });
  const choices = [
    ...fightRules(game).map(({ id }) => choice(`A new map: ${kindAt(game, place)} (${id})`, { rules: id })),
    ...fightMaps(game).map(({ name, ruleSet }) => choice(`${name} (${ruleSet})`, { map: name })),
  ];
  return [
    {
      label: 'Zoom into a fight',
      cost: '',
      how: 'menu',
      partial: { verb: ZOOM_IN.verb, args: { cell } },
      choices,
    },
  ];
}

function calls(game: Game): CallOffer[] {
  return game.all('map', isVisited).map((map) => {
    const { square, zombies } = VISIT.of(map);
    const left = zombies.filter((id) => (game.get('character', id)?.life ?? 'dead') !== 'dead').length;
    const offer = atOnce(`Back to ${game.get('map', square.map)?.name ?? 'the town'}`, '', {
      ...commandFor(ZOOM_OUT, {}),
      map: map.id,
    });
    return {
      text: `The horde of ${cellName(square)}: ${left} of ${zombies.length} left.`,
      offers: [offer],
    };
  });
}

export const zoomBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(OVERLAND) && on.length > 1,
  rulings: [ZOOM],
  rules: [zoomIn, zoomOut],
  blockSchemas: { map: VISIT.schema },
  cellOffers,
  calls,
  onMapShifted(play, town, by) {
    for (const map of play.all('map', (one) => VISIT.of(one).square.map === town.id)) {
      const { square } = VISIT.edit(map);
      Object.assign(square, {
        x: Math.max(0, Math.min(town.width - 1, square.x + by.x)),
        y: Math.max(0, Math.min(town.height - 1, square.y + by.y)),
      });
    }
  },
  onAttacked(play, attacker, target) {
    const map = play.get('map', attacker.at?.map ?? '');
    if (!map || !isVisited(map)) return;
    const visit = VISIT.edit(map);
    visit.fought = true;
    if (target.life === 'dead' && target.side === 'zombie' && attacker.side !== 'zombie')
      visit.kills[attacker.id] = (visit.kills[attacker.id] ?? 0) + 1;
  },
};
