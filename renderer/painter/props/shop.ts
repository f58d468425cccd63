// What stands in shops, stores and workshops.

import type { Art, Easel } from '../easel.ts';
import { carton, PACKETS, packet, paper } from './clutter.ts';
import { timber } from './furniture.ts';

const MEDICINES = ['#f6f4ee', '#f6f4ee', '#e89a3c', '#62aede', '#6cc496', '#e2625a'];
const FRUIT = ['#d93a2c', '#f09a26', '#7db83c', '#ecd04a', '#7c3f86', '#b58a56'];

/** Goods come in runs of one kind, and some runs have been looted. */
function shelves(e: Easel, trim: string, goods: readonly string[]): void {
  e.block('#c5c9c8', [0, 0, 1.98, 0.8], 0.11, 0.02);
  e.flat('#565c62', [0, 0, 1.86, 0.7]);
  e.along(-0.265, 0.265, 4, (y) => {
    e.flat('#858c90', [0, y, 1.86, 0.15]);
    for (let slot = 0; slot < 14; ) {
      const [colour, isRound, isGone] = [e.pick(goods), e.happens(0.45), e.happens(0.2)];
      for (const end = Math.min(14, slot + e.between(1.5, 5)); slot < end; slot++) {
        const x = (slot - 6.5) * 0.13;
        if (isGone) continue;
        if (isRound) e.stud(colour, x, y, 0.057);
        else e.inked(colour, [x, y, 0.11, 0.135]);
        e.flat(colour === goods[0] ? `${trim}c0` : '#ffffffb0', [x, y, isRound ? 0.04 : 0.08, 0.04]);
      }
    }
  });
  e.inked('#e4e6e2', [0, 0, 1.9, 0.04]);
  for (const x of [-0.96, 0.96]) e.inked(trim, [x, 0, 0.06, 0.82]);
}

function tyre(e: Easel, x: number, y: number): void {
  e.drum('#303136', x, y, 0.27);
  e.ring('#4c4e55', x, y, 0.19, 0.03);
  e.stud('#121316', x, y, 0.12);
}

export function crate(e: Easel): void {
  e.block('#b98a4e', [0, 0, 0.76, 0.76], 0.09, 0.015);
  e.along(-0.2, 0.2, 4, (y) => e.flat('#4a2e1480', [0, y, 0.7, 0.014]));
  e.at(0, 0, Math.PI / 4, () => e.inked('#d2a666', [0, 0, 0.88, 0.11]));
  for (const side of [-0.32, 0.32]) e.inked('#d2a666', [side, 0, 0.12, 0.76]);
  for (const side of [-0.32, 0.32]) e.inked('#d2a666', [0, side, 0.76, 0.12]);
  for (const x of [-0.32, 0.32]) for (const y of [-0.32, 0.32]) e.dot('#4a3a2a', x, y, 0.016);
}

export const SHOP = {
  medicines: (e) => shelves(e, '#2f9468', MEDICINES),
  groceries: (e) => shelves(e, '#c8402f', PACKETS),
  produce(e) {
    e.block('#8a5e34', [0, 0, 1.9, 0.86]);
    for (const x of [-0.61, 0, 0.61]) {
      const colour = e.pick(FRUIT);
      e.inked('#3f2c18', [x, 0, 0.53, 0.72]);
      e.times(20, (index) => {
        const [across, down] = [x - 0.18 + 0.12 * (index % 4) + e.stray(0.015), -0.27 + 0.135 * Math.floor(index / 4)];
        if (e.happens(0.15)) return;
        e.stud(colour, across, down, 0.07);
        e.dot('#ffffff70', across - 0.02, down - 0.02, 0.018);
      });
    }
  },
  counter(e) {
    e.block('#4c7a62', [0, 0.04, 2.94, 0.72], 0.1);
    timber(e, '#d9b27a', [0, -0.03, 2.94, 0.66], 0.01);
    e.block('#474b54', [-0.75, -0.04, 0.52, 0.44], 0.04, 0.05);
    e.inked('#8fe0a4', [-0.75, 0.1, 0.38, 0.09]);
    for (const y of [-0.17, -0.1, -0.03]) e.along(-0.9, -0.6, 5, (x) => e.flat('#e4e2da', [x, y, 0.05, 0.045]));
    e.times(2, (index) => e.at(0.5 + 0.5 * index, -0.03, e.stray(0.6), () => paper(e)));
    e.drum('#e2bc52', -0.05, 0, 0.07, 0.02);
  },
  crate(e) {
    if (e.happens(0.55)) return e.at(0, 0, e.stray(0.14), () => crate(e));
    for (const [x, y] of [
      [-0.2, -0.2],
      [0.23, -0.17],
      [-0.12, 0.22],
      [0.1, 0.02],
    ] as const)
      e.at(x, y, e.stray(0.35), () => carton(e, e.between(0.38, 0.48)));
  },
  trolley(e) {
    e.at(0, 0, e.stray(3.2), () => {
      e.shadow([0, 0, 0.7, 0.44], 0.04);
      e.strew(3, 0.18, 0.08, () => packet(e));
      e.along(-0.24, 0.24, 5, (x) => e.line('#dfe4e8', 0.015, [x, -0.22, x, 0.22]));
      e.along(-0.11, 0.11, 3, (y) => e.line('#dfe4e8', 0.015, [-0.33, y, 0.35, y]));
      e.rod('#c3c9ce', 0.03, [-0.33, -0.25, 0.35, -0.2, 0.35, 0.2, -0.33, 0.25, -0.33, -0.25]);
      e.rod('#d23a2e', 0.05, [-0.43, -0.25, -0.43, 0.25]);
    });
  },
  barrel(e) {
    e.drum(e.pick(['#3a6fb0', '#b5432f', '#5c7648', '#7d848c']), 0, 0, 0.35, 0.1);
    e.ring('#00000060', 0, 0, 0.28);
    e.blot('#5a30143c', e.stray(0.1), e.stray(0.1), 0.12, 0.5);
    e.stud('#c9ccd0', 0.13, -0.11, 0.05);
  },
  workbench(e) {
    timber(e, '#a98454', [0, -0.08, 1.9, 0.74]);
    e.block('#c9352b', [-0.55, -0.16, 0.52, 0.28], 0.04);
    e.rod('#2a2b30', 0.025, [-0.66, -0.16, -0.44, -0.16]);
    e.along(-0.05, 0.25, 3, (x, index) => {
      e.rod('#ccd2d8', 0.03, [x, -0.28, x + 0.03, -0.06 + 0.05 * index]);
      e.stud('#ccd2d8', x, -0.28, 0.045);
    });
    e.rod('#e0a63a', 0.04, [0.45, 0.08, 0.62, -0.22]);
    e.rod('#555a62', 0.07, [0.54, -0.27, 0.7, -0.18]);
    e.block('#3f6492', [0.74, 0.24, 0.2, 0.28], 0.04);
  },
  tyres(e) {
    tyre(e, -0.19, 0.16);
    tyre(e, 0.2, 0.12);
    tyre(e, e.stray(0.1), -0.16);
  },
  bars(e) {
    e.block('#555c66', [0, 0, 1, 0.09], 0.1, 0.005);
    e.along(-0.4, 0.4, 5, (x) => e.drum('#b4bcc6', x, 0, 0.055, 0.06));
  },
} satisfies Record<string, Art>;
