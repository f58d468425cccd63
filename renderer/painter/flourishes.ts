// Shots, blows and deaths, as they happen.

import type { Point } from '#shared/grid/cell.ts';
import { gap } from '#shared/grid/walls.ts';
import type { Pen } from './brushwork.ts';
import { disc, FONT, grain, INK, lines, polygon } from './brushwork.ts';
import { toCanvas } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { onMap } from './viewport.ts';

export interface Flourish {
  kind: 'shot' | 'hit' | 'miss' | 'death' | 'rising';
  /** In map units. */
  at: Point;
  from?: Point;
  text?: string;
  /** From 0 to 1. */
  age: number;
}

const BLOOD = '#c2241c';

function ring(pen: Pen, colour: string, radius: number, width: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Drops fly out within `spread` of the way that the blow was going. */
function spatter(pen: Pen, colour: string, age: number, spread: number): void {
  const flown = 1 - (1 - Math.min(1, 2 * age)) ** 3;
  for (let drop = 0; drop < 14; drop++) {
    const [angle, reach] = [spread * (grain(drop, 1, 1) - 0.5), 0.3 + flown * (0.15 + 0.6 * grain(drop, 2, 1))];
    disc(pen, colour, reach * Math.cos(angle), reach * Math.sin(angle), 0.025 + 0.045 * grain(drop, 3, 1));
  }
}

/** The pen is at the target, in map units, with the blow coming along x from `length` away. */
const DRAW: Record<Flourish['kind'], (pen: Pen, age: number, length: number) => void> = {
  shot(pen, age, length) {
    const muzzle = 0.42 - length;
    lines(pen, '#ffb84a66', 0.14, [muzzle, 0, -0.3, 0]);
    lines(pen, '#fff6d6', 0.045, [muzzle * (1 - age), 0, -0.3, 0]);
    const flash = Math.max(0, 1 - 2 * age);
    polygon(pen, '#ffe08a', [
      muzzle - 0.1,
      0,
      muzzle + 0.1,
      -0.26 * flash,
      muzzle + 0.15,
      -0.07 * flash,
      muzzle + 0.7 * flash,
      0,
      muzzle + 0.15,
      0.07 * flash,
      muzzle + 0.1,
      0.26 * flash,
    ]);
  },
  hit(pen, age) {
    if (age < 0.14) disc(pen, '#ffffffaa', 0, 0, 0.42);
    spatter(pen, BLOOD, age, 1.7);
  },
  miss: (pen, age) => age < 0.3 && ring(pen, '#ffffff70', 0.45 + 0.5 * age, 0.03),
  death(pen, age) {
    ring(pen, BLOOD, 0.4 + 0.7 * Math.sqrt(age), 0.16 * (1 - age));
    spatter(pen, BLOOD, age, 2 * Math.PI);
  },
  rising: (pen, age) => ring(pen, '#a3b566', 1.3 - 0.9 * age, 0.04 + 0.12 * age),
};

export function drawFlourishes(pen: Pen, { flourishes = [] }: Scene, { camera }: Frame): void {
  for (const { kind, at, from = at, text, age } of flourishes) {
    pen.save();
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    onMap(pen, camera, () => {
      pen.translate(at.x, at.y);
      pen.rotate(Math.atan2(at.y - from.y, at.x - from.x));
      DRAW[kind](pen, age, gap(from, at));
    });
    if (text) {
      const { x, y } = toCanvas(camera, { x: at.x, y: at.y - 0.5 - 0.5 * Math.sqrt(age) });
      pen.font = `800 ${Math.max(14, (kind === 'hit' ? 0.46 : 0.34) * camera.scale)}px ${FONT}`;
      pen.lineJoin = 'round';
      pen.lineWidth = 4;
      pen.strokeStyle = INK;
      pen.strokeText(text, x, y);
      pen.fillStyle = kind === 'hit' ? '#ff9a8a' : '#dcdfe6';
      pen.fillText(text, x, y);
    }
    pen.restore();
  }
}
