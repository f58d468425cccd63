/** Counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** A position in map units, or in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** Answers a question about one cell, such as whether it can be walked on. */
export type CellTest = (x: number, y: number) => boolean;

export interface Size {
  width: number;
  height: number;
}

export const LONGEST_MAP_SIDE = 512;

export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export function cellName({ x, y }: Cell): string {
  return `${columnName(x)}${y + 1}`;
}

export function parseCell(name: string): Cell | undefined {
  const [, letters, row] = /^([A-Z]{1,4})(\d{1,6})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!letters || !row) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { x: column - 1, y: Number(row) - 1 };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isInside({ width, height }: Size, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The rectangle with these opposite corners, in reading order. */
export function rectangle(a: Cell, b: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) cells.push({ x, y });
  }
  return cells;
}
