// Ground that is remembered shows what the party last saw. A cell is copied only when it changes out of their sight.

import type { Aftermath, Game, RuleContext } from '#engine/context.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import { ALIGN, RESIZE_MAP } from '#shared/commands/maps.ts';
import { holderOf } from '#shared/grid/areas.ts';
import type { Cell, Point } from '#shared/grid/cell.ts';
import { cellName, isInside, rectangle } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { Segment } from '#shared/grid/walls.ts';
import { flanksOf, flatten, parted, segmentsOf, shifted, wallOf } from '#shared/grid/walls.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { cellsUnder, covers } from '#shared/model/props.ts';
import type { GameMap, Prop, Records, Wall } from '#shared/model/records.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { propsOn, terrainReader, wallsOf } from '../board/board.ts';
import { justSeen, visibilityOf } from './fog.ts';

/** A secret door is plain wall to them. */
function piecesOf(grid: Grid, wall: Wall): { kind: Wall['kind']; segment: Segment }[] {
  const kind = wall.kind === 'door' && wall.secret ? 'wall' : wall.kind;
  return parted(grid, { ...wall, kind }, () => true).inside.map((segment) => ({ kind, segment }));
}

function shapeOf({ id: _, damage: __, loot: ___, ...shape }: Readonly<Prop>): Records['memory']['props'][number] {
  return shape;
}

/** Each cell of a map whose look the changes may have altered. */
function cellsChanged(game: Game, map: GameMap, { before, changes }: Aftermath): Cell[] {
  const grid = gridOf(game, map);
  return changes.flatMap(({ kind, id }): Cell[] => {
    if (kind === 'prop')
      return [before, game]
        .flatMap((when) => when.peek(kind, id) ?? [])
        .flatMap((prop) => (prop.at.map === map.id ? cellsUnder(prop) : []));
    if (kind === 'wall') {
      const [was, is] = [before.peek(kind, id), game.peek(kind, id)];
      if (was && is && was.kind === is.kind && was.secret === is.secret) return [];
      return [was, is]
        .flatMap((wall) => (wall?.map === map.id ? piecesOf(grid, wall) : []))
        .flatMap(({ segment }) => flanksOf(grid, segment));
    }
    if (kind !== 'chunk' || !id.startsWith(`${map.id}:`)) return [];
    const [corner, was, is] = [cornerOfChunk(id), terrainReader(before, map), terrainReader(game, map)];
    return rectangle(corner, { x: corner.x + CHUNK_SIDE - 1, y: corner.y + CHUNK_SIDE - 1 }).filter(
      ({ x, y }) => was(x, y) !== is(x, y),
    );
  });
}

/** A cell that was up to date until now knows better than older memories what borders it and stands on it. */
function overrule(
  context: RuleContext,
  grid: Grid,
  older: readonly Readonly<Records['memory']>[],
  cells: readonly Cell[],
): void {
  const holds = holderOf(cells);
  for (const memory of older) {
    const walls = memory.walls.filter(
      ({ points }) => !segmentsOf(points).some((one) => flanksOf(grid, one).some(holds)),
    );
    const props = memory.props.filter((prop) => !cellsUnder(prop).some(holds));
    if (walls.length + props.length < memory.walls.length + memory.props.length)
      context.put('memory', { ...memory, walls, props });
  }
}

export function keepMemories(context: RuleContext, aftermath: Aftermath, passed: readonly Place[]): void {
  const { before, changes, command } = aftermath;
  // A new frame moves the memories with the cells, and changes nothing in them.
  const isReshaped =
    command.verb !== RESIZE_MAP.verb &&
    command.verb !== ALIGN.verb &&
    changes.some(({ kind }) => kind === 'chunk' || kind === 'wall' || kind === 'prop');
  for (const map of context.look('map', () => true)) {
    const [kept, was] = [context.look('memory', (one) => one.map === map.id), before.peek('map', map.id)];
    const changed =
      map.fog && isReshaped && was?.width === map.width && was.height === map.height
        ? cellsChanged(context, map, aftermath)
        : [];
    if (kept.length + changed.length === 0) continue;
    const [visibility, glimpsed] = [visibilityOf(context, map), justSeen(context, map, passed)];
    const isRemembered = (cell: Cell): boolean =>
      isInside(map, cell) &&
      visibility[cell.y * map.width + cell.x] === VISIBILITY.before &&
      !glimpsed[cell.y * map.width + cell.x];
    for (const memory of kept) if (!isRemembered(memory)) context.remove('memory', memory.id);
    const cells = changed.filter((cell) => isRemembered(cell) && !context.peek('memory', siteId(placeOn(map, cell))));
    if (cells.length === 0) continue;
    // What went out of sight in this very step, as behind a new wall, was seen changing.
    const [grid, earlier, terrainAt] = [
      gridOf(context, map),
      visibilityOf(before, was ?? map),
      terrainReader(before, map),
    ];
    const pieces = wallsOf(before, map).flatMap((wall) => piecesOf(grid, wall));
    const bordering = Map.groupBy(
      pieces.flatMap((piece) => flanksOf(grid, piece.segment).map((cell) => ({ ...piece, cell }))),
      ({ cell }) => cellName(cell),
    );
    const props = propsOn(before, map.id);
    const unwatched = cells.filter((cell) => earlier[cell.y * map.width + cell.x] === VISIBILITY.before);
    overrule(context, grid, kept.filter(isRemembered), unwatched);
    for (const { x, y } of unwatched)
      context.put('memory', {
        ...{ id: siteId({ map: map.id, x, y }), map: map.id, x, y, symbol: terrainAt(x, y).symbols.charAt(0) },
        walls: (bordering.get(cellName({ x, y })) ?? []).map(({ kind, segment }) => ({
          kind,
          points: flatten(segment),
        })),
        props: props.filter((prop) => covers(prop, { x, y })).map(shapeOf),
      });
  }
}

/** The props that the party knows of: as they are where a known cell of theirs is unchanged, and else as they were. */
export function knownProps(game: Game, map: GameMap, isCurrent: (cell: Cell) => boolean): Records['memory']['props'] {
  const remembered = game
    .look('memory', (one) => one.map === map.id)
    .flatMap(({ props }) => props.filter((prop) => !cellsUnder(prop).some(isCurrent)));
  const current = propsOn(game, map.id)
    .filter((prop) => cellsUnder(prop).some(isCurrent))
    .map(shapeOf);
  const all = [...remembered, ...current];
  return [...new Map(all.map((prop) => [`${cellName(prop.at)} ${prop.type} ${prop.turn}`, prop])).values()].sort(
    (a, b) => a.at.y - b.at.y || a.at.x - b.at.x || a.type.localeCompare(b.type) || a.turn - b.turn,
  );
}

/** Puts memories back on a map whose cells have all moved by `shift`, which is `by` in map units. */
export function shiftMemories(
  context: RuleContext,
  map: GameMap,
  memories: readonly Records['memory'][],
  shift: Cell,
  by: Point,
): void {
  const moved = ({ x, y }: Cell): Place => placeOn(map, { x: x + shift.x, y: y + shift.y });
  for (const memory of memories.filter((one) => isInside(map, moved(one))))
    context.put('memory', {
      ...memory,
      ...moved(memory),
      id: siteId(moved(memory)),
      walls: memory.walls.map(({ kind, points }) => ({ kind, points: shifted(wallOf(points), by).points })),
      props: memory.props.map((prop) => ({ ...prop, at: moved(prop.at) })).filter(({ at }) => isInside(map, at)),
    });
}
