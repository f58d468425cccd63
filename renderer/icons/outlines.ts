// The icons' outlines. They load after the first paint, so that they never hold up the launch.

import { create } from 'zustand';
import type { IconName } from '#shared/model/icons.ts';
import { firstPaint } from './first-paint.ts';

export const ICON_SIDE = 512;

export const useOutlines = create<ReadonlyMap<string, string>>(() => new Map());

export const iconsLoaded = firstPaint
  .then(() => import('@iconify-json/game-icons'))
  .then(({ icons: { icons } }) => {
    const outlineOf = (body: string): string => [...body.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d).join('M0 0');
    useOutlines.setState(new Map(Object.entries(icons).map(([name, { body }]) => [name, outlineOf(body)])), true);
  });

const paths = new Map<string, Path2D>();

/** Centred on x and y. */
export function drawIcon(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  name: IconName,
  colour: string,
  x: number,
  y: number,
  side: number,
): void {
  const outline = useOutlines.getState().get(name);
  if (!outline) return;
  const path = paths.get(name) ?? new Path2D(outline);
  paths.set(name, path);
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / ICON_SIDE, side / ICON_SIDE);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}
