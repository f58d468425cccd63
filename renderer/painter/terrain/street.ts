// The terrain of a fight map, seen from above.

import { box, disc, lines, polygon, SHADOW } from '../brushwork.ts';
import { Easel } from '../easel.ts';
import { canopy } from '../props/outdoors.ts';
import { MATERIALS } from './ground/materials.ts';
import { wornGrass, wornPaving, wornRoad } from './ground/wear.ts';
import { edging, flood, type Look, runOf, SIDES, type Tile } from './look.ts';

const WIDEST_ROAD = 6;
const KERB = [
  ['#00000020', 0.34],
  ['#26262a', 0.18],
  ['#b0ada3', 0.14],
] as const;
const CAR_COLOURS = ['#4a6585', '#8c453c', '#75796b', '#9a8747'];

/** A centre line runs along a road that is longer than it is wide, once both its sides have been seen. */
function road(tile: Tile): void {
  const { pen, ground, isUnseen } = tile;
  const isRoad = (dx: number, dy: number): boolean => !isUnseen(dx, dy) && ground(dx, dy) === 'road';
  const [up = 0, right = 0, down = 0, left = 0] = SIDES.map(([dx, dy]) => runOf(isRoad, dx, dy, WIDEST_ROAD + 1));
  const [tall, wide] = [up + down + 1, left + right + 1];
  const dash = (before: number, span: number, across: boolean): void => {
    const centre = span / 2 - before;
    if (centre <= 0 || centre > 1) return;
    if (across) box(pen, '#d6b552d0', 0.2, centre - 0.045, 0.6, 0.09);
    else box(pen, '#d6b552d0', centre - 0.045, 0.2, 0.09, 0.6);
  };
  if (tall <= WIDEST_ROAD && wide > tall + 1 && !isUnseen(0, -up - 1) && !isUnseen(0, down + 1)) dash(up, tall, true);
  else if (wide <= WIDEST_ROAD && tall > wide + 1 && !isUnseen(-left - 1, 0) && !isUnseen(right + 1, 0))
    dash(left, wide, false);
  wornRoad(tile);
  for (const [colour, width] of KERB) edging(tile, colour, width, (dx, dy) => (ground(dx, dy) ?? 'road') === 'road');
}

export function water(tile: Tile): void {
  const { pen, ground, chance } = tile;
  const [x, y] = [0.15 + 0.35 * chance(1), 0.25 + 0.5 * chance(2)];
  lines(pen, '#5d8aa3', 0.03, [x, y, x + 0.09, y - 0.04, x + 0.18, y, x + 0.27, y - 0.04]);
  // It flows on under a town's bridge.
  const continues = (dx: number, dy: number): boolean =>
    (ground(dx, dy) ?? 'water') === 'water' || (ground(dx, dy) === 'lane' && ground(2 * dx, 2 * dy) === 'water');
  edging(tile, '#44718a', 0.18, continues);
  edging(tile, '#8c8566', 0.06, continues);
}

/** A level line right across the cell. */
function course({ pen, grid }: Tile, colour: string, y: number): void {
  const half = grid.kind === 'squares' ? 0.5 : (1 - Math.abs(y - 0.5)) / Math.sqrt(3);
  box(pen, colour, 0.5 - half, y, 2 * half, 0.03);
}

function building(tile: Tile): void {
  const { pen, terrain, chance } = tile;
  const continues = (dx: number, dy: number): boolean => terrain(dx, dy) === 'building';
  flood(tile, '#77644f');
  for (let board = 0; board < 4; board++) course(tile, '#00000022', board / 4);
  if (chance(1) < 0.1 && SIDES.every(([dx, dy]) => continues(dx, dy))) {
    box(pen, SHADOW, 0.34, 0.34, 0.42, 0.42, 0.04);
    box(pen, '#8f9092', 0.28, 0.28, 0.42, 0.42, 0.04);
    disc(pen, '#55575b', 0.49, 0.49, 0.13);
  }
  edging(tile, '#4b3f32', 0.15, continues);
  edging(tile, '#d8d0ba', 0.1, continues);
}

function wall(tile: Tile): void {
  const { pen, terrain } = tile;
  const continues = (dx: number, dy: number): boolean => terrain(dx, dy) === 'wall';
  flood(tile, '#8d8679');
  for (let row = 0; row < 3; row++) {
    course(tile, '#736d62', row / 3);
    for (const x of row % 2 ? [0.25, 0.75] : [0.5]) box(pen, '#736d62', x, row / 3, 0.03, 1 / 3);
  }
  edging(tile, '#cfc8b4', 0.07, continues);
}

export function foliage({ pen, chance }: Tile, x: number, y: number, size: number): void {
  disc(pen, SHADOW, x + 0.15 * size, y + 0.18 * size, size);
  for (let clump = 0; clump < 5; clump++) {
    const angle = 1.26 * clump + 6 * chance(1);
    disc(
      pen,
      clump % 2 ? '#2c4a30' : '#315236',
      x + 0.4 * size * Math.cos(angle),
      y + 0.4 * size * Math.sin(angle),
      size * (0.58 + 0.14 * chance(clump + 2)),
    );
  }
  disc(pen, '#416b45', x - 0.12 * size, y - 0.14 * size, 0.52 * size);
}

function debris({ pen, chance }: Tile): void {
  for (let piece = 0; piece < 7; piece++) {
    pen.save();
    pen.translate(0.2 + 0.6 * chance(piece), 0.2 + 0.6 * chance(piece + 10));
    pen.rotate(3 * chance(piece + 20));
    const [width, height] = piece % 3 === 0 ? [0.42, 0.08] : [0.18, 0.14];
    box(pen, SHADOW, 0.03 - width / 2, 0.03 - height / 2, width, height);
    box(pen, ['#8a6f4a', '#8b8a85', '#6c6b68'][piece % 3] ?? '', -width / 2, -height / 2, width, height);
    pen.restore();
  }
}

function crate({ pen }: Tile): void {
  box(pen, SHADOW, 0.2, 0.2, 0.72, 0.72, 0.04);
  box(pen, '#5b4220', 0.14, 0.14, 0.72, 0.72, 0.04);
  box(pen, '#a27a40', 0.2, 0.2, 0.6, 0.6);
  lines(pen, '#5b4220', 0.055, [0.2, 0.2, 0.8, 0.8], [0.8, 0.2, 0.2, 0.8]);
}

function car({ pen, chance }: Tile, upright: boolean): void {
  pen.save();
  if (upright) pen.transform(0, 1, 1, 0, 0, 0);
  box(pen, SHADOW, 0.14, 0.17, 1.84, 0.8, 0.2);
  box(pen, CAR_COLOURS[Math.floor(CAR_COLOURS.length * chance(1))] ?? '', 0.07, 0.1, 1.84, 0.8, 0.2);
  box(pen, '#1b2026', 0.45, 0.19, 1, 0.62, 0.12);
  box(pen, CAR_COLOURS[Math.floor(CAR_COLOURS.length * chance(1))] ?? '', 0.65, 0.22, 0.54, 0.56, 0.05);
  for (const y of [0.2, 0.68]) box(pen, '#d9d2ae', 1.82, y, 0.06, 0.12, 0.02);
  pen.restore();
}

function boulder({ pen, chance }: Tile): void {
  const outline = (size: number, shift: number): number[] =>
    Array.from({ length: 7 }, (_, corner) => {
      const [angle, reach] = [0.9 * corner + chance(9), size * (0.8 + 0.2 * chance(corner))];
      return [0.5 + shift + reach * Math.cos(angle), 0.5 + shift + reach * Math.sin(angle)];
    }).flat();
  polygon(pen, SHADOW, outline(0.5, 0.07));
  polygon(pen, '#77797a', outline(0.5, 0));
  polygon(pen, '#96989a', outline(0.3, -0.07));
}

function bush({ pen, chance }: Tile): void {
  const e = new Easel(pen, Math.floor(1e6 * chance(20)));
  e.at(0.5 + e.stray(0.08), 0.5 + e.stray(0.08), 0, () => canopy(e, e.between(0.38, 0.5)));
}

/** Two obstacles side by side are a wrecked car. Any other is a boulder on grass, and elsewhere a concrete block. */
function obstacle(tile: Tile): void {
  const { pen, terrain } = tile;
  const neighbours = (x: number, y: number): (typeof SIDES)[number][] =>
    SIDES.filter(([dx, dy]) => terrain(x + dx, y + dy) === 'obstacle');
  const [partner, another] = neighbours(0, 0);
  if (tile.grid.kind === 'squares' && partner && !another && neighbours(partner[0], partner[1]).length === 1) {
    if (partner[0] + partner[1] > 0) car(tile, partner[1] > 0);
    return;
  }
  if (tile.ground(0, 0) === 'grass') {
    boulder(tile);
    return;
  }
  box(pen, SHADOW, 0.13, 0.13, 0.88, 0.88, 0.1);
  box(pen, '#6f7275', 0.06, 0.06, 0.88, 0.88, 0.1);
  box(pen, '#95989a', 0.17, 0.17, 0.66, 0.66, 0.05);
  lines(pen, '#c9a23f', 0.09, [0.25, 0.55, 0.55, 0.25], [0.45, 0.75, 0.75, 0.45]);
}

const WEAR: Record<string, Look['surface']> = {
  road,
  tarmac: wornRoad,
  paving: wornPaving,
  cobbles: wornPaving,
  grass: wornGrass,
};

export const STREET: Record<string, Look> = {
  ...Object.fromEntries(
    Object.entries(MATERIALS).map(([name, material]) => [
      name,
      { colour: material.colour, material, surface: WEAR[name] },
    ]),
  ),
  water: { colour: '#31566d', surface: water },
  bush: { colour: '#315236', thing: { bed: 'grass', draw: bush } },
  debris: { colour: '#77705f', thing: { bed: 'floor', draw: debris } },
  crate: { colour: '#a27a40', thing: { bed: 'floor', draw: crate } },
  obstacle: { colour: '#85888b', thing: { bed: 'floor', draw: obstacle } },
  wall: { colour: '#a59e8f', thing: { bed: 'floor', draw: wall, solid: true } },
  building: { colour: '#77644f', thing: { bed: 'floor', draw: building, solid: true } },
};
