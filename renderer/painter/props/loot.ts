// Shows the GM which props hold something.

import { INK, type Pen, SECRET } from '../brushwork.ts';
import { Easel } from '../easel.ts';
import type { Frame, Scene } from '../frame.ts';
import { onMap } from '../viewport.ts';
import { middleOfProp } from './props.ts';

/** A small violet bag, since the players do not know of it. Their props come with no loot. */
export function drawLootMarks(pen: Pen, { landscape: { props, grid } }: Scene, { camera, width, height }: Frame): void {
  if (camera.scale < 16) return;
  onMap(pen, camera, () => {
    const e = new Easel(pen, 0);
    const bag = (): void => {
      e.dot(INK, 0, 0, 8);
      e.ring(SECRET, 0, 0, 7.5, 1);
      e.flat(SECRET, [0, 1.6, 8, 6], 2.5);
      e.shape(SECRET, [-2.6, -4.6, 2.6, -4.6, 0, -0.6], false);
    };
    for (const prop of props) {
      if (Object.keys(prop.loot ?? {}).length === 0) continue;
      const { x, y } = middleOfProp(grid, prop);
      const isInView =
        x > camera.x - 1 &&
        y > camera.y - 1 &&
        x < camera.x + width / camera.scale &&
        y < camera.y + height / camera.scale;
      if (isInView) e.at(x + 0.25, y - 0.25, 0, bag, Math.min(1 / camera.scale, 0.025));
    }
  });
}
