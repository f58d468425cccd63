// Figures, pins and piles. The pen is in pixels, so that text stays sharp at any zoom.

import type { Point, Size } from '#shared/grid/cell.ts';
import { spanLeft } from '#shared/model/effects.ts';
import type { Character } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import type { Tone } from '#shared/views/panels.ts';
import { initialsOf } from '#shared/words.ts';
import { colourOf, LOW_METER, vitalOf } from '../ui/figures.ts';
import { box, disc, FONT, GOLD, INK, lines, type Pen, PLATE_HEIGHT, plate, plateWidth, SECRET } from './brushwork.ts';
import type { Figure, PinShown, Scene, SiteShown } from './frame.ts';
import type { Picture } from './tiles.ts';
import { coverWith } from './tiles.ts';

/** Below this many pixels to a cell there is no room for words. */
const LEGIBLE = 22;
const MARK_COLOURS: Record<Tone, string> = { plain: GOLD, warning: GOLD, good: '#8ad398', secret: SECRET };

/** From the token's centre, in radii. */
const BADGE_PLACES = [
  [0.85, 0.55],
  [-0.85, 0.55],
  [1, -0.35],
  [-1, -0.35],
];

function outline(pen: Pen, side: Character['side'], { x, y }: Point, radius: number): void {
  pen.beginPath();
  if (side === 'player') pen.arc(x, y, radius, 0, 2 * Math.PI);
  else if (side === 'npc')
    pen.roundRect(x - 0.93 * radius, y - 0.93 * radius, 1.86 * radius, 1.86 * radius, 0.42 * radius);
  else
    for (let corner = 0; corner < 6; corner++)
      pen.lineTo(
        x + 1.08 * radius * Math.sin((corner * Math.PI) / 3),
        y + 1.08 * radius * Math.cos((corner * Math.PI) / 3),
      );
  pen.closePath();
}

export function drawRing(pen: Pen, { x, y }: Point, size: number, colour = GOLD): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 2.5;
  pen.beginPath();
  pen.arc(x, y, Math.max(6, 0.53 * size), 0, 2 * Math.PI);
  pen.stroke();
}

/** The middle of the picture, inside a rim of the token's colour. */
function drawPortrait(pen: Pen, { side }: Figure, image: Picture, centre: Point, radius: number): void {
  pen.save();
  outline(pen, side, centre, radius);
  pen.clip();
  coverWith(pen, image, centre, 2.2 * radius);
  pen.restore();
}

export function drawToken(
  pen: Pen,
  character: Figure,
  summary: CharacterSummary | undefined,
  centre: Point,
  size: number,
  { images, clock }: Pick<Scene, 'images' | 'clock'>,
): void {
  const { x, y } = centre;
  const isDead = character.life === 'dead';
  const radius = Math.max(2.5, (isDead ? 0.3 : 0.39) * size);
  // Far out a token is a dot, and hundreds may be in view.
  if (size < 8) {
    box(pen, character.hidden ? SECRET : colourOf(character), x - radius, y - radius, 2 * radius, 2 * radius);
    return;
  }
  pen.globalAlpha = character.hidden || isDead ? 0.7 : 1;
  outline(pen, character.side, { x: x + 0.08 * radius, y: y + 0.14 * radius }, radius);
  pen.fillStyle = '#0006';
  pen.fill();
  outline(pen, character.side, centre, radius);
  pen.fillStyle = colourOf(character);
  pen.fill();
  pen.globalAlpha = 1;
  if (character.hidden) {
    pen.setLineDash([4, 3]);
    pen.strokeStyle = SECRET;
    pen.lineWidth = 2.5;
    pen.stroke();
    pen.setLineDash([]);
  }
  const arm = 0.45 * radius;
  if (isDead) lines(pen, INK, 0.07 * size, [x - arm, y - arm, x + arm, y + arm], [x + arm, y - arm, x - arm, y + arm]);
  if (isDead || size < 14) return;

  const initials = initialsOf(character.name);
  pen.font = `700 ${(initials.length > 2 ? 0.27 : 0.34) * size}px ${FONT}`;
  pen.fillStyle = INK;
  const portrait = images.get(character.portrait ?? '');
  if (portrait) drawPortrait(pen, character, portrait, centre, radius - Math.max(1.5, 0.045 * size));
  else pen.fillText(initials, x, y + 0.02 * size);
  const marked = summary?.conditions.filter(({ mark }) => mark) ?? [];
  for (const [index, { mark = '', tone, effect }] of marked.slice(0, BADGE_PLACES.length).entries()) {
    const [across = 0, down = 0] = BADGE_PLACES[index] ?? [];
    const [markX, markY, markSize] = [x + across * radius, y + down * radius, Math.max(size, 34)];
    const left = effect?.ends && 'turn' in effect.ends && spanLeft(effect.ends, clock ?? { turns: {}, seconds: 0 });
    const text = left && 'turns' in left && left.turns < 10 ? `${mark}${left.turns}` : mark;
    const half = (text === mark ? 0.17 : 0.22) * markSize;
    box(pen, INK, markX - half, markY - 0.17 * markSize, 2 * half, 0.34 * markSize, 0.17 * markSize);
    pen.font = `800 ${0.24 * markSize}px ${FONT}`;
    pen.fillStyle = MARK_COLOURS[tone];
    pen.fillText(text, markX, markY + 0.01 * markSize);
  }

  const meter = summary && vitalOf(summary);
  if (!meter || meter.value >= meter.most) return;
  const share = meter.value / meter.most;
  box(pen, INK, x - radius - 1, y - radius - 4, 2 * radius + 2, 6, 3);
  box(
    pen,
    share <= LOW_METER ? '#e5705e' : '#7cc489',
    x - radius,
    y - radius - 3,
    Math.max(3, 2 * radius * share),
    4,
    2,
  );
}

/** Adds its own place to `covered`, if it finds that place free. */
export function drawName(
  pen: Pen,
  { name, hidden }: Pick<Character, 'name' | 'hidden'>,
  { x, y }: Point,
  size: number,
  covered: (Point & Size)[],
): void {
  if (size < LEGIBLE) return;
  const width = plateWidth(pen, name);
  const own = { x: x - width / 2, y: y + 0.42 * size, width, height: PLATE_HEIGHT };
  const overlaps = (other: Point & Size): boolean =>
    other.x < own.x + own.width &&
    own.x < other.x + other.width &&
    other.y < own.y + own.height &&
    own.y < other.y + other.height;
  if (covered.some(overlaps)) return;
  covered.push(own);
  plate(pen, name, x, own.y, hidden ? SECRET : undefined);
}

export function drawPin(
  pen: Pen,
  { label, secret, plain, link }: PinShown,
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
    for (let stair = 0; stair < 3; stair++)
      box(
        pen,
        secret ? SECRET : GOLD,
        x + (1.8 * stair - 2.7) * unit,
        y + (0.9 - 1.8 * stair) * unit,
        1.8 * unit + 0.5,
        (1.8 + 1.8 * stair) * unit,
      );
    if (labelled && size >= LEGIBLE) plate(pen, label, x, y + 3.8 * unit, secret ? SECRET : GOLD);
    return;
  }
  const radius = Math.max(4, Math.min(10, 0.2 * size));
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
  disc(pen, INK, x, top, 0.38 * radius);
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
