// What ground is made of. Each material is drawn once, on a square that repeats.
import type { Flooring } from '#shared/model/floorings.ts';
import type { Easel } from '../../easel.ts';

/** The side of that square, in map units. Whatever repeats within it must divide it. */
export const REPEAT = 6;

export interface Material {
  /** It is flooded with this first, which is also all that is drawn when cells are tiny. */
  colour: string;
  draw(e: Easel): void;
  isOutdoors?: boolean;
}

function shade(e: Easel, hue: number, saturation: number, light: number, spread: number): string {
  return `hsl(${hue + e.stray(3)} ${saturation}% ${light + e.stray(spread)}%)`;
}

/** So many small things, anywhere. */
function speckle(e: Easel, count: number, draw: (x: number, y: number) => void): void {
  e.times(count, () => draw(e.between(0, REPEAT), e.between(0, REPEAT)));
}

function grit(e: Easel, count: number, colours = ['#ffffff18', '#00000024']): void {
  speckle(e, count, (x, y) => e.flat(e.pick(colours), [x, y, e.between(0.015, 0.04), 0.025]));
}

/** Slabs in courses, each course shifted by `bond` of a slab. One that runs off the right comes in at the left. */
function courses(
  e: Easel,
  [width, height]: [number, number],
  joint: string,
  colourOf: (column: number, row: number) => string,
  { bond = 0, gap = 0.018, radius = 0, cracked = 0.04 } = {},
): void {
  e.flat(joint, [REPEAT / 2, REPEAT / 2, REPEAT, REPEAT]);
  e.times(Math.round(REPEAT / height), (row) =>
    e.times(Math.round(REPEAT / width), (column) => {
      const [middle, y, colour] = [
        (column + 0.5 + ((row * bond) % 1)) * width,
        (row + 0.5) * height,
        colourOf(column, row),
      ];
      for (const x of middle + width / 2 > REPEAT ? [middle, middle - REPEAT] : [middle]) {
        e.flat(colour, [x, y, width - gap, height - gap], radius);
        e.flat('#ffffff16', [x, y - height / 2 + gap, width - gap, gap]);
      }
      if (e.happens(cracked)) e.crack('#00000048', middle, y, Math.min(0.7, height), 0.012);
    }),
  );
}

function asphalt(e: Easel): void {
  grit(e, 3200, ['#ffffff1c', '#00000034']);
}

export const MATERIALS = {
  floor: {
    colour: '#85827a',
    draw(e) {
      grit(e, 1500);
      speckle(e, 5, (x, y) => e.crack('#00000030', x, y, 0.8, 0.014));
    },
  },
  tile: {
    colour: '#c2c0ad',
    draw: (e) =>
      courses(e, [0.5, 0.5], '#989787', (x, y) => ((x + y) % 2 ? shade(e, 46, 22, 79, 2) : shade(e, 140, 8, 69, 2))),
  },
  mosaic: {
    colour: '#a9c3c8',
    draw: (e) => courses(e, [0.25, 0.25], '#74898f', () => shade(e, 190, 24, 73, 4), { cracked: 0.01 }),
  },
  lino: {
    colour: '#a9b29c',
    draw(e) {
      courses(e, [1.5, 1.5], '#8c957f', (x, y) => shade(e, (x + y) % 2 ? 78 : 62, 13, 66, 1.5), { cracked: 0 });
      grit(e, 2600, ['#ffffff38', '#3c4a3428', '#8a6a3a24']);
    },
  },
  boards: {
    colour: '#8d6642',
    draw(e) {
      courses(e, [1.5, 0.2], '#3f2b1c', () => shade(e, 28, 36, 42, 4.5), { bond: 0.37, cracked: 0 });
      speckle(e, 420, (x, y) => e.flat('#34200f28', [x, y, e.between(0.15, 0.6), 0.012]));
    },
  },
  carpet: {
    colour: '#66738c',
    draw(e) {
      e.times(144, (index) => {
        const [x, y] = [(index % 12) / 2 + 0.25, Math.floor(index / 12) / 2 + 0.25];
        e.shape('#b9c0d024', [x - 0.1, y, x, y - 0.1, x + 0.1, y, x, y + 0.1], false);
      });
      grit(e, 4200, ['#ffffff12', '#0000001a']);
    },
  },
  flagstones: {
    colour: '#a39a89',
    draw(e) {
      courses(e, [1, 0.6], '#625b50', () => shade(e, 38, 13, 60, 4.5), {
        bond: 0.5,
        gap: 0.03,
        radius: 0.04,
        cracked: 0.12,
      });
      grit(e, 900);
    },
  },
  concrete: {
    colour: '#8d8b85',
    draw(e) {
      courses(e, [2, 1.5], '#55544f', () => shade(e, 40, 4, 55, 2), { cracked: 0.4 });
      grit(e, 1800);
    },
  },
  paving: {
    colour: '#96938a',
    isOutdoors: true,
    draw(e) {
      courses(e, [1, 1], '#5c5b53', () => shade(e, 42, 6, 57, 3), { gap: 0.025, cracked: 0.2 });
      grit(e, 1200);
    },
  },
  cobbles: {
    colour: '#67625c',
    isOutdoors: true,
    draw: (e) =>
      courses(e, [1 / 3, 0.25], '#34322e', () => shade(e, 30, 7, 41, 5), {
        bond: 0.5,
        gap: 0.03,
        radius: 0.05,
        cracked: 0,
      }),
  },
  tarmac: { colour: '#63646a', isOutdoors: true, draw: asphalt },
  road: { colour: '#505258', isOutdoors: true, draw: asphalt },
  dirt: {
    colour: '#866d4c',
    isOutdoors: true,
    draw(e) {
      grit(e, 2400, ['#e8d2a428', '#33220f30']);
      speckle(e, 130, (x, y) => e.flat('#3c2a1620', [x, y, e.between(0.2, 0.6), 0.03], 0.015));
      speckle(e, 60, (x, y) => e.dot(e.pick(['#a89a84', '#6a5a44']), x, y, e.between(0.015, 0.045)));
    },
  },
  grass: {
    colour: '#587044',
    isOutdoors: true,
    draw: (e) =>
      speckle(e, 1500, (x, y) =>
        e.line(shade(e, e.between(68, 104), 31, 35, 10), 0.02, [
          x + e.stray(0.09),
          y - 0.09,
          x,
          y,
          x + e.stray(0.11),
          y - 0.07,
        ]),
      ),
  },
  bricks: {
    colour: '#96523f',
    draw: (e) => courses(e, [0.3, 0.125], '#6a5448', () => shade(e, 13, 40, 42, 5), { bond: 0.5, cracked: 0 }),
  },
} satisfies Record<Flooring | 'floor' | 'road' | 'grass' | 'bricks', Material>;
