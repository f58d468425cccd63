// Hordes, camps, cars and boats. Each has its own corner of the cell, so that all can show at once.

import type { Point } from '#shared/grid/cell.ts';
import type { Mark } from '#shared/views/scene.ts';
import { box, disc, FONT, GOLD, grain, INK, lines, type Pen, polygon, SECRET } from '../brushwork.ts';

const ZOMBIE = '#a3b566';
const CANVAS = '#ece0c0';

function horde(pen: Pen, { cell, count, urgent }: Mark, isShared: boolean): void {
  const [x, y, radius] = isShared ? [0.25, -0.25, 0.22] : [0, 0, 0.25];
  for (let zombie = 0; zombie < Math.min(count, isShared ? 0 : 14); zombie++) {
    const [angle, reach] = [2.4 * zombie + 6 * grain(cell.x, cell.y, 1), 0.33 + 0.08 * grain(cell.x, cell.y, zombie)];
    disc(pen, INK, reach * Math.cos(angle), reach * Math.sin(angle), 0.075);
    disc(pen, ZOMBIE, reach * Math.cos(angle), reach * Math.sin(angle), 0.052);
  }
  const hexagon = (size: number): number[] =>
    Array.from({ length: 6 }, (_, corner) => [
      x + size * Math.sin((corner * Math.PI) / 3),
      y + size * Math.cos((corner * Math.PI) / 3),
    ]).flat();
  polygon(pen, INK, hexagon(1.3 * radius));
  polygon(pen, urgent ? '#ee8574' : ZOMBIE, hexagon(1.14 * radius));
  // Text is set large and scaled down, since a font cannot be a fraction of a pixel high.
  pen.translate(x, y);
  pen.scale(0.01, 0.01);
  pen.font = `800 ${(count > 99 ? 85 : 115) * radius}px ${FONT}`;
  pen.fillStyle = INK;
  pen.fillText(count > 999 ? `${Math.floor(count / 1000)}k` : String(count), 0, 1);
}

function camp(pen: Pen): void {
  polygon(pen, INK, [-0.3, -0.52, -0.08, -0.17, -0.52, -0.17]);
  polygon(pen, GOLD, [-0.3, -0.465, -0.135, -0.2, -0.465, -0.2]);
  polygon(pen, INK, [-0.3, -0.35, -0.25, -0.19, -0.35, -0.19]);
}

function car(pen: Pen): void {
  box(pen, INK, 0.1, 0.25, 0.4, 0.17, 0.05);
  box(pen, INK, 0.17, 0.16, 0.25, 0.15, 0.06);
  box(pen, CANVAS, 0.125, 0.275, 0.35, 0.12, 0.035);
  box(pen, CANVAS, 0.195, 0.185, 0.2, 0.12, 0.04);
  box(pen, '#4a6585', 0.22, 0.21, 0.15, 0.065, 0.02);
  for (const x of [0.2, 0.4]) disc(pen, INK, x, 0.41, 0.055);
}

function boat(pen: Pen): void {
  polygon(pen, INK, [-0.52, 0.31, -0.35, 0.31, -0.35, 0.04, -0.13, 0.31, -0.08, 0.31, -0.17, 0.47, -0.44, 0.47]);
  polygon(pen, '#d8a868', [-0.475, 0.34, -0.125, 0.34, -0.185, 0.44, -0.42, 0.44]);
  polygon(pen, CANVAS, [-0.325, 0.11, -0.175, 0.305, -0.325, 0.305]);
}

/** As many pips as the danger is high, in the colour of secrets. */
function danger(pen: Pen, { count }: Mark): void {
  box(pen, INK, -0.17, -0.48, 0.34, 0.13, 0.05);
  for (let pip = 0; pip < 3; pip++) disc(pen, pip < count ? SECRET : '#4a4458', -0.1 + 0.1 * pip, -0.415, 0.038);
}

/** Rings run out from the cell to the edge of the squares on which it is heard. */
function noise(pen: Pen, { count }: Mark): void {
  const reach = count + 0.5;
  pen.beginPath();
  pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, 0.45);
  pen.fillStyle = `${SECRET}14`;
  pen.fill();
  pen.strokeStyle = SECRET;
  pen.lineWidth = 0.04;
  pen.setLineDash([0.16, 0.12]);
  pen.stroke();
  pen.setLineDash([]);
  for (const ring of [1, 2, 3]) {
    pen.globalAlpha = 1.15 - 0.25 * ring;
    pen.beginPath();
    pen.arc(0, 0, 0.38 + 0.17 * ring, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function heading(pen: Pen, { cell, to = cell }: Mark): void {
  const length = Math.hypot(to.x - cell.x, to.y - cell.y);
  pen.rotate(Math.atan2(to.y - cell.y, to.x - cell.x));
  const tip = length - 0.08;
  const arrow = [
    0.4,
    -0.05,
    tip - 0.24,
    -0.05,
    tip - 0.24,
    -0.16,
    tip,
    0,
    tip - 0.24,
    0.16,
    tip - 0.24,
    0.05,
    0.4,
    0.05,
  ];
  pen.lineJoin = 'round';
  lines(pen, INK, 0.07, [...arrow, 0.4, -0.05]);
  polygon(pen, SECRET, arrow);
}

/** A stockade round the square. */
function haven(pen: Pen): void {
  const fence = [-0.46, -0.46, 0.46, -0.46, 0.46, 0.46, -0.46, 0.46, -0.46, -0.46, 0, -0.46];
  lines(pen, INK, 0.11, fence);
  lines(pen, GOLD, 0.05, fence);
  for (const x of [-0.46, 0.46])
    for (const y of [-0.46, 0.46]) {
      box(pen, INK, x - 0.1, y - 0.1, 0.2, 0.2, 0.03);
      box(pen, GOLD, x - 0.07, y - 0.07, 0.14, 0.14, 0.02);
    }
}

/** The cross that a search party sprays on a door. */
function bare(pen: Pen): void {
  const cross = [
    [-0.4, 0.24, -0.24, 0.4],
    [-0.24, 0.24, -0.4, 0.4],
  ];
  pen.lineCap = 'round';
  lines(pen, INK, 0.1, cross);
  lines(pen, '#f08a4b', 0.045, cross);
}

/** A plate over the cell, with the names of those who have gone in. Of more than two, and to players, it says how many. */
function inside(pen: Pen, { label, count }: Mark): void {
  const words = label && count <= 2 ? label : `${count} inside`;
  pen.scale(0.01, 0.01);
  pen.font = `700 24px ${FONT}`;
  const width = pen.measureText(words).width + 22;
  box(pen, INK, -width / 2 - 3, -81, width + 6, 40, 20);
  polygon(pen, INK, [-12, -44, 12, -44, 0, -27]);
  box(pen, CANVAS, -width / 2, -78, width, 34, 17);
  polygon(pen, CANVAS, [-8, -46, 8, -46, 0, -33]);
  pen.fillStyle = INK;
  pen.fillText(words, 0, -60);
}

const DRAW: Record<Mark['kind'], (pen: Pen, mark: Mark, isShared: boolean) => void> = {
  noise,
  heading,
  haven,
  inside,
  bare,
  horde,
  camp,
  car,
  boat,
  danger,
};

const CORNERS: Partial<Record<Mark['kind'], [number, number]>> = { camp: [-1, -1], car: [1, 1], boat: [-1, 1] };

export function drawMark(pen: Pen, mark: Mark, { x, y }: Point, size: number, isShared: boolean): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(Math.max(10, size), Math.max(10, size));
  // Beside tokens, what is not a horde shrinks into its corner.
  const [cornerX = 0, cornerY = 0] = (isShared && CORNERS[mark.kind]) || [];
  if (cornerX !== 0) pen.transform(0.72, 0, 0, 0.72, 0.15 * cornerX, 0.15 * cornerY);
  DRAW[mark.kind](pen, mark, isShared);
  pen.restore();
}
