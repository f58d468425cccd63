// Cuts a floor of any shape into rooms, and chooses their doors.
import type { Cell } from '../../grid/cell.ts';
import { stepFrom, WAYS } from '../../grid/plots.ts';
import type { Chance } from '../chance.ts';
import type { Design, Layout, Room } from './designs.ts';
import { boundsOf, keyOf } from './space.ts';

const NARROWEST = 2;
const SMALLEST = 4;

export interface Chamber {
  room: Room;
  cells: Cell[];
  /** The way to it through the layout. Rooms whose paths begin alike belong together. */
  path: string;
}

type Joined = (a: Cell, b: Cell) => boolean;

function holds(layout: Layout, room: Room): boolean {
  if ('floor' in layout) return layout === room;
  const parts = 'row' in layout ? layout.row : ('deep' in layout ? layout.deep : layout.across).map(([, part]) => part);
  return parts.some((part) => holds(part, room));
}

/** Where there is no room for every part, the least go first, and the hall last. */
function cut(chance: Chance, layout: Layout, cells: Cell[], hall: Room, path: string): Chamber[] {
  if (cells.length === 0) return [];
  if ('floor' in layout) return [{ room: layout, cells, path }];
  const box = boundsOf(cells);
  const [axis, start, length] =
    'deep' in layout ? (['y', box.y, box.height] as const) : (['x', box.x, box.width] as const);
  const wanted =
    'row' in layout
      ? Array.from(
          { length: Math.max(1, Math.round(length / layout.each)) },
          (_, index) => [1, layout.row[index % layout.row.length] ?? hall] as const,
        )
      : 'deep' in layout
        ? layout.deep
        : layout.across;
  const worth = ([share, part]: (typeof wanted)[number]): number => (holds(part, hall) ? 1000 : share);
  const kept = wanted
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(0, Math.max(1, Math.floor(length / NARROWEST) - Number(holds(layout, hall))));
  const parts = wanted.filter((part) => kept.includes(part));
  const total = parts.reduce((sum, [share]) => sum + share, 0);
  let [from, passed] = [0, 0];
  return parts.flatMap(([share, part], index) => {
    passed += share;
    const [first, after] = [from, parts.length - index - 1];
    const end = Math.max(from + NARROWEST, Math.round((length * passed) / total + chance.between(-3, 3) / 10));
    from = Math.min(end, length - NARROWEST * after);
    const own = cells.filter((cell) => cell[axis] >= start + first && cell[axis] < start + from);
    return cut(chance, part, own, hall, path + String.fromCharCode(65 + index));
  });
}

export function ownersOf(chambers: readonly Chamber[]): Map<string, Chamber> {
  return new Map(chambers.flatMap((chamber) => chamber.cells.map((cell) => [keyOf(cell), chamber] as const)));
}

/** An odd outline may leave a room in several pieces. */
function piecesOf(chamber: Chamber, isJoined: Joined): Chamber[] {
  const left = new Map(chamber.cells.map((cell) => [keyOf(cell), cell]));
  const pieces: Chamber[] = [];
  for (const [key, first] of left) {
    const cells = [first];
    left.delete(key);
    for (const cell of cells)
      for (const next of WAYS.map((way) => stepFrom(cell, way)))
        if (left.has(keyOf(next)) && isJoined(cell, next) && left.delete(keyOf(next))) cells.push(next);
    pieces.push({ ...chamber, cells: cells.sort((a, b) => a.y - b.y || a.x - b.x) });
  }
  return pieces;
}

export interface Border {
  cell: Cell;
  beyond: Cell;
  other: Chamber;
}

/** Where a room meets others. */
export function bordersOf(chamber: Chamber, owners: ReadonlyMap<string, Chamber>, isJoined: Joined): Border[] {
  return chamber.cells.flatMap((cell) =>
    WAYS.flatMap((way) => {
      const beyond = stepFrom(cell, way);
      const other = owners.get(keyOf(beyond));
      return other && other !== chamber && isJoined(cell, beyond) ? [{ cell, beyond, other }] : [];
    }),
  );
}

/** A scrap of a room becomes part of its neighbour, and stretches of the hall that touch are one. */
export function divide(chance: Chance, { layout, hall }: Design, cells: Cell[], isJoined: Joined): Chamber[] {
  const chambers = new Set(cut(chance, layout, cells, hall, '').flatMap((chamber) => piecesOf(chamber, isJoined)));
  for (const chamber of chambers) {
    const into = bordersOf(chamber, ownersOf([...chambers]), isJoined).find(
      ({ other }) => chamber.cells.length < SMALLEST || (chamber.room === hall && other.room === hall),
    );
    into?.other.cells.push(...chamber.cells);
    if (into) chambers.delete(chamber);
  }
  return [...chambers];
}

/** Each room opens off the one that it should, where the two meet. More doors then join whatever is still apart. */
export function doorsBetween(chance: Chance, chambers: readonly Chamber[], hall: Room, isJoined: Joined): Border[] {
  const owners = ownersOf(chambers);
  const groups = new Map(chambers.map((chamber) => [chamber, chamber]));
  const kinship = (a: Chamber, b: Chamber): number => [...`${a.path}.`].findIndex((step, at) => step !== b.path[at]);
  const choices = chambers.map((chamber) => {
    const meetings = [...Map.groupBy(bordersOf(chamber, owners, isJoined), ({ other }) => other).values()];
    const borders = meetings
      .flatMap((all) => chance.pick(all.length > 2 ? all.slice(1, -1) : all) ?? [])
      .sort((a, b) => kinship(chamber, b.other) - kinship(chamber, a.other));
    return { chamber, borders };
  });
  const doors: Border[] = [];
  const open = (chamber: Chamber, border: Border | undefined): void => {
    const [own, other] = [groups.get(chamber), border && groups.get(border.other)];
    if (!border || !own || own === other) return;
    doors.push(border);
    for (const [member, group] of groups) if (group === other) groups.set(member, own);
  };
  for (const { chamber, borders } of choices)
    open(
      chamber,
      borders.find(({ other }) => other.room === (chamber.room.off ?? hall)),
    );
  for (const { chamber, borders } of choices) for (const border of borders) open(chamber, border);
  return doors;
}
