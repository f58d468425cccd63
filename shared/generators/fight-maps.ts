// A place to fight for each kind of square in a town.
import { type Cell, rectangle } from '../grid/cell.ts';
import { build } from './buildings.ts';
import { cellsIn, type Plan } from './plan.ts';

function strew(plan: Plan, on: string, name: string, share: number, blocks = false): void {
  for (const cell of cellsIn(plan.whole)) {
    if (plan.at(cell) !== on || !plan.isOutdoors(cell) || !plan.chance(share)) continue;
    if (blocks) plan.obstruct([cell], name);
    else plan.paint([cell], name);
  }
}

/** A road across the map, with a pavement on each side and cars where they stopped. */
function layRoad(plan: Plan, y: number, lanes: number): void {
  const { width } = plan.whole;
  plan.paint(cellsIn({ x: 0, y: y - 1, width, height: lanes + 2 }), 'floor');
  plan.paint(cellsIn({ x: 0, y, width, height: lanes }), 'road');
  for (let car = 0; car < width / 7; car++) {
    const cell = { x: plan.between(1, width - 3), y: plan.between(y, y + lanes - 1) };
    plan.obstruct([cell, { ...cell, x: cell.x + 1 }], 'obstacle');
  }
  strew(plan, 'road', 'debris', 0.03);
}

function layPath(plan: Plan, doorstep: Cell | undefined, step: number): void {
  for (let cell = doorstep; cell && plan.at(cell) === 'grass'; cell = { ...cell, y: cell.y + step })
    plan.paint([cell], 'floor');
}

function street(plan: Plan): void {
  const { width, height } = plan.whole;
  const lanes = height >= 15 ? 4 : 3;
  const top = Math.floor((height - lanes) / 2);
  const rows = [
    { y: 0, height: top - 1, facing: 1 },
    { y: top + lanes + 1, height: height - top - lanes - 1, facing: -1 },
  ] as const;
  for (const row of rows) {
    for (
      let x = plan.between(0, 2), wide = plan.between(4, 8);
      x + 3 <= width;
      x += wide + plan.between(1, 3), wide = plan.between(4, 8)
    ) {
      const deep = Math.min(row.height, plan.between(4, 8));
      const box = {
        x,
        y: row.facing === 1 ? row.height - deep : row.y,
        width: Math.min(wide, width - x),
        height: deep,
      };
      if (plan.chance(0.25)) plan.paint(cellsIn(box), 'building');
      else build(plan, box, { largest: 20, facing: row.facing, glass: 0.35 });
    }
  }
  layRoad(plan, top, lanes);
  strew(plan, 'grass', 'bush', 0.14);
}

/** One building on a plot, with the road along the bottom. */
function plot(plan: Plan, share: number, style: Parameters<typeof build>[2], yard: string): void {
  const { width, height } = plan.whole;
  const road = height >= 12 ? height - 3 : height;
  const size = {
    width: Math.min(40, Math.max(3, Math.round(share * width))),
    height: Math.min(30, Math.max(3, road - 4)),
  };
  const box = {
    ...size,
    x: plan.between(1, width - size.width - 1),
    y: Math.max(1, road - 3 - size.height + plan.between(0, 1)),
  };
  plan.paint(cellsIn({ x: box.x - 1, y: box.y - 1, width: box.width + 2, height: road }), yard);
  const doorstep = build(plan, box, { ...style, hall: style.hall && Math.ceil(style.hall * box.height) });
  if (road < height) layRoad(plan, road, 3);
  layPath(plan, doorstep, 1);
  strew(plan, 'grass', 'bush', 0.09);
  strew(plan, 'grass', 'crate', 0.008, true);
}

/** A trail winds from one side to the other. */
function trail(plan: Plan): void {
  const { width, height } = plan.whole;
  for (let x = 0, y = plan.between(height / 3, (2 * height) / 3); x < width; x++) {
    const next = Math.max(0, Math.min(height - 1, y + (plan.chance(0.4) ? plan.between(-1, 1) : 0)));
    plan.paint(rectangle({ x, y }, { x, y: next }), 'floor');
    y = next;
  }
}

function wild(plan: Plan, thicket: number): void {
  const density = plan.noise(4);
  plan.paint(
    cellsIn(plan.whole).filter((cell) => plan.at(cell) === 'grass' && plan.chance(thicket * density(cell) ** 1.5)),
    'bush',
  );
  strew(plan, 'grass', 'obstacle', 0.02, true);
  strew(plan, 'grass', 'debris', 0.015);
}

function shack(plan: Plan, y: number): void {
  const { width, height } = plan.whole;
  if (width >= 12 && height >= 12)
    build(plan, { x: plan.between(2, width - 7), y, width: 4, height: 3 }, { largest: 12, facing: 1, glass: 0.3 });
}

function shore(plan: Plan): void {
  const { width, height } = plan.whole;
  const bank = plan.noise(6);
  plan.paint(
    cellsIn(plan.whole).filter(({ x, y }) => y >= height * (0.55 + 0.25 * bank({ x, y: 0 }))),
    'water',
  );
  const jetty = {
    x: plan.between(1, width - 3),
    y: Math.floor(0.55 * height) - 1,
    width: 2,
    height: Math.floor(0.42 * height),
  };
  plan.paint(cellsIn(jetty), 'floor');
  shack(plan, 1);
  wild(plan, 0.35);
}

export const FIGHT_MAPS = {
  street,
  house: (plan: Plan): void => plot(plan, 0.5, { largest: 22, facing: 1, glass: 0.25 }, 'grass'),
  shop: (plan: Plan): void => plot(plan, 0.55, { largest: 16, facing: 1, glass: 0.8, hall: 0.6 }, 'floor'),
  offices: (plan: Plan): void => plot(plan, 0.85, { largest: 18, facing: 1, glass: 0.6, hall: 0.3 }, 'floor'),
  woods(plan: Plan): void {
    trail(plan);
    shack(plan, 1);
    wild(plan, 1.1);
  },
  field(plan: Plan): void {
    trail(plan);
    wild(plan, 0.2);
  },
  shore,
};
