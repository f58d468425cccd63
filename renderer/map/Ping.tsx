import './ping.css';
import type { ReactElement } from 'react';
import type { Point } from '#shared/grid/cell.ts';
import { type Camera, toCanvas } from '../painter/camera.ts';

/** Rings that draw the eye to a point of the map, and fade. Give it a new key to play it again. */
export function Ping({ at, camera }: { at: Point; camera: Camera }): ReactElement {
  const { x, y } = toCanvas(camera, at);
  return <span className="ping" style={{ left: x, top: y, width: Math.max(70, 2 * camera.scale) }} />;
}
