// What the GM has drawn on the map. A secret is violet, and bears the crossed eye.

import type { Point } from '#shared/grid/cell.ts';
import { flatten, gap } from '#shared/grid/walls.ts';
import type { DrawingShape, ShownDrawing } from '#shared/model/drawings.ts';
import { endOf, isArea, LETTER_HEIGHT, originOf, sizeText, strokeOf } from '#shared/model/drawings.ts';
import type { Pen } from './brushwork.ts';
import { box, FONT, lines, polygon, SECRET } from './brushwork.ts';
import type { Camera } from './camera.ts';
import { toCanvas } from './camera.ts';
import type { Frame, Scene } from './frame.ts';

export const DRAWING_INKS: Record<DrawingShape['colour'], string> = {
  yellow: '#ffd166',
  red: '#ff7a6b',
  green: '#8fe39a',
  blue: '#7cc7ff',
  white: '#f6f3ec',
};

const SECRET_PLATE = '#352a4ff2';
const PLAIN_PLATE = '#111317e6';

/** It is one unit wide, round the origin. */
function crossedEye(pen: Pen, { x, y }: Point, size: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  lines(pen, SECRET, 0.11, [-0.4, -0.4, 0.4, 0.4]);
  pen.beginPath();
  pen.moveTo(-0.46, 0);
  pen.quadraticCurveTo(0, -0.6, 0.46, 0);
  pen.quadraticCurveTo(0, 0.6, -0.46, 0);
  pen.moveTo(0.11, 0);
  pen.arc(0, 0, 0.11, 0, 2 * Math.PI);
  pen.lineWidth = 0.09;
  pen.stroke();
  pen.restore();
}

function caption(pen: Pen, text: string, { x, y }: Point, size: number, ink: string, hasEye: boolean): void {
  pen.font = `650 ${size}px ${FONT}`;
  const eye = hasEye ? size * (text ? 1.35 : 1) : 0;
  const [width, height] = [pen.measureText(text).width + eye + size * (text ? 0.9 : 0.5), 1.5 * size];
  box(pen, ink === SECRET ? SECRET_PLATE : PLAIN_PLATE, x - width / 2, y - height / 2, width, height, 0.4 * size);
  pen.fillStyle = ink;
  pen.fillText(text, x + eye / 2, y + 0.05 * size);
  if (hasEye) crossedEye(pen, { x: text ? x - width / 2 + 0.95 * size : x, y }, size);
}

/** It points the way that the last stretch goes, so a twitch of the hand at the very end does not turn it. */
function arrowHead(path: readonly Point[], length: number): number[] {
  const tip = path.at(-1) ?? { x: 0, y: 0 };
  const behind = path.findLast((point) => gap(point, tip) >= 0.7 * length) ?? path[0] ?? tip;
  const angle = Math.atan2(behind.y - tip.y, behind.x - tip.x);
  const barb = (turn: number): number[] => [
    tip.x + length * Math.cos(angle + turn),
    tip.y + length * Math.sin(angle + turn),
  ];
  return [...barb(-0.5), tip.x, tip.y, ...barb(0.5)];
}

function inkOf({ secret, colour }: ShownDrawing): string {
  return secret ? SECRET : DRAWING_INKS[colour];
}

function drawLine(pen: Pen, drawing: ShownDrawing, camera: Camera, ink: string): void {
  const path = strokeOf(drawing).map((point) => toCanvas(camera, point));
  const width = Math.max(2, Math.min(7, camera.scale * (isArea(drawing) ? 0.06 : 0.1)));
  const strokes = [flatten(path), drawing.shape === 'arrow' ? arrowHead(path, 6 * width) : []];
  if (isArea(drawing)) {
    const { x, y } = toCanvas(camera, originOf(drawing));
    polygon(pen, `${ink}2b`, flatten(path));
    strokes.push([x, y, x + 0.1, y]);
  }
  lines(pen, '#111317a8', width + 3, ...strokes);
  lines(pen, ink, width, ...strokes);
}

function drawCaptions(pen: Pen, drawing: ShownDrawing, camera: Camera, ink: string): void {
  const { words = '', secret = false } = drawing;
  const [origin, end] = [toCanvas(camera, originOf(drawing)), toCanvas(camera, endOf(drawing))];
  const size = Math.max(11, LETTER_HEIGHT * camera.scale);
  const small = Math.max(11, 0.7 * size);
  if (isArea(drawing)) {
    const at = drawing.shape === 'cone' ? end : { x: origin.x, y: origin.y - gap(origin, end) };
    caption(pen, sizeText(drawing), at, small, ink, secret && !words);
  } else if (secret && !words) caption(pen, '', origin, small, ink, true);
  if (words) caption(pen, words, origin, size, ink, secret);
}

/** Lines go under the tokens, and words over them. */
export function drawDrawings(pen: Pen, scene: Scene, { camera }: Frame, part: 'lines' | 'words'): void {
  const { drawing: fresh, erased = [] } = scene.sketch ?? {};
  pen.save();
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const drawing of [...(scene.drawings ?? []), ...(fresh ? [fresh] : [])]) {
    pen.globalAlpha = erased.includes(drawing) ? 0.3 : 1;
    (part === 'lines' ? drawLine : drawCaptions)(pen, drawing, camera, inkOf(drawing));
  }
  pen.restore();
}
