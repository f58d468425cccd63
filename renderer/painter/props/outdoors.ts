import type { Art, Easel } from '../easel.ts';
import { timber } from './furniture.ts';

/** From the shade to the sunlit top. */
const GREENS = [
  ['#23452a', '#336336', '#4a8342', '#6ea653'],
  ['#2f4724', '#4a682e', '#6a8a3a', '#94ad50'],
] as const;

/** Clumps of leaves, paler towards the light. */
export function canopy(e: Easel, radius: number): void {
  const greens = GREENS[Number(e.happens(0.35))] ?? [];
  for (const spread of [0.95, 1.12]) e.blot('#0a140c30', 0.16 * radius, 0.22 * radius, spread * radius, 0.14, 14);
  for (const [layer, colour] of greens.entries()) {
    const [reach, shift] = [radius * (1 - 0.2 * layer), -0.07 * layer * radius];
    if (layer === 0) {
      e.blot(colour, 0, 0, radius, 0.16, 26);
      e.outline();
      continue;
    }
    e.times(Math.round(6 + 12 * radius), (clump) => {
      const [angle, out] = [2.4 * clump + layer, reach * Math.sqrt(e.between(0.02, 0.8))];
      e.blot(
        colour,
        shift + out * Math.cos(angle),
        shift + out * Math.sin(angle),
        radius * (0.3 - 0.055 * layer),
        0.45,
        9,
      );
      if (layer === 1) e.outline('#14281660');
    });
  }
}

export const OUTDOORS = {
  tree: (e) => canopy(e, e.between(0.78, 1.05)),
  fence(e) {
    e.block('#b9986a', [0, 0, 1, 0.09], 0.08, 0.005);
    e.along(-0.4, 0.4, 5, (x) => e.inked('#d8bf94', [x, 0.06, 0.14, 0.05]));
    e.block('#86643c', [0, -0.02, 0.17, 0.17], 0.08, 0.02);
  },
  dumpster(e) {
    e.block(e.pick(['#35785a', '#38618c']), [0, 0, 1.7, 0.88], 0.13, 0.05);
    for (const side of [-0.4, 0.4]) {
      e.block('#34423f', [side, 0, 0.74, 0.72], 0.02, 0.04);
      e.along(side - 0.24, side + 0.24, 4, (x) => e.flat('#ffffff24', [x, 0, 0.04, 0.56]));
    }
    e.drum('#25272e', 0.72, 0.36, 0.19, 0.04);
    e.times(4, () => e.crack('#ffffff38', 0.72, 0.36, 0.16));
  },
  bins(e) {
    e.drum('#25272e', 0.22, 0.2, 0.2, 0.04);
    e.times(4, () => e.crack('#ffffff38', 0.22, 0.2, 0.16));
    e.drum('#8f989b', -0.1, -0.1, 0.29, 0.1);
    e.ring('#00000050', -0.1, -0.1, 0.21);
    e.inked('#3c4144', [-0.1, -0.1, 0.18, 0.05], 0.02);
  },
  hay(e) {
    e.at(0, 0, e.stray(0.2), () => {
      e.strew(22, 0.46, 0.42, () => e.flat('#dfc064', [0, 0, 0.18, 0.016]));
      e.block('#dcb650', [0, 0, 0.86, 0.64], 0.1, 0.09);
      e.times(30, () => e.flat(e.pick(['#f5dc86', '#a9842e']), [e.stray(0.3), e.stray(0.27), 0.2, 0.014]));
      for (const x of [-0.2, 0.2]) e.flat('#7a4a22', [x, 0, 0.025, 0.64]);
    });
  },
  pump(e) {
    e.block('#bdbab0', [0, 0, 0.96, 0.72], 0.03, 0.2);
    e.block('#d23a2e', [0, 0, 0.62, 0.44], 0.13, 0.06);
    e.inked('#f4f0e2', [0, 0, 0.46, 0.24], 0.02);
    e.words('FUEL', '#23201c', [0, 0, 0.4, 0.15]);
    e.rod('#26272b', 0.03, [0.31, 0, 0.44, 0.1, 0.44, 0.34, 0.26, 0.44, 0.1, 0.4]);
  },
  grave(e) {
    e.flat('#5f4a32b0', [0, 0.12, 0.46, 0.72], 0.16);
    e.at(0, -0.24, e.stray(0.15), () => {
      e.block(e.pick(['#b4b6b2', '#989c9c']), [0, 0, 0.54, 0.4], 0.09, 0.13);
      e.line('#3c4044', 0.04, [0, -0.13, 0, 0.13], [-0.09, -0.04, 0.09, -0.04]);
    });
    if (e.happens(0.5))
      e.times(4, () => e.stud(e.pick(['#e85a6a', '#f4e27a']), e.stray(0.08), e.between(0.1, 0.25), 0.035));
  },
  crops(e) {
    for (const y of [-0.25, 0.25]) {
      e.flat('#4a3320a0', [0, y, 2.96, 0.32], 0.12);
      e.along(-1.3, 1.3, 8, (x) => {
        if (e.happens(0.1)) return;
        e.blot('#3f7a34', x, y, 0.17, 0.5);
        e.outline('#1c3418', 0.015);
        e.blot('#94c45c', x - 0.01, y - 0.01, 0.085, 0.3, 6);
      });
    }
  },
  bench(e) {
    for (const x of [-0.7, 0.7]) e.block('#33363c', [x, 0, 0.09, 0.58], 0.05);
    e.along(-0.2, 0.2, 4, (y) => timber(e, '#b47c44', [0, y, 1.7, 0.11], 0.04));
  },
  streetlight(e) {
    e.drum('#454b54', 0, -0.3, 0.13);
    e.shadow([0, 0, 0.06, 0.6], 0.14);
    e.rod('#666e79', 0.06, [0, -0.3, 0, 0.1]);
    e.block('#59616c', [0, 0.2, 0.28, 0.44], 0.12, 0.13);
    e.flat('#fff9dc', [0, 0.21, 0.17, 0.3], 0.08);
  },
  plant(e) {
    e.drum('#b9683f', 0, 0, 0.22);
    e.times(11, (leaf) =>
      e.at(0, 0, 2.4 * leaf, () =>
        e.shape(e.pick(GREENS[0].slice(1)), [0, 0, 0.2, -0.07, 0.4 - 0.015 * leaf, 0, 0.2, 0.07]),
      ),
    );
  },
} satisfies Record<string, Art>;
