import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Broadcast } from '#shared/api/player-screen.ts';
import type { Told } from '#shared/views/moments.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import { Ping } from '../map/Ping.tsx';
import { Playback, prefersStillness } from '../moments/Playback.ts';
import type { Camera } from '../painter/camera.ts';
import { toCanvas } from '../painter/camera.ts';
import { DARK_THEME } from '../painter/picture.ts';
import { cameraFor } from './framing.ts';
import { useKnownScene, usePaintedCanvas } from './painting.ts';

const THEME = { ...DARK_THEME, backdrop: '#050608' };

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
  const { canvas, setCanvas, painter, size } = usePaintedCanvas();
  const [playback] = useState(() => new Playback());
  const { ruleSets, tokens, ruler } = broadcast;
  // The party's cards would cover a credit that was painted.
  const uncredited = useMemo(() => ({ ...map, credit: undefined }), [map]);
  const known = useKnownScene(uncredited, view, ruleSets, tokens);
  const scene = useMemo(() => ({ ...known, sketch: ruler && { ruler } }), [known, ruler]);
  const camera = cameraFor(broadcast, view, map, scene.landscape, size);
  const shown = useRef({ camera, size, name: map.name });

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
      {map.credit && <small className="map-credit">{map.credit}</small>}
      {broadcast.ping && (
        <Ping key={broadcast.ping.count} at={scene.landscape.grid.centreOf(broadcast.ping)} camera={camera} />
      )}
    </>
  );
}
