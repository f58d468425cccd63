// A town for overland play: a river, a net of roads, districts that thin out from the centre, and woods beyond.
import { type Cell, isInside, rectangle, type Size } from '../grid/cell.ts';
import { around } from '../grid/squares.ts';
import { cellsIn, type Plan } from './plan.ts';

/** From the centre outward. */
const DISTRICTS = ['large', 'small', 'suburb'];

function layRiver(plan: Plan): void {
  const { width, height } = plan.whole;
  const bends = plan.noise(Math.max(4, width / 4));
  const level = plan.chance(0.5) ? 0.08 : 0.62;
  const rowAt = (x: number): number => Math.floor(height * (level + 0.3 * bends({ x, y: 0 })));
  for (let x = 0; x < width; x++)
    plan.paint(rectangle({ x, y: rowAt(x) }, { x, y: rowAt(Math.max(0, x - 1)) }), 'water');
}

/** Two highways cross at the centre. Every street starts on one of them, so all the roads join. */
function layRoads(plan: Plan, centre: Cell, radius: Size): void {
  const { width, height } = plan.whole;
  const run = (from: Cell, step: Cell, length: number): void => {
    const cells = Array.from({ length: Math.ceil(length) + 1 }, (_, index) => ({
      x: from.x + index * step.x,
      y: from.y + index * step.y,
    }));
    // A street stops at the river, unless one square of bridge will take it over.
    const blocked = cells.findIndex(
      (cell, index) => plan.at(cell) === 'water' && (plan.at(cells[index + 1] ?? cell) ?? 'water') === 'water',
    );
    plan.paint(blocked < 0 ? cells : cells.slice(0, blocked), 'road');
  };
  plan.paint(
    [...cellsIn({ x: 0, y: centre.y, width, height: 1 }), ...cellsIn({ x: centre.x, y: 0, width: 1, height })],
    'road',
  );
  for (const way of [1, -1]) {
    for (
      let off = plan.between(3, 5);
      off < radius.width && isInside(plan.whole, { ...centre, x: centre.x + way * off });
      off += plan.between(3, 5)
    ) {
      for (const y of [1, -1])
        run({ ...centre, x: centre.x + way * off }, { x: 0, y }, (radius.height * plan.between(6, 10)) / 10);
    }
    for (
      let off = plan.between(3, 4);
      off < radius.height && isInside(plan.whole, { ...centre, y: centre.y + way * off });
      off += plan.between(3, 4)
    ) {
      for (const x of [1, -1])
        run({ ...centre, y: centre.y + way * off }, { x, y: 0 }, (radius.width * plan.between(5, 10)) / 10);
    }
  }
}

export function town(plan: Plan): void {
  const { width, height } = plan.whole;
  const centre = { x: plan.between(0.4 * width, 0.6 * width), y: plan.between(0.42 * height, 0.55 * height) };
  const radius = { width: 0.4 * width, height: 0.42 * height };
  const [wealth, woods] = [plan.noise(3), plan.noise(Math.max(3, width / 7))];
  plan.paint(cellsIn(plan.whole), 'open');
  layRiver(plan);
  layRoads(plan, centre, radius);
  const outside: Cell[] = [];
  const remoteness = (cell: Cell): number =>
    Math.hypot((cell.x - centre.x) / radius.width, (cell.y - centre.y) / radius.height) + 0.4 * (wealth(cell) - 0.5);
  const plots = cellsIn(plan.whole).filter((one) => plan.at(one) === 'open');
  for (const cell of plots) {
    const out = remoteness(cell);
    const isServed = around(cell).some((near) => plan.at(near) === 'road');
    if (out < 0.38) plan.paint([cell], 'large');
    else if (out < 0.62) plan.paint([cell], isServed ? 'small' : 'suburb');
    else if (out < 1 && (isServed || out < 0.8)) plan.paint([cell], 'suburb');
    else outside.push(cell);
  }
  plan.paint(outside.sort((a, b) => woods(b) - woods(a)).slice(0, Math.ceil(0.4 * outside.length)), 'forest');
  // In a small town, roads and the river may take all the room of a district.
  if (DISTRICTS.every((name) => plots.some((cell) => plan.at(cell) === name))) return;
  const central = plots.toSorted((a, b) => remoteness(a) - remoteness(b));
  for (const [index, name] of DISTRICTS.entries()) plan.paint(central.slice(2 * index, 2 * index + 2), name);
}
