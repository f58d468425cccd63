// A decoded picture, in tiles at several sizes, so that drawing any part of it is quick however large it is.

import type { Point } from '#shared/grid/cell.ts';
import type { Pen } from './brushwork.ts';

export interface Picture {
  /** Largest first, each half the size of the last. */
  levels: { width: number; height: number; tiles: { x: number; y: number; bitmap: ImageBitmap }[] }[];
}

export interface PictureOrder {
  url: string;
  /** A larger one is scaled down to this many pixels. */
  longest: number;
  onPaper: boolean;
}

/** It fills a rectangle, in the pen's units. */
export function drawPicture(pen: Pen, { levels }: Picture, x: number, y: number, width: number, height: number): void {
  const { a, b, d, e, f } = pen.getTransform();
  const isUpright = a > 0 && b === 0;
  const level = levels.findLast((one) => one.width >= width * Math.hypot(a, b)) ?? levels[0];
  if (!level) return;
  const [across, down] = [width / level.width, height / level.height];
  for (const tile of level.tiles) {
    const [left, top, wide, tall] = [
      x + tile.x * across,
      y + tile.y * down,
      tile.bitmap.width * across,
      tile.bitmap.height * down,
    ];
    const isOnCanvas =
      left * a + e < pen.canvas.width &&
      (left + wide) * a + e > 0 &&
      top * d + f < pen.canvas.height &&
      (top + tall) * d + f > 0;
    if (isOnCanvas || !isUpright) pen.drawImage(tile.bitmap, left, top, wide, tall);
  }
}

/** Its middle fills a square, and the rest spills over. */
export function coverWith(pen: Pen, picture: Picture, centre: Point, side: number): void {
  const { width = 1, height = 1 } = picture.levels[0] ?? {};
  const scale = side / Math.min(width, height);
  drawPicture(
    pen,
    picture,
    centre.x - (scale * width) / 2,
    centre.y - (scale * height) / 2,
    scale * width,
    scale * height,
  );
}
