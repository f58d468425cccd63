// Pins and piles. The pen is in pixels.

import type { Point } from '#shared/grid/cell.ts';
import { guessIcon, iconFor } from '../../icons/choosing.ts';
import { drawIcon } from '../../icons/outlines.ts';
import { box, disc, FONT, GOLD, INK, lines, type Pen, plate, SECRET } from '../brushwork.ts';
import type { PinShown, SiteShown } from '../frame.ts';
import { LEGIBLE } from './tokens.ts';

export function drawPin(
  pen: Pen,
  { label, secret, plain, link, icon }: PinShown,
  centre: Point,
  size: number,
  labelled: boolean,
): void {
  const { x, y } = centre;
  if (plain) {
    pen.font = `700 ${Math.max(11, Math.min(26, 0.45 * size))}px ${FONT}`;
    pen.lineJoin = 'round';
    pen.lineWidth = 4;
    pen.strokeStyle = INK;
    pen.strokeText(label, x, y);
    pen.fillStyle = secret ? SECRET : '#f4efe3';
    pen.fillText(label, x, y);
    return;
  }
  if (link) {
    // Beside a figure, living or not, it shrinks into the cell's corner.
    const unit = Math.max(12, size) / (labelled ? 10 : 20);
    const [x, y] = labelled ? [centre.x, centre.y] : [centre.x - 0.32 * size, centre.y - 0.32 * size];
    box(pen, INK, x - 3.6 * unit, y - 3.6 * unit, 7.2 * unit, 7.2 * unit, unit);
    drawIcon(
      pen,
      iconFor('pin', { name: label, icon: icon ?? guessIcon('pin', label) ?? '3d-stairs' }),
      secret ? SECRET : GOLD,
      x,
      y,
      5.8 * unit,
    );
    if (labelled && size >= LEGIBLE) plate(pen, label, x, y + 3.8 * unit, secret ? SECRET : GOLD);
    return;
  }
  const radius = Math.max(4, Math.min(16, 0.3 * size));
  const top = y - 0.9 * radius;
  pen.beginPath();
  pen.arc(x, top, radius, 0.8 * Math.PI, 0.2 * Math.PI);
  pen.lineTo(x, top + 2 * radius);
  pen.closePath();
  pen.fillStyle = secret ? SECRET : GOLD;
  pen.strokeStyle = INK;
  pen.lineWidth = 1.5;
  pen.fill();
  pen.stroke();
  const drawn = iconFor('pin', { name: label, icon });
  if (drawn === 'position-marker' || radius < 6) disc(pen, INK, x, top, 0.38 * radius);
  else drawIcon(pen, drawn, INK, x, top, 1.45 * radius);
  if (secret) lines(pen, INK, 1.5, [x - 0.7 * radius, top - 0.7 * radius, x + 0.7 * radius, top + 0.7 * radius]);
  if (labelled && size >= LEGIBLE) plate(pen, label, x, top + 2 * radius + 2, secret ? SECRET : GOLD);
}

/** A sack for what lies in the open, and a violet mark where a search would find something. */
export function drawSite(pen: Pen, { lying, hidden, searchTable }: SiteShown, { x, y }: Point, size: number): void {
  const unit = size / 10;
  if (Object.keys(lying).length > 0) {
    box(pen, INK, x + 1.1 * unit, y + 1.4 * unit, 3.8 * unit, 3.4 * unit, unit);
    box(pen, '#d8b878', x + 1.4 * unit, y + 1.7 * unit, 3.2 * unit, 2.8 * unit, 0.8 * unit);
    box(pen, '#7b5c2a', x + 1.4 * unit, y + 2.6 * unit, 3.2 * unit, 0.45 * unit);
  }
  if (Object.keys(hidden).length > 0 || searchTable !== null) {
    disc(pen, SECRET, x - 3 * unit, y + 3 * unit, 1.7 * unit);
    pen.font = `800 ${2.6 * unit}px ${FONT}`;
    pen.fillStyle = INK;
    pen.fillText('?', x - 3 * unit, y + 3.1 * unit);
  }
}
