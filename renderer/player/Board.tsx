import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Broadcast } from '#shared/api/player-screen.ts';
import type { Size } from '#shared/grid/cell.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import { Ping } from '../map/Ping.tsx';
import type { Camera } from '../painter/camera.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { DARK_THEME } from '../painter/picture.ts';
import { playersScene } from '../painter/players-scene.ts';
import { drawScene } from '../painter/scene.ts';
import { TerrainPictures } from '../painter/terrain-pictures.ts';

/** Room for the coordinates. */
const MARGIN = 64;

function cameraFor({ framing, outlook, trueSize, inch }: Broadcast, extent: Size, { width, height }: Size): Camera {
  const look = framing === 'whole' ? null : outlook;
  const whole = Math.min(120, (width - MARGIN) / extent.width, (height - MARGIN) / extent.height);
  const scale = Math.max(1, trueSize ? inch : look ? width / look.across : whole);
  const { x, y } = look ?? { x: extent.width / 2, y: extent.height / 2 };
  return { scale, x: x - width / 2 / scale, y: y - height / 2 / scale };
}

export function Board({
  map,
  view,
  broadcast,
}: {
  map: PublicMap;
  view: PlayersView;
  broadcast: Broadcast;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pictures = useRef(new TerrainPictures());
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const scene = useMemo(() => playersScene(map, broadcast.ruleSets, view), [map, broadcast.ruleSets, view]);
  const images = useImages(imagesOf(scene));
  const { grid } = scene.landscape;
  const camera = cameraFor(broadcast, grid.extentOf(scene.landscape), size);

  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: canvas.current?.clientWidth ?? 0, height: canvas.current?.clientHeight ?? 0 });
    const observer = new ResizeObserver(measure);
    if (canvas.current) observer.observe(canvas.current);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { alpha: false });
    if (!pen || size.width === 0) return;
    const density = window.devicePixelRatio;
    Object.assign(pen.canvas, { width: Math.round(size.width * density), height: Math.round(size.height * density) });
    drawScene(pen, { ...scene, images }, { ...size, camera, density, theme: DARK_THEME }, pictures.current);
  });

  return (
    <>
      <canvas ref={canvas} role="img" aria-label={`Map of ${map.name}`} data-camera={JSON.stringify(camera)} />
      {broadcast.ping && <Ping key={broadcast.ping.count} at={grid.centreOf(broadcast.ping)} camera={camera} />}
    </>
  );
}
