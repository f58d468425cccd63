// Small things that lie about, on their own and on furniture.

import type { Art, Easel } from '../easel.ts';

export const PACKETS = ['#f1ede2', '#4a9bd0', '#d8503e', '#f0b93f', '#56b07c', '#e8853a', '#f1ede2', '#9a6cc2'];
export const CLOTHES = ['#56704a', '#47628c', '#8c4a42', '#9a8558', '#6a5a80'];
const BLOOD = '#7e1417';

export function paper(e: Easel): void {
  e.flat('#00000030', [0.012, 0.015, 0.2, 0.26]);
  e.flat(e.pick(['#f2efe4', '#e6e1d0', '#dfe5ea']), [0, 0, 0.2, 0.26]);
  e.along(-0.08, 0.07, 4, (y) => e.flat('#5c647580', [0, y, 0.13, 0.014]));
}

export function packet(e: Easel): void {
  e.inked(e.pick(PACKETS), [0, 0, 0.15, 0.085], 0.015);
  e.flat('#ffffffa0', [0.02, 0, 0.04, 0.07]);
}

export function shard(e: Easel): void {
  e.shape('#cdeaf6c0', [0, -0.06, 0.04, 0.04, -0.03, 0.03], false);
}

export function carton(e: Easel, side: number): void {
  e.block(e.pick(['#c99c62', '#b98a52', '#d4ad76']), [0, 0, side, 0.85 * side], 0.04, 0.01);
  e.flat('#f0dcae', [0, 0, 0.16 * side, 0.8 * side]);
}

export function plus(e: Easel, colour: string, x: number, y: number, size: number): void {
  e.flat(colour, [x, y, size, 0.34 * size]);
  e.flat(colour, [x, y, 0.34 * size, size]);
}

function blood(e: Easel): void {
  e.blot(`${BLOOD}b8`, 0, 0, 0.27, 0.55, 14);
  e.blot('#560c10b0', 0.02, 0.02, 0.15, 0.4);
  e.strew(18, 0.45, 0.45, () => e.dot(`${BLOOD}d0`, 0, 0, e.between(0.008, 0.04)));
}

function body(e: Easel): void {
  const [shirt, trousers, skin] = [e.pick(CLOTHES), e.pick(['#39435a', '#4a4036']), e.pick(['#b9b294', '#8f7a5e'])];
  e.at(0, 0, e.stray(0.8), () => {
    e.at(0.25, 0.05, 0, () => blood(e), 1.3);
    for (const side of [-1, 1]) {
      const [foot, hand] = [side * e.between(0.1, 0.3), e.between(-0.05, 0.5)];
      e.rod('#26221f', 0.1, [-0.6, foot, -0.64, foot + side * 0.07]);
      e.rod(trousers, 0.13, [-0.1, side * 0.07, -0.34, side * 0.17, -0.55, foot]);
      e.stud(skin, hand, side * 0.45, 0.05);
      e.rod(shirt, 0.09, [0.22, side * 0.13, 0.2, side * 0.3, hand, side * 0.39]);
    }
    e.inked(shirt, [0.08, 0, 0.44, 0.32], 0.1);
    e.blot(BLOOD, 0.1, 0.03, 0.08, 0.5);
    e.stud(skin, 0.41, 0.02, 0.11);
    e.dot(e.pick(['#33261c', '#6a4a26', '#8d8a84']), 0.44, 0.01, 0.1);
  });
}

export const CLUTTER = {
  blood,
  body,
  litter: (e) => e.strew(9, 0.45, 0.45, (index) => (index < 3 ? paper(e) : packet(e))),
  oil: (e) => e.strew(5, 0.2, 0.2, () => e.blot('#14141a48', 0, 0, e.between(0.08, 0.3), 0.4)),
  hopscotch(e) {
    const squares = [
      [0, 1.15],
      [0, 0.7],
      [-0.23, 0.25],
      [0.23, 0.25],
      [0, -0.2],
      [-0.23, -0.65],
      [0.23, -0.65],
      [0, -1.1],
    ] as const;
    for (const [index, [x, y]] of squares.entries()) {
      e.flat(`${e.pick(PACKETS)}70`, [x, y, 0.45, 0.45]);
      e.frame('#f4f0e2d0', [x, y, 0.45, 0.45], 0, 0.03);
      e.words(String(index + 1), '#f4f0e2', [x, y, 0.3, 0.26]);
    }
  },
  rug(e, label) {
    if (label === 'runner') {
      e.flat('#8f2a30', [0, 0, 2.01, 1.4]);
      for (const y of [-0.58, 0.58]) e.flat('#e0bd72', [0, y, 2.01, 0.05]);
      return;
    }
    const [field, heart] = [e.pick(['#9c3438', '#34587e', '#4a7050']), e.pick(['#27415c', '#b9803c'])];
    e.along(-0.68, 0.68, 24, (y) => e.flat('#e3d5ae', [0, y, 1.9, 0.02]));
    e.inked(field, [0, 0, 1.76, 1.44]);
    e.frame('#e0bd72', [0, 0, 1.56, 1.24], 0, 0.04);
    e.frame('#00000040', [0, 0, 1.38, 1.06], 0, 0.06);
    for (const [colour, size] of [
      ['#e0bd72', 0.56],
      [heart, 0.5],
      ['#e0bd72', 0.16],
    ] as const)
      e.shape(colour, [-size, 0, 0, -0.75 * size, size, 0, 0, 0.75 * size], false);
  },
  cross(e, label) {
    const colour = label?.startsWith('red') ? '#c23a34c0' : '#2f8f62c0';
    e.ring(colour, 0, 0, 0.78, 0.07);
    const [arm, end] = [0.17, 0.52];
    const quarter = [
      [arm, -end],
      [arm, -arm],
      [end, -arm],
    ];
    const turned = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].flatMap(([cos = 0, sin = 0]) => quarter.flatMap(([x = 0, y = 0]) => [x * cos - y * sin, x * sin + y * cos]));
    e.shape(colour, turned, false);
  },
  sign(e, label = '') {
    const known = [
      [/pharm|chemist|drug/i, '#12402f', '#8dffc4'],
      [/police|sheriff/i, '#17306b', '#ffffff'],
      [/clinic|hospital|medic/i, '#f4f1ea', '#c22f2b'],
      [/grocer|market|food/i, '#b0302a', '#fff1c4'],
      [/garage|motor|fuel/i, '#f0b52f', '#23201c'],
    ] as const;
    const [, board = e.pick(['#4d3620', '#263a4a', '#33452e']), paint = '#f6e7bd'] =
      known.find(([words]) => words.test(label)) ?? [];
    const hasCross = /pharm|clinic|hospital/i.test(label);
    e.block(board, [0, 0, 2.9, 0.6], 0.1, 0.07);
    e.frame(`${paint}90`, [0, 0, 2.78, 0.48], 0.04);
    if (hasCross) plus(e, paint, -1.12, 0, 0.32);
    e.words(label.toUpperCase(), paint, hasCross ? [0.2, 0, 2.15, 0.34] : [0, 0, 2.55, 0.34]);
  },
} satisfies Record<string, Art>;
