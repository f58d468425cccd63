// A map as the players may know it. It lists what is public, so that anything new is secret until it is listed.

import type { Game } from '#engine/context.ts';
import { ruleSetOfMap } from '#engine/in-force.ts';
import { gridOf, placeOf } from '#engine/places.ts';
import { type Cell, cellName, isInside } from '#shared/grid/cell.ts';
import { flanksOf, flatten, merged, middleOf, parted, segmentsOf } from '#shared/grid/walls.ts';
import { zonesAmong } from '#shared/model/effects.ts';
import { faceOf, hasFace } from '#shared/model/faces.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { knownLabelOf } from '#shared/model/kinds/pin.ts';
import { byRank, type GameMap } from '#shared/model/records.ts';
import type { PublicEffect } from '#shared/views/players-view.ts';
import { type PublicMap, VISIBILITY } from '#shared/views/players-view.ts';
import type { Light } from '#shared/views/scene.ts';
import { marksOf, terrainReader, wallsOf } from '#world/board/board.ts';
import { creditOf, landmarksOn } from '#world/board/towns.ts';
import { statusOf } from '#world/characters/characters.ts';
import type { Bearer } from '#world/characters/effects.ts';
import { countsByName, isEmpty } from '#world/characters/packs.ts';
import { isClearOfFog, visibilityOf, visibilityRowsOf } from '#world/vision/fog.ts';
import { isDark, lightsOn } from '#world/vision/light.ts';
import { knownProps } from '#world/vision/recollection.ts';
import { publicEffects, withoutSecretEffects } from './open-game.ts';
import { publicDrawings } from './players-drawings.ts';

function inReadingOrder(a: { at: Cell }, b: { at: Cell }): number {
  return a.at.y - b.at.y || a.at.x - b.at.x;
}

/**
 * Only what borders a known cell. A secret door is plain wall, and all the walls are drawn afresh from their pieces, so
 * that no seam shows where it is. A door out of sight is shut, and no door shows its lock.
 */
function publicWalls(
  game: Game,
  map: GameMap,
  visibilityAt: (cell: Cell) => number,
  isCurrent: (cell: Cell) => boolean,
): PublicMap['walls'] {
  const grid = gridOf(game, map);
  const current = wallsOf(game, map).flatMap((wall) => {
    const isSeen =
      wall.kind !== 'wall' && parted(grid, wall, (cell) => visibilityAt(cell) === VISIBILITY.now).inside.length > 0;
    const isOpen = wall.state === 'open' && isSeen;
    const kind = wall.kind === 'door' && wall.secret && !isOpen ? 'wall' : wall.kind;
    const wear =
      isSeen && kind !== 'wall'
        ? { ...(wall.barricaded && { barricade: wall.strength }), ...(wall.broken && { broken: wall.broken }) }
        : {};
    return parted(grid, { ...wall, kind }, isCurrent).inside.map((segment) => ({ kind, isOpen, segment, wear }));
  });
  const remembered = new Map(
    game
      .look('memory', (one) => one.map === map.id)
      .flatMap(({ walls }) => walls.map((wall) => [wall.points.join(), wall] as const)),
  );
  const pieces = [
    ...current,
    ...[...remembered.values()].flatMap(({ kind, points }) =>
      segmentsOf(points).flatMap((segment) =>
        flanksOf(grid, segment).some(isCurrent) ? [] : { kind, isOpen: false, segment, wear: {} },
      ),
    ),
  ];
  const standsAlone = ({ kind, wear }: (typeof pieces)[number]): boolean => kind === 'door' || 'barricade' in wear;
  const joined = (['wall', 'window'] as const).flatMap((kind) =>
    merged(pieces.flatMap((piece) => (piece.kind === kind && !standsAlone(piece) ? [piece.segment] : []))).map(
      (points) => ({
        kind,
        points,
        open: false,
      }),
    ),
  );
  const doors = pieces
    .filter(standsAlone)
    .map(({ kind, segment, isOpen, wear }) => ({ kind, points: flatten(segment), open: isOpen, ...wear }));
  return [...joined, ...doors.sort((a, b) => inReadingOrder({ at: middleOf(a) }, { at: middleOf(b) }))];
}

function publicTown(
  game: Game,
  map: GameMap,
  isKnown: (cell: Cell) => boolean,
): Pick<PublicMap, 'tracts' | 'places' | 'credit'> {
  const credit = creditOf(game, map);
  const tracts = game
    .look('tract', ({ at }) => at.map === map.id && isKnown(at))
    .toSorted(inReadingOrder)
    .map(({ at: { x, y }, metres, symbol, shapes }) => ({ at: { x, y }, metres, symbol, shapes }));
  const places = landmarksOn(game, map.id)
    .filter(({ at }) => isKnown(at))
    .map(({ at, name, kind, spot }) => ({ at: cellName(at), name, kind, spot }));
  return { ...(credit && { credit }), ...(tracts.length > 0 && { tracts }), ...(places.length > 0 && { places }) };
}

export function publicMap(game: Game, map: GameMap): PublicMap {
  const { width, height } = map;
  const [terrain, lights] = [terrainReader(game, map), visibilityOf(game, map)];
  const visibilityAt = (cell: Cell): number =>
    isInside(map, cell) ? (lights[cell.y * width + cell.x] ?? VISIBILITY.never) : VISIBILITY.never;
  const rowsOf = (write: (x: number, y: number) => string): string[] =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => write(x, y)).join(''));
  const isHere = ({ at }: { at: Place | null }): boolean => at?.map === map.id;
  const memories = new Map(
    game
      .look('memory', (one) => one.map === map.id && visibilityAt(one) === VISIBILITY.before)
      .map(({ x, y, symbol }) => [y * width + x, symbol]),
  );
  const isCurrent = (cell: Cell): boolean =>
    visibilityAt(cell) !== VISIBILITY.never && !memories.has(cell.y * width + cell.x);
  const props = knownProps(game, map, isCurrent).map((prop) => ({ ...prop, at: cellName(prop.at) }));
  const isKnownLight = (light: Light): boolean => visibilityAt(light) === VISIBILITY.now;
  const drawings = publicDrawings(game, map, (cell) => visibilityAt(cell) !== VISIBILITY.never);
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
    ...(props.length > 0 ? { props } : {}),
    ...(isDark(game, map)
      ? {
          dark: lightsOn(game, map)
            .filter(isKnownLight)
            .sort((a, b) => inReadingOrder({ at: a }, { at: b })),
        }
      : {}),
    ...(zones.length > 0 ? { zones } : {}),
    ...(drawings.length > 0 ? { drawings } : {}),
    ...publicTown(game, map, (cell) => visibilityAt(cell) !== VISIBILITY.never),
    ruleSet: ruleSetOfMap(game, map).id,
    rows: rowsOf((x, y) =>
      visibilityAt({ x, y }) === VISIBILITY.never
        ? ' '
        : (memories.get(y * width + x) ?? terrain(x, y).symbols.charAt(0)),
    ),
    lights: map.fog ? visibilityRowsOf(game, map) : null,
    picture: map.picture,
    walls: publicWalls(game, map, visibilityAt, isCurrent),
    tokens: game
      .all(
        'character',
        (one) => isHere(one) && !one.hidden && (one.side === 'player' || isClearOfFog(game, placeOf(one))),
      )
      .sort(byRank)
      .map((one) => ({
        ...{ name: one.name, side: one.side, at: cellName(placeOf(one)), status: statusOf(game, one) },
        ...{ colour: one.side === 'player' ? one.colour : null, portrait: one.portrait, ...effectsOf(one) },
        ...(hasFace(one) && { face: faceOf(one) }),
        ...(one.icon && { icon: one.icon }),
      })),
    pins: game
      .all('pin', (pin) => isHere(pin) && !pin.secret && visibilityAt(pin.at) !== VISIBILITY.never)
      .sort(inReadingOrder)
      .map(({ at, plain, link, icon, ...pin }) => ({
        at: cellName(at),
        label: knownLabelOf(pin),
        plain,
        link: link !== null,
        ...(icon && { icon }),
      })),
    piles: game
      .all('site', (site) => isHere(site) && !isEmpty(site.lying) && visibilityAt(site.at) === VISIBILITY.now)
      .sort(inReadingOrder)
      .map(({ at, lying }) => ({ at: cellName(at), items: countsByName(game, lying) })),
    marks: marksOf(game, map)
      .filter(({ secret, cell, isSpotted }) => !secret && (isSpotted || visibilityAt(cell) === VISIBILITY.now))
      .map(({ cell, kind, count }) => ({ at: cell, kind, count }))
      .sort(inReadingOrder)
      .map((mark) => ({ ...mark, at: cellName(mark.at) })),
  };
}
