// The map as the party knows it. One finger pans, two zoom, and a tap asks what their survivor would do there.

import { type PointerEvent, type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { PhoneState } from '#shared/api/phones.ts';
import type { Point } from '#shared/grid/cell.ts';
import { isInside, parseCell } from '#shared/grid/cell.ts';
import type { PublicMap } from '#shared/views/players-view.ts';
import type { Camera } from '../painter/camera.ts';
import { panned, toMap, zoomed } from '../painter/camera.ts';
import type { Scene } from '../painter/frame.ts';
import { DARK_THEME } from '../painter/picture.ts';
import { useKnownScene, usePaintedCanvas } from '../player/painting.ts';
import { usePhone } from '../socket/socket.ts';
import { consider, useChoosing } from './choosing.ts';
import { Pips, useOwnSheet } from './SheetTab.tsx';

const CELL = 46;
/** In pixels. A finger that moves further is no tap. */
const SLIP = 8;
const REACH_COLOURS = ['#8cc8f240', '#6f9cc41c'];

function Board({ map, table }: { map: PublicMap; table: NonNullable<PhoneState['table']> }): ReactElement {
  const [who, ruleSets, reach] = [
    usePhone((state) => state.who),
    usePhone((state) => state.ruleSets),
    usePhone((state) => state.options?.reach),
  ];
  const preview = useChoosing((state) => state.preview);
  const bare = useKnownScene(map, table, ruleSets ?? []);
  const { grid } = bare.landscape;
  const scene = useMemo(
    (): Scene => ({
      ...{ ...bare, selected: who },
      tints: reach?.map(({ cell, band }) => ({ cell, colour: REACH_COLOURS[band] ?? '' })),
      trace: preview?.trace && { cells: preview.trace, allowed: !preview.refusal },
    }),
    [bare, who, reach, preview],
  );
  const { canvas, setCanvas, painter, size } = usePaintedCanvas();
  const [moved, setMoved] = useState<Camera>();
  const own = grid.centreOf(parseCell(map.tokens.find(({ name }) => name === who)?.at ?? '') ?? { x: 0, y: 0 });
  const camera = moved ?? { scale: CELL, x: own.x - innerWidth / 2 / CELL, y: own.y - (0.4 * innerHeight) / CELL };
  useLayoutEffect(() =>
    painter?.paint(scene, { ...size, camera, density: Math.min(2, devicePixelRatio), theme: DARK_THEME }),
  );

  const fingers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX - (canvas?.getBoundingClientRect().left ?? 0),
    y: clientY - (canvas?.getBoundingClientRect().top ?? 0),
  });
  function move(event: PointerEvent): void {
    const [from, to] = [fingers.current.get(event.pointerId), pointOf(event)];
    if (!from) return;
    const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
    const span = (point: Point, end: Point): number => Math.hypot(point.x - end.x, point.y - end.y);
    fingers.current.set(event.pointerId, to);
    travelled.current += other ? SLIP : span(from, to);
    if (travelled.current >= SLIP)
      setMoved((now = camera) =>
        other
          ? zoomed(now, span(to, other) / Math.max(1, span(from, other)), other)
          : panned(now, { x: to.x - from.x, y: to.y - from.y }),
      );
  }
  function lift(event: PointerEvent): void {
    const cell = grid.cellAt(toMap(camera, pointOf(event)));
    if (fingers.current.delete(event.pointerId) && travelled.current < SLIP && isInside(bare.landscape, cell))
      void consider({ x: cell.x, y: cell.y });
  }
  return (
    <>
      <canvas
        ref={setCanvas}
        role="img"
        aria-label={`Map of ${map.name}`}
        data-camera={JSON.stringify(camera)}
        onPointerDown={(event) => {
          if (fingers.current.size === 0) travelled.current = 0;
          fingers.current.set(event.pointerId, pointOf(event));
        }}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerLeave={({ pointerId }) => fingers.current.delete(pointerId)}
      />
      <button type="button" className="over row" aria-label="Find my survivor" onClick={() => setMoved(undefined)}>
        <b className="grow clip">{map.name}</b>
        <Pips points={useOwnSheet()?.points ?? null} />
      </button>
    </>
  );
}

export function MapTab(): ReactElement {
  const [map, table] = [usePhone((state) => state.map), usePhone((state) => state.table)];
  return map && table ? (
    <main className="own-map">
      <Board key={map.name} map={map} table={table} />
    </main>
  ) : (
    <main>
      <p className="muted">You are on no map.</p>
    </main>
  );
}
