import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { GameMap } from '#shared/model/records.ts';
import type { Preview } from '#shared/views/actions.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { box } from '../painter/brushwork.ts';
import { toMap } from '../painter/camera.ts';
import type { Frame } from '../painter/frame.ts';
import { drawScene } from '../painter/scene.ts';
import { TerrainPictures } from '../painter/terrain.ts';
import { useDialogs } from '../state/dialogs.ts';
import { noteLook, useScreen } from '../state/screen.ts';
import { useAsked } from '../state/useAsked.ts';
import { useView } from '../state/view.ts';
import { CellMenu } from './CellMenu.tsx';
import { HoverCard } from './HoverCard.tsx';
import type { MapInput } from './MapInput.ts';
import { Ping } from './Ping.tsx';
import { aimedCommand, clickActs, NOT_POINTING, usePointing } from './pointing.ts';
import { usePlayersScene } from './usePlayersScene.ts';
import { useScene } from './useScene.ts';

/** What a click would do now. */
function usePreview(map: GameMap): Preview | undefined {
  const { selected, aiming, placing, tool, leftBehind: without } = useView();
  const { cursor, free, menuAt, door } = usePointing();
  const cell = tool === 'select' && !placing && !menuAt ? cursor : null;
  const atDoor = useAsked('pointAtDoor', cell && door && !aiming ? { door, who: selected } : undefined);
  const acts = cell && !door && selected && !aiming && clickActs(selected, cell, free);
  const pointed = useAsked(
    'point',
    acts ? { who: selected, place: { map: map.id, x: cell.x, y: cell.y }, without } : undefined,
  );
  const aimed = useAsked('preview', cell && aiming ? aimedCommand(aiming, cell) : undefined);
  const { value, fresh } = aiming ? aimed : door ? atDoor : pointed;
  return (fresh && value) || undefined;
}

/** The style sheet gives the canvas these colours, so that the painter follows the theme. */
function themeOf(canvas: HTMLElement): Frame['theme'] {
  const { backgroundColor: backdrop, color: text, caretColor: accent } = getComputedStyle(canvas);
  return { backdrop, text, accent };
}

/** Draws again when the canvas is resized, the theme changes or a font arrives. */
function useSurface(canvas: HTMLCanvasElement | null, input: MapInput): void {
  const [, setRevision] = useState(0);
  useLayoutEffect(() => {
    if (!canvas) return;
    const refresh = (): void => {
      input.size = { width: canvas.clientWidth, height: canvas.clientHeight };
      setRevision((revision) => revision + 1);
    };
    const listening = new AbortController();
    const { signal } = listening;
    const observer = new ResizeObserver(refresh);
    observer.observe(canvas, { box: 'device-pixel-content-box' });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refresh, { signal });
    document.fonts.addEventListener('loadingdone', refresh, { signal });
    canvas.addEventListener('wheel', (event) => input.wheel(event), { passive: false, signal });
    refresh();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [canvas, input]);
}

function useShortcuts(canvas: HTMLCanvasElement | null, input: MapInput): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Shift') usePointing.setState({ free: event.type === 'keydown' });
      const isElsewhere =
        event.target instanceof Element &&
        event.target.closest('input, textarea, [role=dialog], [role=menu], [role=listbox]');
      // Many keyboards type [ and ] with AltGr or Option, but Alt with a letter opens a menu.
      const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (/^[a-z]$/i.test(event.key) && (event.altKey || (isChord && event.shiftKey))) return;
      if (event.type !== 'keydown' || isElsewhere || useDialogs.getState().open) return;
      if (!(isChord ? input.chord(event.key) : input.shortcut(event.key))) return;
      event.preventDefault();
      canvas?.focus();
    };
    const listening = new AbortController();
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, onKey, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      usePointing.setState(NOT_POINTING);
    };
  }, [canvas, input]);
}

export function MapCanvas({
  map,
  input,
  sheet,
}: {
  map: GameMap;
  input: MapInput;
  sheet: Sheet | undefined;
}): ReactElement {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const pictures = useRef(new TerrainPictures());
  const preview = usePreview(map);
  const { aiming, tool, asPlayers } = useView();
  const own = useScene(map, sheet, preview);
  const players = usePlayersScene(asPlayers);
  const isShown = !asPlayers || players.name === map.name;
  const scene = asPlayers ? players.scene : own;
  const { camera, size } = input;
  useSurface(canvas, input);
  useShortcuts(canvas, input);
  const pinged = useScreen((state) => state.ping);
  const { x, y } = toMap(camera, { x: size.width / 2, y: size.height / 2 });
  const across = size.width / camera.scale;
  useEffect(() => {
    if (across > 0) noteLook({ map: map.id, x, y, across });
  }, [map.id, x, y, across]);
  useEffect(() => () => useScreen.setState({ ping: null }), []);

  useLayoutEffect(() => {
    const pen = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !pen || size.width === 0) return;
    const density = window.devicePixelRatio;
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (scene && isShown) drawScene(pen, scene, { ...size, camera, density, theme: themeOf(canvas) }, pictures.current);
    else box(pen, themeOf(canvas).backdrop, 0, 0, width, height);
  });

  // An action chosen in the panel is finished on the map, so the keyboard goes there, to its first choice.
  useEffect(() => {
    if (!aiming) return;
    canvas?.focus();
    const cursor = aiming.choices.find(({ cell, refusal }) => cell && !refusal)?.cell;
    if (cursor) usePointing.setState({ cursor, door: null });
  }, [aiming, canvas]);

  return (
    <>
      <canvas
        ref={setCanvas}
        className={aiming || tool !== 'select' ? 'aiming' : undefined}
        tabIndex={0}
        aria-label={`Map of ${map.name}. Arrow keys move the cursor, and Enter clicks.`}
        data-camera={JSON.stringify(camera)}
        data-grid={input.grid.kind}
        onPointerDown={(event) => input.pointerDown(event)}
        onPointerMove={(event) => input.pointerMove(event)}
        onPointerUp={(event) => input.pointerUp(event)}
        onPointerCancel={() => input.cancel()}
        onPointerLeave={() => input.leave()}
        onContextMenu={() => usePointing.setState(({ cursor }) => ({ menuAt: cursor }))}
        onKeyDown={(event) => input.keyDown(event)}
      />
      {!asPlayers && <HoverCard scene={own} preview={preview} camera={camera} size={size} />}
      {asPlayers && (
        <p className="card map-note" role="status">
          {isShown || !players.isKnown
            ? 'This is all that the players see.'
            : `Nobody of the party is here, so the players see ${players.name ?? 'no map'}.`}
        </p>
      )}
      {!asPlayers && own.heat && <p className="card map-note">{own.heat.legend}</p>}
      {pinged && <Ping key={pinged.count} at={input.grid.centreOf(pinged)} camera={camera} />}
      <CellMenu camera={camera} sheet={sheet} />
    </>
  );
}
