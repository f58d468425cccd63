import type { Point, Size } from '#shared/grid/cell.ts';

/** The map's point at the canvas's top left, in map units, and the pixels to a cell. */
export interface Camera extends Point {
  scale: number;
}

const SMALLEST_CELL = 1;
const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 96;

/** Room for the map tabs, the tools, the coordinates and the fight's bar. */
const MARGIN = { left: 80, top: 68, right: 10, bottom: 48 };

export function toMap(camera: Camera, { x, y }: Point): Point {
  return { x: camera.x + x / camera.scale, y: camera.y + y / camera.scale };
}

export function toCanvas(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) * camera.scale, y: (y - camera.y) * camera.scale };
}

export function fitted(map: Size, canvas: Size): Camera {
  const [width, height] = [canvas.width - MARGIN.left - MARGIN.right, canvas.height - MARGIN.top - MARGIN.bottom];
  const scale = Math.max(SMALLEST_CELL, Math.min(LARGEST_FITTED_CELL, width / map.width, height / map.height));
  return {
    scale,
    x: map.width / 2 - (MARGIN.left + width / 2) / scale,
    y: map.height / 2 - (MARGIN.top + height / 2) / scale,
  };
}

export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, x: camera.x - by.x / camera.scale, y: camera.y - by.y / camera.scale };
}

/** The point under the pointer stays under it. */
export function zoomed(camera: Camera, factor: number, about: Point): Camera {
  const scale = Math.min(LARGEST_CELL, Math.max(SMALLEST_CELL, camera.scale * factor));
  const fixed = toMap(camera, about);
  return { scale, x: fixed.x - about.x / scale, y: fixed.y - about.y / scale };
}

/** Pans as little as it takes to bring a cell into view. */
export function showing(camera: Camera, centre: Point, canvas: Size): Camera {
  const { x, y } = toCanvas(camera, { x: centre.x - 0.5, y: centre.y - 0.5 });
  const shift = (at: number, low: number, high: number): number =>
    Math.max(low - at, Math.min(0, high - camera.scale - at));
  return panned(camera, {
    x: shift(x, MARGIN.left, canvas.width - MARGIN.right),
    y: shift(y, MARGIN.top, canvas.height - MARGIN.bottom),
  });
}
