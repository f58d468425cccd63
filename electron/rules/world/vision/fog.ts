// What the party sees now, has seen, and has never seen. Only the memory is stored; the rest follows from where they stand.

import { LRUCache } from 'lru-cache';
import type { Game, RuleContext } from '#engine/context.ts';
import { gridOf, mapOf, placeOf } from '#engine/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk, indexInChunk, symbolReader } from '#shared/grid/chunks.ts';
import { fieldOfView } from '#shared/grid/field-of-view.ts';
import type { Layout } from '#shared/grid/layout.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Change, Character, GameMap } from '#shared/model/records.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { hasSight, layoutOf, writeCells } from '../board/board.ts';

export const FOG_MARKS = { unknown: ' ', seen: 's', revealed: 'r', hidden: 'h' } as const;

const MOST_VIEWS_KEPT = 24;
const views = new WeakMap<Layout, LRUCache<string, number[]>>();

/** The field of view, with the solid cells that border it: a wall is seen along its whole face. */
function viewFrom(layout: Layout, from: Cell, range: number): number[] {
  const kept = views.get(layout) ?? new LRUCache<string, number[]>({ max: MOST_VIEWS_KEPT });
  const key = `${from.x} ${from.y} ${range}`;
  const view = kept.get(key) ?? withFaces(layout, fieldOfView(layout, { x: from.x, y: from.y }, range), from, range);

  views.set(layout, kept.set(key, view));

  return view;
}

function withFaces(
  { grid, width, height, opaque, barriers }: Layout,
  view: number[],
  from: Cell,
  range: number,
): number[] {
  if (!opaque.includes(1)) return view;
  const taken = new Uint8Array(width * height);
  for (const index of view) taken[index] = 1;
  const faces: number[] = [];
  for (const index of view) {
    if (opaque[index]) continue;
    const cell = { x: index % width, y: Math.floor(index / width) };
    for (let y = Math.max(0, cell.y - 1); y <= cell.y + 1 && y < height; y++) {
      for (let x = Math.max(0, cell.x - 1); x <= cell.x + 1 && x < width; x++) {
        if (!opaque[y * width + x] || taken[y * width + x]) continue;
        const isNear = grid.distance(cell, { x, y }) === 1 && (range === 0 || grid.distance(from, { x, y }) <= range);
        if (!isNear || barriers.blockSight(grid.centreOf(cell), grid.centreOf({ x, y }))) continue;
        taken[y * width + x] = 1;
        faces.push(y * width + x);
      }
    }
  }
  return view.concat(faces);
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
  const seen = new Uint8Array(map.width * map.height);
  for (const eye of eyes) for (const index of viewFrom(layout, eye, map.sight)) seen[index] = 1;
  return seen;
}

export function fogMarkReader(game: Game, map: GameMap): (x: number, y: number) => string {
  return symbolReader({ id: map.id, ground: FOG_MARKS.unknown }, (id) => game.get('fog', id)?.cells);
}

/** By y × width + x: one of VISIBILITY. */
export function visibilityOf(game: Game, map: GameMap): Uint8Array {
  const { width, height } = map;
  if (!map.fog) return new Uint8Array(width * height).fill(VISIBILITY.now);
  const visibility = sightOf(game, map, watchersOn(game, map.id)).map((seen) => seen * VISIBILITY.now);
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
  return watchersOn(game, map.id).some((eye) => isInRange(eye) && hasSight(game, eye, place));
}

export function isUnexplored(game: Game, place: Place): boolean {
  const map = game.get('map', place.map);
  if (!map?.fog || !isInside(map, place)) return false;
  return fogMarkReader(game, map)(place.x, place.y) !== FOG_MARKS.seen && !isClearOfFog(game, place);
}

/** `passed` are cells that one of the party has just looked from. */
export function rememberSights(context: RuleContext, passed: readonly Place[]): void {
  for (const map of context.all('map', ({ fog }) => fog)) {
    const { id, width } = map;
    const eyes = [...watchersOn(context, id), ...passed.filter((place) => place.map === id)];
    if (eyes.length === 0) continue;
    const [seen, markAt] = [sightOf(context, map, eyes), fogMarkReader(context, map)];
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
export function altersSight(changes: readonly Change[], before: (id: string) => Character | undefined): boolean {
  const eyeOf = (one: Character | null | undefined): string =>
    one?.side === 'player' && one.life === 'alive' && !one.hidden && one.at ? siteId(one.at) : '';
  return changes.some(({ kind, id, record }) =>
    kind === 'character'
      ? eyeOf(before(id)) !== eyeOf(record)
      : kind === 'map' || kind === 'chunk' || kind === 'wall' || kind === 'fog',
  );
}
