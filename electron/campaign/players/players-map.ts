// A map as the players may know it. It lists what is public, so that anything new is secret until it is listed.

import type { Game } from '#engine/context.ts';
import { ruleSetOfMap } from '#engine/in-force.ts';
import { gridOf, placeOf } from '#engine/places.ts';
import { type Cell, cellName, isInside } from '#shared/grid/cell.ts';
import { flatten, merged, middleOf, parted } from '#shared/grid/walls.ts';
import { zonesAmong } from '#shared/model/effects.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { byRank, type GameMap } from '#shared/model/records.ts';
import type { PublicEffect } from '#shared/views/players-view.ts';
import { type PublicMap, VISIBILITY } from '#shared/views/players-view.ts';
import { marksOf, terrainReader, wallsOf } from '#world/board/board.ts';
import { statusOf } from '#world/characters/characters.ts';
import type { Bearer } from '#world/characters/effects.ts';
import { countsByName, isEmpty } from '#world/characters/packs.ts';
import { isClearOfFog, visibilityOf, visibilityRowsOf } from '#world/vision/fog.ts';
import { publicEffects, withoutSecretEffects } from './open-game.ts';

function inReadingOrder(a: { at: Cell }, b: { at: Cell }): number {
  return a.at.y - b.at.y || a.at.x - b.at.x;
}

/**
 * Only what borders a known cell. A secret door is plain wall, and all the walls are drawn afresh from their pieces, so
 * that no seam shows where it is. A door out of sight is shut, and no door shows its lock.
 */
function publicWalls(game: Game, map: GameMap, visibilityAt: (cell: Cell) => number): PublicMap['walls'] {
  const grid = gridOf(game, map);
  const pieces = wallsOf(game, map).flatMap((wall) => {
    const isOpen =
      wall.state === 'open' && parted(grid, wall, (cell) => visibilityAt(cell) === VISIBILITY.now).inside.length > 0;
    const kind = wall.kind === 'door' && wall.secret && !isOpen ? 'wall' : wall.kind;
    return parted(grid, { ...wall, kind }, (cell) => visibilityAt(cell) !== VISIBILITY.never).inside.map((segment) => ({
      kind,
      isOpen,
      segment,
    }));
  });
  const joined = (['wall', 'window'] as const).flatMap((kind) =>
    merged(pieces.flatMap((piece) => (piece.kind === kind ? [piece.segment] : []))).map((points) => ({
      kind,
      points,
      open: false,
    })),
  );
  const doors = pieces.flatMap(({ kind, segment, isOpen }) =>
    kind === 'door' ? [{ kind, points: flatten(segment), open: isOpen }] : [],
  );
  return [...joined, ...doors.sort((a, b) => inReadingOrder({ at: middleOf(a) }, { at: middleOf(b) }))];
}

export function publicMap(game: Game, map: GameMap): PublicMap {
  const { width, height } = map;
  const [terrain, lights] = [terrainReader(game, map), visibilityOf(game, map)];
  const visibilityAt = (cell: Cell): number =>
    isInside(map, cell) ? (lights[cell.y * width + cell.x] ?? VISIBILITY.never) : VISIBILITY.never;
  const rowsOf = (write: (x: number, y: number) => string): string[] =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => write(x, y)).join(''));
  const isHere = ({ at }: { at: Place | null }): boolean => at?.map === map.id;
  const effectsOf = ({ effects: held }: Bearer): { effects?: PublicEffect[] } => {
    const effects = publicEffects(game, held);
    return effects.length > 0 ? { effects } : {};
  };
  const covered = game.all(
    'site',
    (site) => site.effects !== undefined && isHere(site) && visibilityAt(site.at) === VISIBILITY.now,
  );
  const zones = zonesAmong(covered, (id) => withoutSecretEffects(game).get('effect', id)).map(
    ({ name, look, cells }) => ({ name, look, cells: cells.map(cellName) }),
  );
  return {
    name: map.name,
    ...effectsOf(map),
    ...(zones.length > 0 ? { zones } : {}),
    ruleSet: ruleSetOfMap(game, map).id,
    rows: rowsOf((x, y) => (visibilityAt({ x, y }) === VISIBILITY.never ? ' ' : terrain(x, y).symbols.charAt(0))),
    lights: map.fog ? visibilityRowsOf(game, map) : null,
    picture: map.picture,
    walls: publicWalls(game, map, visibilityAt),
    tokens: game
      .all(
        'character',
        (one) => isHere(one) && !one.hidden && (one.side === 'player' || isClearOfFog(game, placeOf(one))),
      )
      .sort(byRank)
      .map((one) => ({
        ...{ name: one.name, side: one.side, at: cellName(placeOf(one)), status: statusOf(game, one) },
        ...{ colour: one.side === 'player' ? one.colour : null, portrait: one.portrait, ...effectsOf(one) },
      })),
    pins: game
      .all('pin', (pin) => isHere(pin) && !pin.secret && visibilityAt(pin.at) !== VISIBILITY.never)
      .sort(inReadingOrder)
      .map(({ at, label, plain, link }) => ({ at: cellName(at), label, plain, link: link !== null })),
    piles: game
      .all('site', (site) => isHere(site) && !isEmpty(site.lying) && visibilityAt(site.at) === VISIBILITY.now)
      .sort(inReadingOrder)
      .map(({ at, lying }) => ({ at: cellName(at), items: countsByName(game, lying) })),
    marks: marksOf(game, map)
      .filter(({ secret, cell }) => !secret && visibilityAt(cell) === VISIBILITY.now)
      .map(({ cell, kind, count }) => ({ at: cell, kind, count }))
      .sort(inReadingOrder)
      .map((mark) => ({ ...mark, at: cellName(mark.at) })),
  };
}
