// The drawn portraits. Their parts load after the first paint, so that they never hold up the launch.

import { LRUCache } from 'lru-cache';
import { create } from 'zustand';
import { firstPaint } from '../icons/first-paint.ts';
import type { Stroke } from './peeps.ts';

/** The square of a drawing that holds the head. */
export const FACE_FRAME = { x: 70, y: 50, side: 640 };

const drawn = new LRUCache<string, Stroke[]>({ max: 300 });

export const useFaces = create<{ strokesOf(face: number, isRisen: boolean): Stroke[] }>(() => ({
  strokesOf: () => [],
}));

export const facesLoaded = firstPaint
  .then(() => import('./peeps.ts'))
  .then((peeps) =>
    useFaces.setState({
      strokesOf(face, isRisen) {
        const key = `${face} ${isRisen}`;
        const strokes = drawn.get(key) ?? peeps.strokesOf(face, isRisen);
        drawn.set(key, strokes);
        return strokes;
      },
    }),
  );

/** SVG writes a transform's numbers with spaces between, and CSS with commas and units. */
function matrixOf(transform: string): DOMMatrix {
  const group = document.createElementNS('http://www.w3.org/2000/svg', 'g');
  group.setAttribute('transform', transform);
  return DOMMatrix.fromMatrix(group.transform.baseVal.consolidate()?.matrix);
}

/** It fills a square centred on 0,0, and spills below it. */
export function drawFace(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  face: number,
  isRisen: boolean,
  side: number,
): void {
  pen.save();
  pen.translate(-side / 2, -side / 2);
  pen.scale(side / FACE_FRAME.side, side / FACE_FRAME.side);
  pen.translate(-FACE_FRAME.x, -FACE_FRAME.y);
  for (const { outline, fill, transform, fillRule } of useFaces.getState().strokesOf(face, isRisen)) {
    if (fill === 'none') continue;
    const path = new Path2D();
    path.addPath(new Path2D(outline), matrixOf(transform));
    pen.fillStyle = fill;
    pen.fill(path, fillRule);
  }
  pen.restore();
}
