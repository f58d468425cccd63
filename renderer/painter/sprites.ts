// Small pictures that are drawn once for each size and then only copied, since hundreds may be in view.

import { LRUCache } from 'lru-cache';
import type { Point } from '#shared/grid/cell.ts';
import { useFaces } from '../faces/faces.ts';
import { useOutlines } from '../icons/outlines.ts';
import type { Pen } from './brushwork.ts';

const MOST_PIXELS = 8_000_000;

const kept = new LRUCache<string, ImageBitmap>({
  maxSize: MOST_PIXELS,
  sizeCalculation: ({ width, height }) => width * height,
  dispose: (sprite) => sprite.close(),
});
for (const art of [useFaces, useOutlines]) art.subscribe(() => kept.clear());

/** Room for a shadow, in radii from the centre. */
const REACH = 1.3;

/** `draw` works round 0,0 with a radius of 1. `key` must name all that it depends on. */
export function stamp(pen: Pen, key: string, { x, y }: Point, radius: number, draw: (pen: Pen) => void): void {
  const density = pen.getTransform().a;
  const half = Math.max(1, Math.round(REACH * radius * density));
  let sprite = kept.get(`${half} ${key}`);
  if (!sprite) {
    const canvas = new OffscreenCanvas(2 * half, 2 * half);
    const own = canvas.getContext('2d');
    if (!own) return;
    own.setTransform(half / REACH, 0, 0, half / REACH, half, half);
    draw(own);
    sprite = canvas.transferToImageBitmap();
    kept.set(`${half} ${key}`, sprite);
  }
  const corner = (middle: number): number => (Math.round(middle * density) - half) / density;
  pen.drawImage(sprite, corner(x), corner(y), sprite.width / density, sprite.height / density);
}
