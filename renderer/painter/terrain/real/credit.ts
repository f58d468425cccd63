// The credit for a map that was taken from the real world.

import type { Point } from '#shared/grid/cell.ts';
import type { Pen } from '../../brushwork.ts';
import { box, FONT } from '../../brushwork.ts';

const HEIGHT = 17;

/** With its bottom left corner at a point. The pen is in pixels. */
export function drawCredit(pen: Pen, credit: string, { x, y }: Point): void {
  pen.save();
  Object.assign(pen, { font: `500 11px ${FONT}`, textAlign: 'left', textBaseline: 'middle' });
  const width = pen.measureText(credit).width + 12;
  box(pen, '#111317d8', x, y - HEIGHT, width, HEIGHT);
  pen.fillStyle = '#dedad1';
  pen.fillText(credit, x + 6, y - HEIGHT / 2);
  pen.restore();
}
