// Lays fog and night over the ground.

import type { Pen } from '../brushwork.ts';
import type { Frame, Scene } from '../frame.ts';
import { onMap } from '../viewport.ts';
import { blackOutUnseen, veilOf } from './fog.ts';
import { drawLamps, lightingOf } from './lighting.ts';
import { maskOver, stretch } from './mask.ts';

/** The walls go over the fog, so that one which is seen from one side is whole, and under the light. */
export function drawAtmosphere(pen: Pen, scene: Scene, frame: Frame, drawWalls: () => void): void {
  const { visibility, lights, landscape, forPlayers } = scene;
  const { camera } = frame;
  const mask = maskOver(frame);
  const { width, height } = landscape.grid.extentOf(landscape);
  const onGround = (draw: () => void): void =>
    onMap(pen, camera, () => {
      // The ground is snapped to pixels, so it may reach a little past the map's edge.
      const slack = 1.5 / camera.scale;
      pen.beginPath();
      pen.rect(-slack, -slack, width + 2 * slack, height + 2 * slack);
      pen.clip();
      draw();
    });
  const lighting = lights ? lightingOf(scene, mask) : undefined;
  const veil = visibility ? veilOf(scene, visibility, mask, camera.scale) : undefined;

  const over = lighting?.glow ?? veil;
  if (lighting && veil) lighting.glow.getContext('2d')?.drawImage(veil, 0, 0);
  if (over)
    onGround(() => {
      stretch(pen, over, mask);
      if (veil && forPlayers && landscape.picture) blackOutUnseen(pen, scene, frame);
    });
  drawWalls();
  if (lighting)
    onGround(() => {
      pen.globalCompositeOperation = 'multiply';
      stretch(pen, lighting.shade, mask);
    });
  onMap(pen, camera, () => drawLamps(pen, scene));
}
