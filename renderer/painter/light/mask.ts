// Fog and light are worked out on a coarse picture, and stretching it over the map is what softens their edges.

import type { Size } from '#shared/grid/cell.ts';
import type { Pen } from '../brushwork.ts';
import type { Frame } from '../frame.ts';

/** CSS pixels to one of a mask's. */
const COARSENESS = 5;

/** A mask's pixels are fixed to the map and not to the frame, so that parts drawn apart meet with no seam. */
export interface Mask extends Size {
  /** Its first pixel, counted from the map's corner. */
  left: number;
  top: number;
  /** Map units to one of its pixels. */
  step: number;
}

export function maskOver({ camera, width, height }: Frame): Mask {
  const step = COARSENESS / camera.scale;
  return {
    step,
    left: Math.floor(camera.x / step) - 1,
    top: Math.floor(camera.y / step) - 1,
    width: Math.ceil(width / COARSENESS) + 4,
    height: Math.ceil(height / COARSENESS) + 4,
  };
}

/** It draws in map units. */
export function maskPen({ left, top, width, height, step }: Mask): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('there is no canvas');
  pen.setTransform(1 / step, 0, 0, 1 / step, -left, -top);
  return pen;
}

/** The pen is in map units. */
export function stretch(pen: Pen, picture: OffscreenCanvas, { left, top, width, height, step }: Mask): void {
  pen.imageSmoothingEnabled = true;
  pen.drawImage(picture, left * step, top * step, width * step, height * step);
}
