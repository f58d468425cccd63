// Draws a prop where it stands, on squares or on hexes.

import type { Point } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { plotOf } from '#shared/grid/plots.ts';
import { heightOf, PROP_TYPES, type PropName, type PropShape, type PropType, sizeOfProp } from '#shared/model/props.ts';
import type { Pen } from '../brushwork.ts';
import { type Art, Easel } from '../easel.ts';
import { drawPicture, type Picture } from '../tiles.ts';
import { CLUTTER, packet, shard } from './clutter.ts';
import { FURNITURE } from './furniture.ts';
import { OUTDOORS } from './outdoors.ts';
import { SHOP } from './shop.ts';
import { VEHICLES } from './vehicles.ts';

/** In the palette's order. */
export const PROP_GROUPS = {
  Furniture: FURNITURE,
  Shop: SHOP,
  Outdoors: OUTDOORS,
  Vehicles: VEHICLES,
  Clutter: CLUTTER,
};

const ART: Record<PropName, Art> = {
  ...{ ...FURNITURE, ...SHOP, ...OUTDOORS, ...VEHICLES, ...CLUTTER },
  // Until the picture has loaded.
  picture: (e) => e.block('#8a8d94', [0, 0, 0.8, 0.8]),
};

/** How far a prop and its shadow may reach out of its cells. */
export const PROP_OVERHANG = 1;

/** It stands on the plots of its cells, so that furniture lines up with straight walls on hexes too. */
export function middleOfProp(grid: Grid, prop: PropShape): Point {
  const [{ width, height }, plot] = [sizeOfProp(prop), plotOf(grid, prop.at)];
  return { x: plot.x + (plot.width * width) / 2, y: plot.y + height / 2 };
}

/** It is split in two and pulled apart, among its own splinters. */
function drawWreck(e: Easel, type: PropType, [across, down]: PropType['size'], whole: () => void): void {
  const { pen } = e;
  const tear = Array.from({ length: 9 }, (_, step) => ({ x: e.stray(0.16), y: (step / 8 - 0.5) * (down + 1) }));
  e.strew(2 * across, 0.3 * across, 0.2 * down, () => e.blot('#1a141030', 0, 0, 0.42));
  for (const side of [-1, 1]) {
    const half = (): void => {
      pen.beginPath();
      for (const { x, y } of [...tear, { x: side * across, y: down }, { x: side * across, y: -down }]) pen.lineTo(x, y);
      pen.clip();
      pen.globalAlpha *= 0.8;
      whole();
    };
    e.at(0.13 * side, e.stray(0.06), side * e.between(0.12, 0.3), half, 0.85);
  }
  e.strew(7 * across, 0.48 * across, 0.45 * down, (index) => {
    if (type.isWooden) e.inked(e.pick(['#c79a62', '#8f6238']), [0, 0, e.between(0.15, 0.42), 0.055]);
    else (index % 2 && type.moves !== 'driven' ? packet : shard)(e);
  });
}

export function drawProp(pen: Pen, grid: Grid, prop: PropShape, images?: ReadonlyMap<string, Picture>): void {
  const { type, turn, label, variety = 0 } = prop;
  const kind: PropType = PROP_TYPES[type];
  const size = prop.size ?? kind.size;
  const image = images?.get(prop.picture ?? '');
  const whole = (): void => {
    const { width = 1, height = 1 } = image?.levels[0] ?? {};
    const scale = Math.min(size[0] / width, size[1] / height);
    if (image) drawPicture(pen, image, (-scale * width) / 2, (-scale * height) / 2, scale * width, scale * height);
    else ART[type](new Easel(pen, variety), label);
  };
  const e = new Easel(pen, variety + 1);
  const { x, y } = middleOfProp(grid, prop);

  // Nobody parked straight, and words are never upside down.
  const angle = ((type === 'sign' ? turn % 2 : turn) * Math.PI) / 2 + (kind.moves === 'driven' ? e.stray(0.11) : 0);
  // A column of hexes is narrower than a row is tall. What is built is squeezed to fit; a picture keeps its shape.
  const column = plotOf(grid, prop.at).width;
  pen.save();
  pen.transform(column, 0, 0, image || type === 'tree' ? column : 1, x, y);
  e.at(0, 0, angle, prop.broken ? () => drawWreck(e, kind, size, whole) : whole);
  pen.restore();
}

/** What lies flat is drawn first, and what is tall last. */
export function byHeight(a: PropShape, b: PropShape): number {
  const level = (prop: PropShape): number => ['flat', 'low', 'tall'].indexOf(heightOf(prop));
  const area = (prop: PropShape): number => PROP_TYPES[prop.type].size[1];
  return level(a) - level(b) || area(b) - area(a) || a.at.y - b.at.y || a.at.x - b.at.x || a.type.localeCompare(b.type);
}
