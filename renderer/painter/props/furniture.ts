// What stands in homes, offices, schools and churches.

import type { Art, Easel, Patch } from '../easel.ts';
import { CLOTHES, PACKETS, paper } from './clutter.ts';

const WOODS = ['#b98450', '#a06c3e', '#c79a62'];
const DARK_WOOD = '#77492a';
const UPHOLSTERY = ['#5f8a72', '#a4574a', '#56729c', '#b8924c'];
const LINEN = '#f2f0e8';

export function timber(e: Easel, colour: string, patch: Patch, tall = 0.08): void {
  const [x, y, width, height] = patch;
  e.block(colour, patch, tall);
  e.times(Math.round(12 * height), () =>
    e.flat('#3a1e0a24', [x + e.stray(0.15 * width), y + e.stray(0.42 * height), e.between(0.3, 0.62) * width, 0.014]),
  );
}

function chair(e: Easel, colour: string): void {
  e.block(colour, [0, 0.02, 0.44, 0.42], 0.05, 0.1);
  e.block(colour, [0, -0.2, 0.48, 0.12], 0.03, 0.05);
}

function candle(e: Easel, x: number, y: number): void {
  e.stud('#d9ae42', x, y, 0.075);
  e.stud('#fff8dc', x, y, 0.04);
}

function bedding(e: Easel, blanket: string, width: number): void {
  e.inked(LINEN, [0, 0, 1.64, width], 0.06);
  e.block('#ffffff', [-0.61, 0, 0.3, width - 0.2], 0.025, 0.09);
  e.block(blanket, [0.24, 0, 1.16, width + 0.03], 0.02, 0.05);
  e.inked('#e4e2d8', [-0.27, 0, 0.15, width + 0.03], 0.03);
  e.times(4, () => e.crack('#00000022', e.between(0.1, 0.55), e.stray(0.12), 0.25, 0.03));
}

export const FURNITURE = {
  chair: (e) => e.at(0, 0, e.stray(0.35), () => chair(e, e.pick(UPHOLSTERY)), 1.1),
  table(e) {
    const wood = e.pick(WOODS);
    for (const x of [-0.42, 0.42])
      for (const side of [-1, 1])
        e.at(x, side * 0.33, (side > 0 ? Math.PI : 0) + e.stray(0.2), () => chair(e, DARK_WOOD), 0.8);
    timber(e, wood, [0, 0, 1.7, 0.68]);
    for (const x of [-0.45, 0.45]) {
      e.stud(LINEN, x, e.stray(0.14), 0.12);
      e.stud(e.pick(PACKETS), x / 3, e.stray(0.2), 0.045);
    }
  },
  desk(e) {
    e.at(e.stray(0.08), 0.27, Math.PI + e.stray(0.5), () => chair(e, '#4c5666'), 0.9);
    timber(e, e.pick(WOODS), [0, -0.18, 0.96, 0.56]);
    e.at(-0.29, -0.16, e.stray(0.4), () => paper(e));
    if (e.happens(0.5)) {
      e.block('#2b2e36', [0.12, -0.33, 0.42, 0.09], 0.04);
      e.inked('#d5d6d2', [0.12, -0.1, 0.36, 0.13]);
      e.along(-0.13, -0.07, 3, (y) => e.flat('#00000050', [0.12, y, 0.3, 0.012]));
    } else e.at(0.18, -0.2, e.stray(0.5), () => e.block(e.pick(PACKETS), [0, 0, 0.2, 0.27], 0.02));
  },
  sofa(e) {
    const colour = e.pick(UPHOLSTERY);
    e.block(colour, [0, -0.04, 1.8, 0.78], 0.09, 0.12);
    e.along(-0.48, 0.48, 3, (x) => e.block(colour, [x, 0.08, 0.48, 0.54], 0.01, 0.08));
    e.block(colour, [0, -0.32, 1.6, 0.22], 0.04, 0.09);
    for (const x of [-0.81, 0.81]) e.block(colour, [x, -0.03, 0.19, 0.76], 0.03, 0.09);
    e.at(0.5, -0.06, 0.5, () => e.block('#ead9ac', [0, 0, 0.27, 0.27], 0.02, 0.07));
  },
  bed(e) {
    e.block(DARK_WOOD, [0, 0, 1.8, 0.94], 0.08);
    bedding(e, e.pick(UPHOLSTERY), 0.84);
    e.block(DARK_WOOD, [-0.87, 0, 0.1, 0.98], 0.04);
  },
  cot(e) {
    e.block('#9aa4ac', [0, 0, 1.78, 0.78], 0.08, 0.07);
    bedding(e, '#7fb9c4', 0.64);
    for (const y of [-0.38, 0.38]) e.rod('#dfe4e8', 0.035, [-0.4, y, 0.4, y]);
    if (e.happens(0.4)) e.blot('#861a1cb0', e.stray(0.3), 0, 0.13, 0.6);
  },
  pew(e) {
    timber(e, '#96613a', [0, 0.02, 2.8, 0.52]);
    e.flat('#9c3038', [0, 0.08, 2.6, 0.28], 0.05);
    e.block(DARK_WOOD, [0, -0.23, 2.8, 0.13], 0.05);
    for (const x of [-1.4, 1.4]) e.block(DARK_WOOD, [x, 0, 0.1, 0.62], 0.03);
    e.at(e.stray(1.1), 0.08, e.stray(1), () => e.inked('#26242c', [0, 0, 0.14, 0.19]));
  },
  altar(e) {
    e.block('#cfc8b8', [0, 0, 1.9, 0.84], 0.12);
    e.inked(LINEN, [0, 0, 1.66, 0.66]);
    e.inked('#6c3a8c', [0, 0.04, 0.56, 0.8]);
    e.rod('#f0c650', 0.06, [0, -0.24, 0, 0.3]);
    e.rod('#f0c650', 0.06, [-0.16, -0.06, 0.16, -0.06]);
    for (const x of [-0.68, -0.46, 0.46, 0.68]) candle(e, x, -0.1);
  },
  wardrobe(e) {
    timber(e, DARK_WOOD, [0, -0.14, 0.92, 0.62], 0.14);
    e.frame('#00000050', [0, -0.14, 0.76, 0.46]);
    e.at(0.1, 0.26, e.stray(1), () => e.blot(e.pick(CLOTHES), 0, 0, 0.11));
    e.inked('#96613a', [-0.23, 0.19, 0.45, 0.06]);
    e.at(0.45, 0.19, -0.5, () => e.inked('#96613a', [-0.22, 0, 0.45, 0.06]));
  },
  bookcase(e) {
    e.block(DARK_WOOD, [0, -0.18, 1.9, 0.54], 0.14);
    for (const x of [-0.46, 0.46]) {
      e.flat('#2c1b10', [x, -0.16, 0.84, 0.4]);
      e.along(x - 0.37, x + 0.37, 10, (at) => {
        const depth = e.between(0.24, 0.36);
        if (e.happens(0.85)) e.inked(e.pick([...UPHOLSTERY, '#e3d7b4']), [at, depth / 2 - 0.35, 0.075, depth]);
      });
    }
  },
  blackboard(e) {
    e.block('#b98450', [0, -0.16, 2.7, 0.56], 0.05);
    e.inked('#2c4a3c', [0, -0.17, 2.58, 0.44]);
    e.words(e.pick(['A B C   2 + 2 = 4', 'STAY INSIDE', '7 × 8 = 56']), '#e9efe4d0', [0, -0.17, 2.2, 0.24]);
    e.flat('#ffffff', [0.8, 0.085, 0.14, 0.03]);
  },
  locker(e) {
    const colour = e.pick(['#5d7f9e', '#6c8c84']);
    for (const x of [-0.31, 0, 0.31]) {
      e.block(colour, [x, -0.16, 0.31, 0.6], 0.09, 0.015);
      e.along(-0.36, -0.22, 3, (y) => e.flat('#00000070', [x, y, 0.17, 0.025]));
      e.inked('#dcdfe0', [x + 0.07, 0.03, 0.04, 0.1]);
    }
  },
  fridge(e) {
    e.block('#e6ebec', [0, -0.08, 0.8, 0.74], 0.14, 0.07);
    e.inked('#c9d2d6', [0, 0.24, 0.8, 0.13], 0.04);
    e.rod('#8b949a', 0.03, [0.08, 0.34, 0.3, 0.34]);
    e.along(-0.38, -0.28, 3, (y) => e.flat('#00000038', [0, y, 0.56, 0.02]));
    e.strew(2, 0.18, 0.05, () => e.inked(e.pick(PACKETS), [0, 0, 0.17, 0.12]));
  },
  stove(e) {
    e.block('#dedbd2', [0, -0.08, 0.9, 0.76]);
    for (const x of [-0.2, 0.2])
      for (const y of [-0.28, 0.02]) {
        e.stud('#2a2b30', x, y, 0.125);
        e.ring('#7c7f86', x, y, 0.065);
      }
    e.along(-0.3, 0.3, 5, (x) => e.dot('#2a2b30', x, 0.23, 0.028));
    e.rod('#2a2b30', 0.04, [0.2, 0.02, 0.46, 0.16]);
    e.drum('#b4553c', 0.2, 0.02, 0.14, 0.03);
  },
  sink(e) {
    e.block('#f4f5f2', [0, -0.17, 0.7, 0.52], 0.06, 0.12);
    e.inked('#c3d4da', [0, -0.12, 0.5, 0.3], 0.13);
    e.dot('#5c666e', 0, -0.1, 0.03);
    e.rod('#aab0b6', 0.04, [0, -0.37, 0, -0.23]);
  },
  toilet(e) {
    e.block('#f4f5f2', [0, 0.02, 0.42, 0.58], 0.06, 0.21);
    e.inked('#9cc6d4', [0, 0.07, 0.24, 0.32], 0.12);
    e.block('#f4f5f2', [0, -0.32, 0.52, 0.22], 0.06, 0.05);
    e.stud('#aab0b6', 0, -0.32, 0.035);
  },
} satisfies Record<string, Art>;
