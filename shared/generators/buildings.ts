// A building is a box cut into rooms. Each cut gets a door, so every room can be reached from every other.

import { type Cell, isInside } from '../grid/cell.ts';
import { type Box, cellsIn, type Plan } from './plan.ts';

const NARROWEST_ROOM = 3;

function divide(plan: Plan, box: Box, largest: number): Box[] {
  const isUpright = box.width > box.height;
  const length = isUpright ? box.width : box.height;
  if (length < 2 * NARROWEST_ROOM || box.width * box.height <= largest) return [box];
  const cut = plan.between(NARROWEST_ROOM, length - NARROWEST_ROOM);
  const [first, second] = isUpright
    ? [
        { ...box, width: cut },
        { ...box, x: box.x + cut, width: length - cut },
      ]
    : [
        { ...box, height: cut },
        { ...box, y: box.y + cut, height: length - cut },
      ];
  const isInSecond = ({ x, y }: Cell): boolean => isInside(second, { x: x - second.x, y: y - second.y });
  plan.open('door', plan.pick(plan.bordersOf(first).filter(([, beyond]) => isInSecond(beyond))));
  return [...divide(plan, first, largest), ...divide(plan, second, largest)];
}

interface Style {
  /** Rooms are cut until they are no larger than so many cells. */
  largest: number;
  /** Which way its front door faces: 1 is down the map, and -1 up. */
  facing: 1 | -1;
  /** The share of its front that is windows. */
  glass: number;
  /** So many rows at the front are one open room. */
  hall?: number;
}

/** Answers the cell outside its front door. */
export function build(plan: Plan, box: Box, { largest, facing, glass, hall = 0 }: Style): Cell | undefined {
  if (Math.min(box.width, box.height) < NARROWEST_ROOM) return undefined;
  const hasHall = hall >= NARROWEST_ROOM && box.height - hall >= NARROWEST_ROOM;
  const back = hasHall ? { ...box, height: box.height - hall } : box;
  const rooms = [
    ...divide(plan, back, largest),
    ...(hasHall ? [{ ...box, y: box.y + back.height, height: hall }] : []),
  ];
  for (const room of rooms) plan.addRoom(room);
  if (hasHall) plan.open('door', plan.pick(plan.bordersOf(back).filter(([, beyond]) => !plan.isOutdoors(beyond))));

  const outer = plan.bordersOf(box).filter(([, beyond]) => plan.isOutdoors(beyond));
  const facingSo = (way: number): [Cell, Cell][] =>
    outer.filter(([cell, beyond]) => beyond.x === cell.x && beyond.y === cell.y + way);
  const front = facingSo(facing);
  const entrance = plan.pick(front.length > 2 ? front.slice(1, -1) : outer);
  plan.open('door', entrance);
  if (rooms.length > 2) plan.open('door', plan.pick(facingSo(-facing)));
  for (const border of front) if (plan.chance(glass)) plan.open('window', border);
  for (const border of outer) if (plan.chance(plan.grid.kind === 'hexes' ? 0.07 : 0.13)) plan.open('window', border);

  for (const room of rooms) {
    const cells = cellsIn(room);
    for (let thing = 0; thing < cells.length / 9; thing++) {
      const cell = plan.pick(cells) ?? room;
      if (plan.chance(0.6)) plan.obstruct([cell], 'crate');
      else if (plan.at(cell) === 'floor') plan.paint([cell], 'debris');
    }
  }
  return entrance?.[1];
}
