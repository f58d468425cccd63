// The drawn portraits. Their parts load beside the first bundle, so that they never hold up the launch.
import { LRUCache } from 'lru-cache';
import { create } from 'zustand';
import type { Stroke } from './peeps.ts';

/** The square of a drawing that holds the head. */
export const FACE_FRAME = { x: 70, y: 50, side: 640 };

const drawn = new LRUCache<string, Stroke[]>({ max: 300 });

export const useFaces = create<{ strokesOf(face: number, isRisen: boolean): Stroke[] }>(() => ({
  strokesOf: () => [],
}));

export const facesLoaded = import('./peeps.ts').then((peeps) =>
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

/** It fills a square centred on x and y, and spills below it. */
export function drawFace(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  face: number,
  x: number,
  y: number,
  side: number,
): void {
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / FACE_FRAME.side, side / FACE_FRAME.side);
  pen.translate(-FACE_FRAME.x, -FACE_FRAME.y);
  for (const { outline, fill, transform, fillRule } of useFaces.getState().strokesOf(face, false)) {
    if (fill === 'none') continue;
    const path = new Path2D();
    path.addPath(new Path2D(outline), matrixOf(transform));
    pen.fillStyle = fill;
    pen.fill(path, fillRule);
  }
  pen.restore();
}
