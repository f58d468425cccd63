// Where it is dark, and what lights it.

import type { Game } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInSight } from '#shared/grid/layout.ts';
import type { Goods, Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import { DAY, HOUR } from '#shared/model/time.ts';
import type { Light } from '#shared/views/scene.ts';
import { layoutOf } from '../board/board.ts';
import type { Bearer } from '../characters/effects.ts';

const [DUSK, DAWN] = [20 * HOUR, 6 * HOUR];

export function isNight(seconds: number): boolean {
  return seconds % DAY >= DUSK || seconds % DAY < DAWN;
}

export function untilDawn(seconds: number): number {
  return (DAY + DAWN - (seconds % DAY)) % DAY || DAY;
}

export function isDark(game: Game, { dark }: Readonly<GameMap>): boolean {
  const { seconds = 0, playersSeconds } = (dark === 'night' && game.peek('clock', SOLE)) || {};
  // Night must not fall for the players at a moment that is being kept from them.
  return dark === 'on' || (dark === 'night' && isNight(playersSeconds ?? seconds));
}

/** A secret effect gives no light, and neither does anyone who is hidden, since it would give them away. */
export function lightsOn(game: Game, map: Readonly<GameMap>): Light[] {
  const shining = new Map(
    game.look('effect', ({ stats, secret }) => !secret && Boolean(stats.light)).map((effect) => [effect.id, effect]),
  );
  const radiusOf = ({ effects = [] }: Readonly<Bearer>): number =>
    effects.reduce((most, { id }) => Math.max(most, shining.get(id)?.stats.light ?? 0), 0);
  const torches = shining.size > 0 ? game.look('item', (item) => radiusOf(item) > 0) : [];
  const carried = (goods: Goods, inHand?: string | null): number =>
    torches.reduce(
      (most, item) => (goods[item.id] && (!item.weapon || item.id === inHand) ? Math.max(most, radiusOf(item)) : most),
      0,
    );
  const glowing = modulesOf(game).flatMap(({ glowOf }) => glowOf ?? []);
  const lights: Light[] = [];
  const add = (at: Cell | null, radius: number, kind: Light['kind']): void =>
    void (at && radius > 0 && lights.push({ x: at.x, y: at.y, radius, kind }));
  for (const site of game.look('site', ({ at }) => at.map === map.id)) {
    add(site.at, site.lamp ?? 0, 'lamp');
    add(site.at, radiusOf(site), 'fire');
    add(site.at, carried(site.lying), 'carried');
  }
  for (const one of game.look('character', ({ at, hidden }) => at?.map === map.id && !hidden)) {
    add(one.at, Math.max(radiusOf(one), carried(one.pack, one.inHand)), 'carried');
    for (const glowOf of glowing) add(one.at, glowOf(one), 'fire');
  }
  return lights;
}

export function isLit(game: Game, place: Place): boolean {
  const map = game.peek('map', place.map);
  if (!map || !isDark(game, map)) return true;
  const layout = layoutOf(game, map);
  return lightsOn(game, map).some(
    (light) => layout.grid.distance(light, place) <= light.radius && isInSight(layout, light, place),
  );
}
