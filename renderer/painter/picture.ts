// A whole map as a picture. It does not depend on the window's size, theme or camera.

import { GOLD } from './brushwork.ts';
import type { Scene } from './frame.ts';
import { drawScene } from './scene.ts';
import { TerrainPictures } from './terrain/terrain-pictures.ts';

export const DARK_THEME = { backdrop: '#0e1012', text: '#c9cbd0', accent: GOLD };
/** Room for the coordinates, in pixels. */
const MARGIN = { left: 28, top: 20, right: 12, bottom: 14 };

/** `cell` is the pixels to a cell that are wanted, and `longest` the most that a side may then be. */
export function pictureOf(scene: Scene, cell: number, longest: number): OffscreenCanvas {
  const extent = scene.landscape.grid.extentOf(scene.landscape);
  const scale = Math.max(2, Math.floor(Math.min(cell, longest / Math.max(extent.width, extent.height))));
  const width = Math.ceil(extent.width * scale) + MARGIN.left + MARGIN.right;
  const height = Math.ceil(extent.height * scale) + MARGIN.top + MARGIN.bottom;
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { alpha: false });
  const camera = { scale, x: -MARGIN.left / scale, y: -MARGIN.top / scale };
  if (pen) drawScene(pen, scene, { width, height, camera, density: 1, theme: DARK_THEME }, new TerrainPictures());
  return canvas;
}
