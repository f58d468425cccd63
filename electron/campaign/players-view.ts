// The one place where secrets are removed. It lists what is public, so that anything new is secret until it is listed.
// Whatever players are shown is built from this and nothing else.
import { campaignOf, clockOf, ruleSetOfMap, ruleSetsOf, sceneOf } from '#core/campaign.ts';
import { cardOf } from '#core/cards.ts';
import { statusOf } from '#core/characters.ts';
import type { Game } from '#core/game.ts';
import { isKnownInfected } from '#core/infection.ts';
import { marksOf, terrainReader } from '#core/maps.ts';
import { countsByName, isEmpty, weaponInHand } from '#core/packs.ts';
import { isMapShown } from '#core/visibility.ts';
import type { Entry } from '#shared/events.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import type { PlayersView, PublicEntry, PublicMap, PublicSheet } from '#shared/players-view.ts';
import { byRank, type Character, type GameMap, type Place } from '#shared/records.ts';
import { dayOf, timeOf } from '#shared/time.ts';
import { totalOf } from '#shared/totals.ts';

export const PUBLIC_ENTRIES = 200;

function inReadingOrder(a: { at: Cell }, b: { at: Cell }): number {
  return a.at.y - b.at.y || a.at.x - b.at.x;
}

/** The current map if the party is on it; else where the party is. Other maps are the GM's preparation. */
function shownMap(game: Game, party: Character[]): GameMap | undefined {
  const scene = sceneOf(game);
  if (scene && isMapShown(game, scene.id)) return scene;
  const place = party.find(({ at }) => at)?.at;
  return place ? game.get('map', place.map) : undefined;
}

function publicMap(game: Game, map: GameMap): PublicMap {
  const terrain = terrainReader(game, map);
  const isHere = ({ at }: { at: Place | null }): boolean => at?.map === map.id;
  return {
    name: map.name,
    ruleSet: ruleSetOfMap(game, map).id,
    rows: Array.from({ length: map.height }, (_, y) =>
      Array.from({ length: map.width }, (_, x) => terrain(x, y).symbols.charAt(0)).join(''),
    ),
    tokens: game
      .all('character', (character) => isHere(character) && !character.hidden)
      .sort(byRank)
      .flatMap((one) =>
        one.at ? [{ name: one.name, side: one.side, at: cellName(one.at), status: statusOf(game, one) }] : [],
      ),
    pins: game
      .all('pin', (pin) => isHere(pin) && !pin.secret)
      .sort(inReadingOrder)
      .map(({ at, label }) => ({ at: cellName(at), label })),
    piles: game
      .all('site', (site) => isHere(site) && !isEmpty(site.lying))
      .sort(inReadingOrder)
      .map(({ at, lying }) => ({ at: cellName(at), items: countsByName(game, lying) })),
    marks: marksOf(game, map)
      .filter(({ secret }) => !secret)
      .map(({ cell, kind, count }) => ({ at: cell, kind, count }))
      .sort(inReadingOrder)
      .map((mark) => ({ ...mark, at: cellName(mark.at) })),
  };
}

function publicSheet(game: Game, character: Character): PublicSheet {
  const { status, points, meters, tallies, stats } = cardOf(game, character);
  return {
    name: character.name,
    status,
    points: points ?? null,
    infected: isKnownInfected(game, character),
    meters,
    tallies,
    stats: stats.flatMap(({ total, ...stat }) => {
      const [base, ...modifiers] = total.parts.filter((part) => !part.secret);
      return base ? [{ ...stat, total: totalOf(base, ...modifiers) }] : [];
    }),
    hunger: character.hunger,
    thirst: character.thirst,
    items: countsByName(game, character.pack),
    inHand: weaponInHand(game, character)?.name ?? null,
  };
}

/** One for each moment, so that a wait looks the same whether or not it stopped on the way. */
function publicEntries(entry: Entry): PublicEntry[] {
  const events = entry.events.filter(({ audience }) => audience === 'all');
  return [...Map.groupBy(events, ({ seconds = entry.seconds }) => seconds)].map(([seconds, told]) => ({
    day: dayOf(seconds),
    time: timeOf(seconds),
    events: told.map((event) => {
      const { words, rolls = [] } = event.shown ?? event;
      return { words: words.map((word) => (typeof word === 'string' ? word : { name: word.name })), rolls };
    }),
  }));
}

/** `entries` are the latest that told the players anything. */
export function playersView(game: Game, entries: readonly Entry[]): PlayersView {
  const { name, chapter, ruleSets } = campaignOf(game);
  const { turns, playersSeconds, seconds: trueSeconds } = clockOf(game);
  const seconds = playersSeconds ?? trueSeconds;
  const party = game.all('character', ({ side, hidden }) => side === 'player' && !hidden).sort(byRank);
  const map = shownMap(game, party);
  return {
    campaign: name,
    chapter,
    day: dayOf(seconds),
    time: timeOf(seconds),
    turn: turns[map?.ruleSet ?? ruleSets[0] ?? ''] ?? 1,
    map: map && ruleSetsOf(game).some(({ id }) => id === map.ruleSet) ? publicMap(game, map) : null,
    party: party.map((character) => publicSheet(game, character)),
    timeline: entries.flatMap(publicEntries).slice(-PUBLIC_ENTRIES),
  };
}
