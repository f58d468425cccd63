// What the town map shows besides its terrain, on the screen and as text.

import type { Game } from '#engine/context.ts';
import type { MapNotation } from '#engine/module.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { sumOf } from '#shared/model/totals.ts';
import type { Heat, Mark } from '#shared/views/scene.ts';
import { signed } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { partyOf } from '#world/characters/characters.ts';
import { BOAT, CAR } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { chanceOfZombies, reductionsAt, stealthOf, WILD_REDUCTION } from './hordes.ts';
import { campAt, campsSeenAt, dangerAt, isUnderAttack, SQUARE, squareAt } from './square.ts';
import { hasWildStance, isWildFighting, OVERLAND, sharpest } from './survivor.ts';
import { DANGER_NAMES, GROUNDS, type Ground, usualDanger } from './terrain.ts';

export function marks(game: Game, map: GameMap): Mark[] {
  const sites = game.all('site', ({ at }) => at.map === map.id);
  const ofSquares = sites.flatMap((site): (Mark | false)[] => {
    const [{ horde, camps, danger }, cell] = [SQUARE.of(site), { x: site.at.x, y: site.at.y }];
    const [camp, urgent] = [campAt(game, site.at), horde > 0 && isUnderAttack(game, site.at)];
    const seen = campsSeenAt(game, site.at);
    const campSeen = campAt(game, site.at, seen);
    return [
      horde > 0 && {
        cell,
        kind: 'horde',
        count: horde,
        label: `A horde of ${horde}${urgent ? ', attacking' : ''}`,
        urgent,
      },
      seen.length > 0 && { cell, kind: 'camp', count: campSeen, label: `Camp: ${signed(campSeen)} TT` },
      camps.length > seen.length && {
        cell,
        kind: 'camp',
        count: camp,
        label: `Camp, with what is hidden: ${signed(camp)} TT`,
        secret: true,
      },
      danger !== null && {
        cell,
        kind: 'danger',
        count: DANGER_NAMES.indexOf(danger),
        label: `Danger set to ${danger}`,
        secret: true,
      },
    ];
  });
  const drivers = figures(game, ({ at }) => at?.map === map.id);
  const vehicles = ([CAR, BOAT] as const).flatMap((kind) => {
    const name = game.get('item', kind)?.name ?? kind;
    const parked = sites.map(({ at, lying }) => ({ at, goods: lying, label: `${name}, left here`, secret: false }));
    const driven = drivers.map((one) => ({
      at: placeOf(one),
      goods: one.pack,
      label: `${one.name}'s ${name}`,
      secret: one.hidden,
    }));
    return [...parked, ...driven]
      .filter(({ goods }) => supplyIn(game, goods, kind) > 0)
      .map(
        ({ at: { x, y }, goods, label, secret }): Mark => ({
          cell: { x, y },
          kind,
          count: supplyIn(game, goods, kind),
          label,
          secret,
        }),
      );
  });
  return [...ofSquares.filter((mark) => mark !== false), ...vehicles];
}

export function heat(game: Game, map: GameMap, character: Character | undefined, company: Character[]): Heat {
  const stealth = character ? sumOf(stealthOf(game, sharpest(game, character, company))) : 0;
  const isWild = character !== undefined && [character, ...company].some((one) => hasWildStance(game, one));
  const chanceOn = (ground: Ground): number =>
    chanceOfZombies(usualDanger(game, ground), stealth, isWild && ground.wild ? [WILD_REDUCTION] : []);
  const sites = game.all('site', (site) => {
    const { danger, camps } = SQUARE.of(site);
    return site.at.map === map.id && (danger !== null || camps.length > 0);
  });
  const wildFighters = figures(game, (one) => one.at?.map === map.id && isWildFighting(game, one));
  const places = [...sites.map(({ at }) => at), ...wildFighters.map(placeOf)];
  return {
    legend: character
      ? `The chance that zombies appear when ${character.name}${company.length > 0 ? "'s group" : ''} moves there`
      : 'The chance that zombies appear, before Street Smarts',
    byTerrain: Object.fromEntries(GROUNDS.map((ground) => [ground.name, chanceOn(ground)])),
    exceptions: [...new Map(places.map((place) => [cellName(place), place])).values()].map((place) => ({
      cell: { x: place.x, y: place.y },
      chance: chanceOfZombies(dangerAt(game, place), stealth, reductionsAt(game, place, character)),
    })),
  };
}

export function cell(game: Game, place: Place): { data: Record<string, unknown>; facts: string[] } {
  const [{ horde }, camp] = [squareAt(game, place), campAt(game, place)];
  if (mapOf(game, place).ruleSet !== OVERLAND) return { data: { horde, camp }, facts: [] };
  const danger = dangerAt(game, place);
  const facts = [
    `${danger === 'none' ? 'no' : danger} danger`,
    horde > 0 && `a horde of ${horde}`,
    camp > 0 && `a camp of ${signed(camp)} TT`,
  ];
  return { data: { horde, camp, danger }, facts: facts.filter((fact) => fact !== false) };
}

const LONERS = ['a', 'b', 'c', 'd'];

export const NOTATION: MapNotation = {
  pins: { '@': 'Party', ...Object.fromEntries(LONERS.map((symbol) => [symbol, `Survivor ${symbol}`])) },
  figures(game, map) {
    const party = partyOf(game).filter(({ at, hidden }) => at?.map === map.id && !hidden);
    const groups = [...Map.groupBy(party.map(placeOf), cellName).values()];
    const camps = game
      .all('site', (site) => site.at.map === map.id && campsSeenAt(game, site.at).length > 0)
      .map(({ at }) => at);
    const alone = groups.filter((group) => group.length === 1).flat();
    return [
      ...[...camps, ...groups.filter((group) => group.length > 1).flat()].map((place) => ({
        cell: place,
        symbol: '@',
      })),
      ...alone.map((place, index) => ({ cell: place, symbol: LONERS[index] ?? '@' })),
    ];
  },
  symbolFor({ name, symbols }, same) {
    if (name !== 'road') return symbols;
    const [across, down] = [same(-1, 0) || same(1, 0), same(0, -1) || same(0, 1)];
    return across && down ? '+' : down ? '|' : '-';
  },
};
