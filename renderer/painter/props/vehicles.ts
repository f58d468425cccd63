import type { Art, Easel } from '../easel.ts';
import { plus } from './clutter.ts';

const PAINTWORK = ['#c2402f', '#3f6fa8', '#d9d5c8', '#4f8062', '#d8a53a', '#5a5f6b', '#7c3450'];
const GLASS = '#22344a';
const RUBBER = '#1e1f23';

/** Wheels, bodywork, lamps and mirrors. */
function chassis(e: Easel, colour: string, length: number, width: number, radius: number): void {
  for (const side of [-1, 1])
    for (const axle of [-0.3, 0.3]) e.inked(RUBBER, [axle * length, side * (width / 2 - 0.04), 0.38, 0.16], 0.04);
  e.block(colour, [0, 0, length, width], 0.13, radius);
  for (const side of [-1, 1]) {
    e.flat('#00000026', [0, side * (width / 2 - 0.05), length - 2 * radius, 0.07]);
    e.inked('#fff6cf', [length / 2 - 0.09, side * (width / 2 - 0.22), 0.09, 0.18], 0.04);
    e.inked('#d8322a', [0.06 - length / 2, side * (width / 2 - 0.22), 0.06, 0.18], 0.02);
    e.inked(colour, [length / 2 - 0.78, side * (width / 2 + 0.04), 0.08, 0.13], 0.03);
  }
  e.strew(5, 0.42 * length, 0.36 * width, () => e.blot('#4a2c1430', 0, 0, e.between(0.03, 0.09), 0.5, 7));
}

function windscreen(e: Easel, x: number, depth: number, half: number): void {
  e.shape(GLASS, [
    x,
    0.07 - half,
    x + 0.8 * depth,
    -half,
    x + depth,
    -half / 2.5,
    x + depth,
    half / 2.5,
    x + 0.8 * depth,
    half,
    x,
    half - 0.07,
  ]);
  e.line('#a9cfee60', 0.05, [x + 0.2 * depth, -0.6 * half, x + 0.8 * depth, -0.1 * half]);
  if (e.happens(0.5)) e.times(6, () => e.crack('#e6f3ffb0', x + depth / 2, half / 3, 0.17, 0.01));
}

function saloon(e: Easel, colour: string, roof = colour): void {
  chassis(e, colour, 2.25, 1.04, 0.3);
  windscreen(e, 0.24, 0.34, 0.42);
  windscreen(e, -0.56, -0.24, 0.39);
  for (const side of [-1, 1]) {
    e.shape(GLASS, [-0.66, side * 0.44, 0.42, side * 0.45, 0.2, side * 0.36, -0.52, side * 0.35]);
    e.line(colour, 0.04, [-0.14, side * 0.34, -0.14, side * 0.46]);
    e.line('#00000040', 0.016, [0.62, side * 0.33, 1.02, side * 0.2]);
  }
  e.block(roof, [-0.16, 0, 0.8, 0.68], 0.01, 0.1);
}

function beacons(e: Easel, x: number): void {
  e.block('#c9ccd2', [x, 0, 0.17, 0.7], 0.03);
  e.inked('#f0382e', [x, -0.19, 0.13, 0.27], 0.04);
  e.inked('#2f6df0', [x, 0.19, 0.13, 0.27], 0.04);
}

export const VEHICLES = {
  car(e) {
    saloon(e, e.pick(PAINTWORK));
    if (e.happens(0.5)) e.inked(GLASS, [-0.06, 0, 0.26, 0.42], 0.04);
  },
  patrol(e) {
    saloon(e, '#262b38', '#f0f0ec');
    beacons(e, 0.08);
    e.at(-0.3, 0, Math.PI / 2, () => e.words('POLICE', '#1c2c5c', [0, 0, 0.58, 0.17]));
    e.shape(
      '#e9c04c',
      Array.from({ length: 10 }, (_, point) =>
        [Math.cos, Math.sin].map(
          (part, axis) => (axis ? 0 : 0.82) + (point % 2 ? 0.06 : 0.14) * part((point * Math.PI) / 5),
        ),
      ).flat(),
    );
  },
  ambulance(e) {
    chassis(e, '#eceeee', 3.15, 1.2, 0.26);
    windscreen(e, 0.86, 0.3, 0.5);
    for (const x of [1.24, 1.36]) e.line('#e8702c', 0.06, [x, -0.26, x + 0.1, 0, x, 0.26]);
    e.block('#f6f7f5', [-0.52, 0, 2.14, 1.26], 0.04, 0.07);
    for (const y of [-0.51, 0.51]) e.flat('#cf342d', [-0.52, y, 2.08, 0.11]);
    e.times(3, (arm) => e.at(-0.55, 0, (arm * Math.PI) / 3, () => e.flat('#2560c0', [0, 0, 0.7, 0.19])));
    e.line('#ffffff', 0.03, [-0.8, 0, -0.3, 0]);
    e.block('#b9bec4', [0.18, 0, 0.32, 0.42], 0.03);
    plus(e, '#cf342d', -1.27, 0, 0.3);
    beacons(e, 0.7);
  },
  bus(e) {
    chassis(e, '#eab226', 4.1, 1.2, 0.2);
    windscreen(e, 1.4, 0.22, 0.52);
    e.block('#f3c23a', [-0.3, 0, 3.4, 0.98], 0.02, 0.12);
    for (const y of [-0.545, 0.545]) e.along(-1.7, 1.1, 8, (x) => e.flat(GLASS, [x, y, 0.32, 0.08]));
    e.along(-1.8, 1.2, 9, (x) => e.flat('#00000020', [x, 0, 0.02, 0.92]));
    for (const x of [-1.6, 1]) e.block('#ece8dc', [x, 0, 0.36, 0.42], 0.03);
    e.words('SCHOOL BUS', '#2a2418', [-0.3, 0, 2, 0.3]);
  },
  tractor(e) {
    const colour = e.pick(['#3f8a3c', '#c23a2c']);
    for (const side of [-1, 1]) {
      e.block(RUBBER, [-0.5, side * 0.44, 0.95, 0.3], 0.1, 0.08);
      e.along(-0.88, -0.16, 7, (x) => e.line('#55565c', 0.04, [x, side * 0.32, x + 0.07, side * 0.56]));
      e.block(RUBBER, [0.68, side * 0.36, 0.5, 0.17], 0.06, 0.06);
    }
    e.block(colour, [-0.45, 0, 0.85, 0.62], 0.1, 0.08);
    e.block(colour, [0.45, 0, 1.1, 0.46], 0.1, 0.12);
    e.along(0.6, 0.88, 5, (x) => e.flat('#00000060', [x, 0, 0.025, 0.3]));
    e.block('#e9c23c', [-0.58, 0, 0.32, 0.36], 0.04, 0.09);
    e.ring(RUBBER, -0.18, 0, 0.12, 0.04);
    e.drum('#44464c', 0.3, -0.12, 0.06);
  },
} satisfies Record<string, Art>;
