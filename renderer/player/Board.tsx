import { replaceEqualDeep } from '@tanstack/react-query';
import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Broadcast } from '#shared/api/player-screen.ts';
import type { Size } from '#shared/grid/cell.ts';
import type { Told } from '#shared/views/moments.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import { Ping } from '../map/Ping.tsx';
import { Playback, prefersStillness } from '../moments/Playback.ts';
import type { Camera } from '../painter/camera.ts';
import { toCanvas } from '../painter/camera.ts';
import type { Scene } from '../painter/frame.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { Painter } from '../painter/Painter.ts';
import { DARK_THEME } from '../painter/picture.ts';
import { playersScene } from '../painter/players-scene.ts';
import { cameraFor } from './framing.ts';

const THEME = { ...DARK_THEME, backdrop: '#050608' };

/** The ground stays the same object while only figures change, so that it is not painted again. */
function useScene(map: PublicMap, view: PlayersView, { ruleSets, tokens, ruler }: Broadcast): Scene {
  const bare = useRef(map);
  bare.current = replaceEqualDeep(bare.current, {
    ...map,
    tokens: [],
    piles: [],
    marks: [],
    lights: null,
    dark: undefined,
  });
  const still = bare.current;
  const { landscape, walls, zones } = useMemo(() => playersScene(still, ruleSets), [still, ruleSets]);
  const scene = useMemo(() => {
    const shown = map.tokens.filter(({ side }) => tokens === 'all' || (tokens === 'others' && side !== 'player'));
    return { ...playersScene({ ...map, tokens: shown }, ruleSets, view), landscape, walls, zones };
  }, [map, view, ruleSets, tokens, landscape, walls, zones]);
  const images = useImages(imagesOf(scene));
  return useMemo(() => ({ ...scene, images, sketch: ruler && { ruler } }), [scene, images, ruler]);
}

/** The picture is painted once where it is going, and slid there from where it was. */
function glide(canvas: HTMLElement, from: Camera, to: Camera): void {
  const { x, y } = toCanvas(from, to);
  const transform = `translate(${x}px, ${y}px) scale(${from.scale / to.scale})`;
  if (!prefersStillness())
    canvas.animate([{ transform }, { transform: 'none' }], { duration: 450, easing: 'ease-in-out' });
}

interface Props {
  map: PublicMap;
  view: PlayersView;
  broadcast: Broadcast;
  /** Those of the latest step. */
  events: readonly Told[];
}

export function Board({ map, view, broadcast, events }: Props): ReactElement {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [playback] = useState(() => new Playback());
  const painter = useMemo(() => canvas && new Painter(canvas), [canvas]);
  const scene = useScene(map, view, broadcast);
  const camera = cameraFor(broadcast, view, map, scene.landscape, size);
  const shown = useRef({ camera, size, name: map.name });

  useLayoutEffect(() => {
    if (!canvas) return;
    const measure = (): void => {
      painter?.forget();
      setSize({ width: canvas.clientWidth, height: canvas.clientHeight });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, [canvas, painter]);

  useLayoutEffect(() => {
    const was = shown.current;
    shown.current = { camera, size, name: map.name };
    const hasMoved =
      was.size === size && was.name === map.name && JSON.stringify(was.camera) !== JSON.stringify(camera);
    if (canvas && hasMoved && broadcast.framing === 'action') glide(canvas, was.camera, camera);
    let frame = 0;
    const paint = (): void => {
      const now = playback.sceneFor(scene, map.name, events, performance.now());
      painter?.paint(now, { ...size, camera, density: window.devicePixelRatio, theme: THEME });
      if (playback.isPlaying) frame = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(frame);
  });

  return (
    <>
      <canvas ref={setCanvas} role="img" aria-label={`Map of ${map.name}`} data-camera={JSON.stringify(camera)} />
      {broadcast.ping && (
        <Ping key={broadcast.ping.count} at={scene.landscape.grid.centreOf(broadcast.ping)} camera={camera} />
      )}
    </>
  );
}
