// Draws the true ground, streets and buildings of a town. The pen is in metres.

import { boxRound, encloses, legsOf, pairsOf, span } from '#shared/grid/polygons.ts';
import type { ShapeKind, TownShape } from '#shared/model/towns.ts';
import { AREA_KINDS, BUILDING_KINDS } from '#shared/model/towns.ts';
import type { Pen } from '../../brushwork.ts';
import { disc, grain, lines, SHADOW } from '../../brushwork.ts';

const AREAS: Record<(typeof AREA_KINDS)[number], string> = {
  homes: '#65704f',
  works: '#6a6a60',
  farm: '#76784c',
  park: '#587346',
  vines: '#66743f',
  forest: '#33452f',
  sand: '#a39770',
  paved: '#77756e',
  water: '#31566d',
};
const SHORE = '#6f97a6';
const [KERB, DECK, ASPHALT, STREET] = ['#8f8c82', '#c4bda9', '#34353a', '#4b4c50'];
/** The sunny side of a roof, and the other. */
const ROOFS: Record<(typeof BUILDING_KINDS)[number], readonly (readonly [string, string])[]> = {
  house: [
    ['#c07a62', '#9a5b48'],
    ['#b56a55', '#8f5040'],
    ['#c79c6e', '#a07950'],
    ['#a6abb0', '#80858b'],
  ],
  shop: [
    ['#c4b69b', '#a89c86'],
    ['#b89c85', '#9b8471'],
    ['#c9bea4', '#b0a58e'],
  ],
  block: [
    ['#b9c2cb', '#a3adb8'],
    ['#c2c4c7', '#aeb0b3'],
    ['#b3b9bd', '#9ca4aa'],
  ],
};
/** How far a shadow falls, in metres. */
const HEIGHTS = { house: 2, shop: 2.6, block: 4.5 };

function trace(pen: Pen, shapes: readonly Pick<TownShape, 'lines'>[], shift = 0): void {
  pen.beginPath();
  for (const { lines: rings } of shapes)
    for (const ring of rings) {
      for (let at = 0; at < ring.length; at += 2)
        pen[at ? 'lineTo' : 'moveTo']((ring[at] ?? 0) + shift, (ring[at + 1] ?? 0) + shift);
      pen.lineTo((ring[0] ?? 0) + shift, (ring[1] ?? 0) + shift);
    }
}

function fill(pen: Pen, colour: string, shapes: readonly Pick<TownShape, 'lines'>[], shift = 0): void {
  trace(pen, shapes, shift);
  pen.fillStyle = colour;
  pen.fill();
}

/** Calls `draw` for points about so far apart, in the same places whichever part of the town is being drawn. */
function scatter(
  shapes: readonly TownShape[],
  every: number,
  draw: (x: number, y: number, chance: number) => void,
): void {
  for (const shape of shapes) {
    const rings = shape.lines.map(pairsOf);
    const [left, top, right, bottom] = boxRound(rings.flat());
    for (let row = Math.floor(top / every); row * every < bottom; row++)
      for (let column = Math.floor(left / every); column * every < right; column++) {
        const [x, y] = [(column + grain(column, row, 1)) * every, (row + grain(column, row, 2)) * every];
        if (encloses(rings, [x, y])) draw(x, y, grain(column, row, 3));
      }
  }
}

function plant(pen: Pen, shapes: readonly TownShape[], every: number, size: number): void {
  scatter(shapes, every, (x, y, chance) => {
    const radius = size * (0.75 + 0.5 * chance);
    disc(pen, SHADOW, x + 0.25 * radius, y + 0.25 * radius, radius);
    disc(pen, chance < 0.5 ? '#2c4a30' : '#35583a', x, y, radius);
    disc(pen, '#467049', x - 0.22 * radius, y - 0.22 * radius, 0.52 * radius);
  });
}

/** The edges of areas, but not those where a square's side has cut them. */
function rimsOf(shapes: readonly TownShape[], square: number | undefined): number[][] {
  const isCut = (a: number, b: number): boolean =>
    square !== undefined && a === b && Math.abs(a / square - Math.round(a / square)) < 1e-6;
  return shapes
    .flatMap((shape) => shape.lines.flatMap((ring) => legsOf(pairsOf([...ring, ...ring.slice(0, 2)]))))
    .flatMap(([[x1, y1], [x2, y2]]) => (isCut(x1, x2) || isCut(y1, y2) ? [] : [[x1, y1, x2, y2]]));
}

/** A plain oblong roof has a ridge along it. This is its half that is turned from the sun. */
function shadedHalf({ lines: [ring = [], hole] }: TownShape): { lines: number[][] }[] {
  const corners = pairsOf(ring);
  if (hole || corners.length !== 4) return [];
  const halves = [0, 1, 2, 3].flatMap((first) => {
    const [a, b, c, d] = [0, 1, 2, 3].map((step) => corners[(first + step) % 4]);
    if (!a || !b || !c || !d || span(a, b) < span(b, c)) return [];
    return {
      away: a[0] + a[1] + b[0] + b[1],
      lines: [[...a, ...b, (b[0] + c[0]) / 2, (b[1] + c[1]) / 2, (a[0] + d[0]) / 2, (a[1] + d[1]) / 2]],
    };
  });
  return halves.sort((a, b) => b.away - a.away).slice(0, 1);
}

function drawBuildings(pen: Pen, shapes: readonly TownShape[], kind: keyof typeof ROOFS, pixel: number): void {
  const roofs = ROOFS[kind];
  const roofOf = ({ lines: [[x = 0, y = 0] = []] }: TownShape): number =>
    Math.floor(roofs.length * grain(Math.round(x), Math.round(y), 4));
  // One at a time, since a path of many scattered shapes is slow to fill.
  for (const shape of shapes) {
    const [light = '', dark = ''] = roofs[roofOf(shape)] ?? [];
    fill(pen, light, [shape]);
    if (pixel > 4) continue;
    pen.strokeStyle = '#1d1a1aa0';
    pen.lineWidth = Math.min(0.9, 0.9 * pixel);
    pen.stroke();
    if (kind !== 'block') fill(pen, dark, shadedHalf(shape));
  }
}

interface Detail {
  /** Metres to a pixel. */
  pixel: number;
  /** The side of the squares that the shapes were cut to, if they were. */
  square?: number;
  /** It draws over the land, and under the water and all that is built. */
  overLand?(): void;
}

export function drawTownShapes(pen: Pen, shapes: readonly TownShape[], { pixel, square, overLand }: Detail): void {
  const byKind = Map.groupBy(shapes, ({ kind }) => kind);
  const of = (...kinds: ShapeKind[]): TownShape[] => kinds.flatMap((kind) => byKind.get(kind) ?? []);
  /** No line is thinner than `least` pixels, and `more` are added to each. */
  const stroke = (colour: string, some: readonly TownShape[], least: number, more = 0): void => {
    for (const shape of some) lines(pen, colour, Math.max(shape.width ?? 0, least * pixel) + more * pixel, shape.lines);
  };
  const dashed = (dash: number, draw: () => void): void => {
    pen.save();
    pen.lineCap = 'butt';
    pen.setLineDash([dash * pixel, dash * pixel]);
    draw();
    pen.restore();
  };
  pen.save();
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
  for (const kind of AREA_KINDS.filter((one) => one !== 'water')) fill(pen, AREAS[kind], of(kind));
  overLand?.();
  if (square) {
    const crown = Math.max(5, square / 9);
    plant(pen, of('forest'), 1.5 * crown, crown);
    plant(pen, of('park'), 6 * crown, 0.7 * crown);
    if (pixel < square / 20) scatter(of('vines'), square / 7, (x, y) => disc(pen, '#4a5f34', x, y, square / 36));
  }
  lines(pen, SHORE, 2.4 * pixel, rimsOf(of('water'), square));
  stroke(AREAS.water, of('stream'), 1.4);
  fill(pen, AREAS.water, of('water'));
  if (square)
    scatter(of('water'), 1.1 * square, (x, y) =>
      lines(pen, '#ffffff1c', pixel, [x - square / 14, y, x, y - square / 50, x + square / 14, y]),
    );
  stroke(
    DECK,
    shapes.filter(({ bridge }) => bridge),
    1.6,
    3,
  );
  dashed(4, () => stroke('#34353a80', of('tunnel'), 2));
  for (const path of of('path')) lines(pen, '#b9ae8c70', Math.max(1.2, 0.7 * pixel), path.lines);
  for (const rail of of('rail')) lines(pen, '#2b2a2b', Math.max(2.4, 1.3 * pixel), rail.lines);
  if (pixel < 3)
    dashed(4, () =>
      lines(
        pen,
        '#a9a69c',
        Math.max(0.9, 0.6 * pixel),
        of('rail').flatMap((rail) => rail.lines),
      ),
    );
  stroke(KERB, of('street'), 1, 1.4);
  stroke(DECK, of('main'), 3.4, 1.8);
  stroke(STREET, of('street'), 1);
  stroke(ASPHALT, of('main'), 3.4);
  for (const road of of('main')) lines(pen, '#c2b05a', Math.max(0.4, 0.7 * pixel), road.lines);
  for (const kind of BUILDING_KINDS)
    for (const shape of of(kind)) fill(pen, '#0000005a', [shape], Math.max(HEIGHTS[kind], 0.6 * pixel));
  for (const kind of BUILDING_KINDS) drawBuildings(pen, of(kind), kind, pixel);
  pen.restore();
}
