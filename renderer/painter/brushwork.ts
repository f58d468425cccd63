// Small strokes that the painter's parts share. Lengths are in whatever units the context is scaled to.

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const FONT = '"Inter Variable", sans-serif';
export const GOLD = '#e9b14c';
export const SECRET = '#c9b0f7';
export const SHADOW = '#00000047';
export const INK = '#14161a';

/** A fixed number from 0 to 1 for a cell, so that a map looks the same each time that it is drawn. */
export function grain(x: number, y: number, salt: number): number {
  let hash = Math.imul(x + 101, 374761393) ^ Math.imul(y + 37, 668265263) ^ Math.imul(salt + 7, 1274126177);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822519);
  hash = Math.imul(hash ^ (hash >>> 13), 3266489917);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = colour;
  if (radius === 0) {
    pen.fillRect(x, y, width, height);
    return;
  }
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** The corners are x, y, x, y… */
export function polygon(pen: Pen, colour: string, corners: readonly number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let index = 0; index < corners.length; index += 2) pen.lineTo(corners[index] ?? 0, corners[index + 1] ?? 0);
  pen.closePath();
  pen.fill();
}

function isPath(one: number[] | number[][]): one is number[] {
  return typeof one[0] === 'number';
}

/** Each line is x, y, x, y…, and may come in a list of them. */
export function lines(pen: Pen, colour: string, width: number, ...given: (number[] | number[][])[]): void {
  const paths = given.flatMap((one) => (isPath(one) ? [one] : one));
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (const path of paths) {
    for (let index = 0; index < path.length; index += 2)
      pen[index === 0 ? 'moveTo' : 'lineTo'](path[index] ?? 0, path[index + 1] ?? 0);
  }
  pen.stroke();
}

export const PLATE_HEIGHT = 15;

function shortened(text: string): string {
  return text.length > 16 ? `${text.slice(0, 15)}…` : text;
}

export function plateWidth(pen: Pen, text: string): number {
  pen.font = `600 11px ${FONT}`;
  return pen.measureText(shortened(text)).width + 10;
}

/** Text on a dark plate. It is centred on `middle`, unless the canvas's edge would then cut it. */
export function plate(pen: Pen, text: string, middle: number, y: number, colour = '#ece8df'): void {
  const width = plateWidth(pen, text);
  const edge = pen.canvas.width / pen.getTransform().a;
  const x = middle < 0 || middle > edge ? middle : Math.max(width / 2, Math.min(edge - width / 2, middle));
  box(pen, '#111317e6', x - width / 2, y, width, PLATE_HEIGHT, 4);
  pen.fillStyle = colour;
  pen.fillText(shortened(text), x, y + 8);
}
