// What the party sees now, has seen, and has never seen. Only the memory is stored; the rest follows from where they stand.

import { LRUCache } from 'lru-cache';
import type { Game, RuleContext } from '#engine/context.ts';
import { gridOf, mapOf, placeOf } from '#engine/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk, indexInChunk, symbolReader } from '#shared/grid/chunks.ts';
import { markView } from '#shared/grid/field-of-view.ts';
import type { Layout } from '#shared/grid/layout.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Change, Character, GameMap } from '#shared/model/records.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import type { Light } from '#shared/views/scene.ts';
import { hasSight, layoutOf, writeCells } from '../board/board.ts';
import { isDark, isLit, lightsOn } from './light.ts';

export const FOG_MARKS = { unknown: ' ', seen: 's', revealed: 'r', hidden: 'h' } as const;

const MOST_VIEWS_KEPT = 4;
const views = new WeakMap<Layout, LRUCache<string, Uint8Array>>();

/** Adds the solid cells that border a view: a wall is seen along its whole face. */
function addFaces(
  { grid, width, height, opaque, barriers }: Layout,
  seen: Uint8Array,
  isInRange: (cell: Cell) => boolean,
): void {
  for (let index = opaque.indexOf(1); index >= 0 && index < opaque.length; index++) {
    if (opaque[index] === 0 || seen[index] === 1) continue;
    const x = index % width;
    const y = (index - x) / width;
    for (let nearY = Math.max(0, y - 1); nearY <= y + 1 && nearY < height && seen[index] === 0; nearY++) {
      for (let nearX = Math.max(0, x - 1); nearX <= x + 1 && nearX < width; nearX++) {
        if (seen[nearY * width + nearX] === 0 || opaque[nearY * width + nearX] === 1) continue;
        const [cell, near] = [
          { x, y },
          { x: nearX, y: nearY },
        ];
        if (
          grid.distance(cell, near) === 1 &&
          isInRange(cell) &&
          !barriers.blockSight(grid.centreOf(near), grid.centreOf(cell))
        )
          seen[index] = 1;
      }
    }
  }
}

function viewOf(
  layout: Layout,
  eyes: readonly Cell[],
  range: number,
  lights: readonly Light[] | undefined,
): Uint8Array {
  const blank = (): Uint8Array => new Uint8Array(layout.width * layout.height);
  const lit = lights && blank();
  if (lit)
    for (const light of [...lights, ...eyes.map((eye) => ({ ...eye, radius: 1 }))])
      markView(layout, light, light.radius, lit);
  const all = blank();
  // With no limit, nothing depends on whose eyes they are.
  for (const group of range === 0 ? [eyes] : eyes.map((eye) => [eye])) {
    const seen = range === 0 ? all : blank();
    for (const eye of group) markView(layout, eye, range, seen);
    if (lit) for (let index = 0; index < seen.length; index++) if (lit[index] === 0) seen[index] = 0;
    addFaces(layout, seen, (cell) => range === 0 || group.some((eye) => layout.grid.distance(eye, cell) <= range));
    if (seen !== all) for (let index = seen.indexOf(1); index >= 0; index = seen.indexOf(1, index + 1)) all[index] = 1;
  }
  return all;
}

function watchersOn(game: Game, mapId: string): Place[] {
  return game
    .look(
      'character',
      ({ side, life, hidden, at }) => side === 'player' && life === 'alive' && !hidden && at?.map === mapId,
    )
    .map(placeOf);
}

function sightOf(game: Game, map: GameMap, eyes: readonly Cell[]): Uint8Array {
  const layout = layoutOf(game, map);
  const lights = isDark(game, map) ? lightsOn(game, map) : undefined;
  const kept = views.get(layout) ?? new LRUCache<string, Uint8Array>({ max: MOST_VIEWS_KEPT });
  const key = JSON.stringify([eyes, map.sight, lights]);
  const seen = kept.get(key) ?? viewOf(layout, eyes, map.sight, lights);
  views.set(layout, kept.set(key, seen));
  return seen;
}

export function fogMarkReader(game: Game, map: GameMap): (x: number, y: number) => string {
  return symbolReader({ id: map.id, ground: FOG_MARKS.unknown }, (id) => game.get('fog', id)?.cells);
}

/** By y × width + x: one of VISIBILITY. */
export function visibilityOf(game: Game, map: GameMap): Uint8Array {
  const { width, height } = map;
  if (!map.fog) return new Uint8Array(width * height).fill(VISIBILITY.now);
  const visibility = sightOf(game, map, watchersOn(game, map.id)).slice();
  for (let index = 0; index < visibility.length; index++) if (visibility[index]) visibility[index] = VISIBILITY.now;
  for (const { id, cells } of game.all('fog', (chunk) => chunk.map === map.id)) {
    const corner = cornerOfChunk(id);
    for (let y = corner.y; y < Math.min(height, corner.y + CHUNK_SIDE); y++) {
      for (let x = corner.x; x < Math.min(width, corner.x + CHUNK_SIDE); x++) {
        const [mark, index] = [cells[indexInChunk(x, y)], y * width + x];
        if (mark === FOG_MARKS.hidden) visibility[index] = VISIBILITY.never;
        else if (mark === FOG_MARKS.revealed) visibility[index] = VISIBILITY.now;
        else if (mark === FOG_MARKS.seen) visibility[index] ||= VISIBILITY.before;
      }
    }
  }
  return visibility;
}

export function isClearOfFog(game: Game, place: Place): boolean {
  const map = mapOf(game, place);
  const mark = map.fog ? fogMarkReader(game, map)(place.x, place.y) : FOG_MARKS.revealed;
  if (mark === FOG_MARKS.revealed || mark === FOG_MARKS.hidden) return mark === FOG_MARKS.revealed;
  const isInRange = (eye: Place): boolean => map.sight === 0 || gridOf(game, map).distance(eye, place) <= map.sight;
  const eyes = watchersOn(game, map.id).filter((eye) => isInRange(eye) && hasSight(game, eye, place));
  return eyes.length > 0 && (eyes.some((eye) => gridOf(game, map).distance(eye, place) <= 1) || isLit(game, place));
}

export function isUnexplored(game: Game, place: Place): boolean {
  const map = game.get('map', place.map);
  if (!map?.fog || !isInside(map, place)) return false;
  return fogMarkReader(game, map)(place.x, place.y) !== FOG_MARKS.seen && !isClearOfFog(game, place);
}

/** `passed` are cells that one of the party has just looked from. */
export function justSeen(game: Game, map: GameMap, passed: readonly Place[]): Uint8Array {
  return sightOf(game, map, [...watchersOn(game, map.id), ...passed.filter((place) => place.map === map.id)]);
}

export function rememberSights(context: RuleContext, passed: readonly Place[]): void {
  for (const map of context.all('map', ({ fog }) => fog)) {
    const { id, width } = map;
    if (watchersOn(context, id).length === 0) continue;
    const [seen, markAt] = [justSeen(context, map, passed), fogMarkReader(context, map)];
    const fresh: Cell[] = [];
    for (let index = seen.indexOf(1); index >= 0; index = seen.indexOf(1, index + 1)) {
      const [x, y] = [index % width, Math.floor(index / width)];
      if (markAt(x, y) === FOG_MARKS.unknown) fresh.push({ x, y });
    }
    writeCells(context, 'fog', id, FOG_MARKS.unknown, fresh, () => FOG_MARKS.seen);
  }
}

export function visibilityRowsOf(game: Game, map: GameMap): string[] {
  const { width, height } = map;
  const digits = visibilityOf(game, map).map((light) => light + '0'.charCodeAt(0));
  return Array.from({ length: height }, (_, y) =>
    Reflect.apply(String.fromCharCode, undefined, digits.subarray(y * width, (y + 1) * width)),
  );
}

/** Whether some changes could alter what the party sees. `before` gives a character as they were. */
export function altersSight(
  game: Game,
  changes: readonly Change[],
  before: (id: string) => Character | undefined,
): boolean {
  // Nearly anything can move a light.
  if (game.some('map', ({ fog, dark }) => fog && dark !== undefined)) return true;
  const eyeOf = (one: Character | null | undefined): string =>
    one?.side === 'player' && one.life === 'alive' && !one.hidden && one.at ? siteId(one.at) : '';
  return changes.some(({ kind, id, record }) =>
    kind === 'character'
      ? eyeOf(before(id)) !== eyeOf(record)
      : kind === 'map' || kind === 'chunk' || kind === 'wall' || kind === 'fog' || kind === 'prop',
  );
}
