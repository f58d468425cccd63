// The preview of a real town. The frame stays in the middle, and the town is dragged under it.

import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Point } from '#shared/grid/cell.ts';
import { WAYS } from '#shared/grid/plots.ts';
import { isAmong } from '#shared/grid/walls.ts';
import type { TownFrame } from '#shared/model/town-frame.ts';
import { OSM_CREDIT } from '#shared/model/towns.ts';
import type { TownSketch } from '#shared/views/imports.ts';
import { box, GOLD, lines } from '../../painter/brushwork.ts';
import { toCanvas, toMap } from '../../painter/camera.ts';
import { drawCredit } from '../../painter/terrain/real/credit.ts';
import { drawBadge } from '../../painter/terrain/real/names.ts';
import { drawTownShapes } from '../../painter/terrain/real/shapes.ts';
import { lookOf } from '../../painter/terrain/terrain.ts';
import { onMap } from '../../painter/viewport.ts';

/** The frame takes this much of the preview. */
const FILLED = 0.86;
const ARROWS: Record<string, Point> = { ArrowUp: WAYS[0], ArrowRight: WAYS[1], ArrowDown: WAYS[2], ArrowLeft: WAYS[3] };

function metresToAPixel({ clientWidth, clientHeight }: HTMLElement, { width, height, metres }: TownFrame): number {
  return (metres * Math.max(width / clientWidth, height / clientHeight)) / FILLED;
}

function paint(canvas: HTMLCanvasElement, { shapes, landmarks }: TownSketch, frame: TownFrame): void {
  const [{ clientWidth: width, clientHeight: height }, pixel] = [canvas, metresToAPixel(canvas, frame)];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  box(pen, lookOf('open').colour, 0, 0, width, height);
  const camera = { scale: 1 / pixel, x: frame.x - (width * pixel) / 2, y: frame.y - (height * pixel) / 2 };
  const far = toMap(camera, { x: width, y: height });
  const inView = shapes.filter((shape) => shape.lines.some((line) => isAmong(line, camera, far)));
  onMap(pen, camera, () => drawTownShapes(pen, inView, { pixel }));
  for (const {
    kind,
    point: [x, y],
  } of landmarks)
    drawBadge(pen, { ...toCanvas(camera, { x, y }), kind, radius: 3.5 });
  const side = frame.metres / pixel;
  const [across, down] = [frame.width * side, frame.height * side];
  const [left, top] = [(width - across) / 2, (height - down) / 2];
  const steps = (count: number): number[] => Array.from({ length: count }, (_, step) => step * side);
  lines(
    pen,
    '#00000030',
    1,
    steps(frame.width).map((x) => [left + x, top, left + x, top + down]),
    steps(frame.height).map((y) => [left, top + y, left + across, top + y]),
  );
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.rect(left, top, across, down);
  pen.fillStyle = '#0e1012a0';
  pen.fill('evenodd');
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 2 }).strokeRect(left, top, across, down);
  drawCredit(pen, OSM_CREDIT, { x: 0, y: height });
}

interface Props {
  sketch: TownSketch;
  frame: TownFrame;
  onMove(middle: Point): void;
}

export function TownFramer({ sketch, frame, onMove }: Props): ReactElement {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  /** Where the frame's middle would be, were the pointer at the window's corner. */
  const anchor = useRef<Point>(undefined);
  useEffect(() => {
    const request = requestAnimationFrame(() => canvas && paint(canvas, sketch, frame));
    return () => cancelAnimationFrame(request);
  }, [canvas, sketch, frame]);

  function drag({ currentTarget, clientX, clientY, pointerId, type }: PointerEvent<HTMLElement>): void {
    const pixel = metresToAPixel(currentTarget, frame);
    if (type === 'pointerdown') {
      currentTarget.setPointerCapture(pointerId);
      anchor.current = { x: frame.x + clientX * pixel, y: frame.y + clientY * pixel };
    } else if (anchor.current && currentTarget.hasPointerCapture(pointerId))
      onMove({ x: anchor.current.x - clientX * pixel, y: anchor.current.y - clientY * pixel });
  }

  function nudge(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    onMove({ x: frame.x + way.x * frame.metres, y: frame.y + way.y * frame.metres });
  }

  return (
    <canvas
      ref={setCanvas}
      className="map-preview town-framer"
      role="img"
      aria-label="The town under its frame. The arrow keys move the frame."
      tabIndex={0}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
