// Ground that is remembered shows what the party last saw. A cell is copied only when it changes out of their sight.

import type { Aftermath, Game, RuleContext } from '#engine/context.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside, rectangle } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { Segment } from '#shared/grid/walls.ts';
import { flanksOf, flatten, parted } from '#shared/grid/walls.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { cellsUnder, covers } from '#shared/model/props.ts';
import type { GameMap, Prop, Records, Wall } from '#shared/model/records.ts';
import { VISIBILITY } from '#shared/views/players-view.ts';
import { propsOn, terrainReader, wallsOf } from '../board/board.ts';
import { visibilityOf } from './fog.ts';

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

export function keepMemories(context: RuleContext, aftermath: Aftermath): void {
  const { before, changes } = aftermath;
  const isReshaped = changes.some(({ kind }) => kind === 'chunk' || kind === 'wall' || kind === 'prop');
  for (const map of context.look('map', ({ fog }) => fog)) {
    const [kept, was] = [context.look('memory', (one) => one.map === map.id), before.peek('map', map.id)];
    const changed =
      isReshaped && was?.width === map.width && was.height === map.height ? cellsChanged(context, map, aftermath) : [];
    if (kept.length + changed.length === 0) continue;
    const visibility = visibilityOf(context, map);
    const isRemembered = (cell: Cell): boolean =>
      isInside(map, cell) && visibility[cell.y * map.width + cell.x] === VISIBILITY.before;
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
    for (const { x, y } of cells.filter((cell) => earlier[cell.y * map.width + cell.x] === VISIBILITY.before))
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
  const all = [
    ...propsOn(game, map.id)
      .filter((prop) => cellsUnder(prop).some(isCurrent))
      .map(shapeOf),
    ...remembered,
  ];
  return [...new Map(all.map((prop) => [`${cellName(prop.at)} ${prop.type}`, prop])).values()].sort(
    (a, b) => a.at.y - b.at.y || a.at.x - b.at.x || a.type.localeCompare(b.type),
  );
}
