// Where a link arrives, and who has gone through it.

import type { Game } from '#engine/context.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside, LONGEST_MAP_SIDE } from '#shared/grid/cell.ts';
import { isWalkable, stepsToNearest } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import type { Mark } from '#shared/views/scene.ts';
import { someOf } from '#shared/words.ts';
import { layoutOf, wallsOf } from '../board/board.ts';
import { isOfParty } from '../vision/vision.ts';
import { cellsOf } from './maps.ts';

/** The ground nearest the middle of a map. */
function heartOf(game: Game, map: GameMap): Place {
  const layout = layoutOf(game, map);
  const off = ({ x, y }: Cell): number =>
    Math.hypot(x - (map.width - 1) / 2, y - (map.height - 1) / 2) +
    (isWalkable(layout, { x, y }) ? 0 : LONGEST_MAP_SIDE);
  return placeOn(
    map,
    cellsOf(map).reduce((best, cell) => (off(cell) < off(best) ? cell : best)),
  );
}

/** Outside the door that is the shortest walk from the map's lower edge. A map with no door is entered at its middle. */
export function entranceOf(game: Game, map: GameMap): Place {
  const [grid, layout] = [gridOf(game, map), layoutOf(game, map, 'shut')];
  const doorsteps = wallsOf(game, map)
    .filter(({ kind, secret }) => kind === 'door' && !secret)
    .flatMap(({ points: [x1 = 0, y1 = 0, x2 = 0, y2 = 0] }) =>
      [0.6, -0.6].map((side) => {
        const step = side / Math.hypot(x2 - x1, y2 - y1);
        return grid.cellAt({ x: (x1 + x2) / 2 + step * (y1 - y2), y: (y1 + y2) / 2 + step * (x2 - x1) });
      }),
    )
    .filter((cell) => isInside(map, cell) && isWalkable(layout, cell));
  if (doorsteps.length === 0) return heartOf(game, map);
  const steps = stepsToNearest(
    layout,
    cellsOf(map).filter((cell) => cell.y === map.height - 1 && isWalkable(layout, cell)),
  );
  const walk = ({ x, y }: Cell): number => Math.min(LONGEST_MAP_SIDE ** 2, steps[y * map.width + x] ?? 0);
  return placeOn(
    map,
    doorsteps.reduce((best, cell) => (walk(cell) < walk(best) ? cell : best)),
  );
}

export function insideMark(cell: Cell, people: readonly Character[], secret = false): Mark[] {
  const label = someOf(people.toSorted(byRank).map(({ name }) => name));
  return people.length > 0
    ? [{ cell: { x: cell.x, y: cell.y }, kind: 'inside', count: people.length, label, secret }]
    : [];
}

/** Each link shows who of the party is beyond it, however many more links they have taken. */
export function markThoseInside(game: Game, map: GameMap, marks: Mark[]): Mark[] {
  const away = game.look(
    'character',
    (one) => isOfParty(one) && one.life === 'alive' && !!one.at && one.at.map !== map.id,
  );
  const links = away.length > 0 ? game.look('pin', ({ link }) => link !== null) : [];
  const inside = links
    .filter(({ at, link }) => at.map === map.id && link?.map !== map.id)
    .flatMap((way) => {
      const beyond = new Set([way.link?.map]);
      for (const id of beyond)
        for (const { at, link } of links) if (at.map === id && link?.map !== map.id) beyond.add(link?.map);
      return insideMark(
        way.at,
        away.filter(({ at }) => beyond.has(at?.map)),
        way.secret || way.unvisited,
      );
    });
  return [...marks, ...inside];
}
