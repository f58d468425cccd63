import { type ReactElement, useEffect, useLayoutEffect, useReducer, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { GameMap } from '#shared/model/records.ts';
import type { Preview } from '#shared/views/actions.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { Banner } from '../moments/Banner.tsx';
import { toMap } from '../painter/camera.ts';
import { useCampaign } from '../state/campaign.ts';
import { oneOff, withModifier } from '../state/commands.ts';
import { useDialogs } from '../state/dialogs.ts';
import { noteLook, useScreen } from '../state/screen.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { CellMenu } from './CellMenu.tsx';
import { DropZones } from './DropZones.tsx';
import { HoverCard } from './HoverCard.tsx';
import type { MapInput } from './MapInput.ts';
import type { Shown } from './MapSurface.ts';
import { MapSurface } from './MapSurface.ts';
import { Ping } from './Ping.tsx';
import { aimedCommand, clickActs, NOT_POINTING, usePointing } from './tools/pointing.ts';
import { usePlayersScene } from './usePlayersScene.ts';

/** What a click would do now. */
function usePreview(map: GameMap): Preview | undefined {
  const [selected, aiming, placing, tool, without] = useView(
    useShallow((view) => [view.selected, view.aiming, view.placing, view.tool, view.leftBehind] as const),
  );
  const [cursor, free, menuAt, door] = usePointing(
    useShallow((now) => [now.cursor, now.free, now.menuAt, now.door] as const),
  );
  const modifier = useView((view) => view.modifier);
  const cell = tool === 'select' && !placing && !menuAt ? cursor : null;
  const atDoor = useRequest('pointAtDoor', cell && door && !aiming ? { door, who: selected } : undefined);
  const acts = useCampaign(() => Boolean(cell && !door && selected && !aiming && clickActs(selected, cell, free)));
  const pointed = useRequest(
    'point',
    acts && cell && selected
      ? { who: selected, place: { map: map.id, x: cell.x, y: cell.y }, without, mod: oneOff(modifier) }
      : undefined,
  );
  const command = cell && aiming ? aimedCommand(aiming, cell) : undefined;
  const aimed = useRequest('preview', command && withModifier(command, modifier));
  const { value, fresh } = aiming ? aimed : door ? atDoor : pointed;
  // A card whose modifier has just been changed stays up, under the pointer, until its new odds come.
  const shownFor = useRef(cell);
  if (fresh) shownFor.current = cell;
  return (shownFor.current === cell && value) || undefined;
}

/** The component is drawn again when the canvas is resized, since that can move the camera. */
function useSurface(canvas: HTMLCanvasElement | null, input: MapInput, { sheet, preview, heat, instead }: Shown): void {
  const [surface, setSurface] = useState<MapSurface>();
  const [, noteResize] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    if (!canvas) return;
    const made = new MapSurface(canvas, input, noteResize);
    setSurface(made);
    return () => made.dispose();
  }, [canvas, input]);
  useLayoutEffect(() => surface?.show({ sheet, preview, heat, instead }), [surface, sheet, preview, heat, instead]);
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

  const preview = usePreview(map);
  const [aiming, tool, asPlayers, showsHeat, who, without] = useView(
    useShallow(
      (view) =>
        [view.aiming, view.tool, view.asPlayers, view.showsHeat, view.selected, view.leftBehind, view.cameras] as const,
    ),
  );
  const heat = useRequest('heat', showsHeat ? { map: map.id, who, without } : undefined).value ?? undefined;
  const players = usePlayersScene(asPlayers);
  const isShown = !asPlayers || players.name === map.name;

  const { camera, size } = input;
  useSurface(canvas, input, {
    sheet,
    preview,
    heat,
    instead: asPlayers ? (isShown && players.scene) || null : undefined,
  });
  useShortcuts(canvas, input);
  const pinged = useScreen((state) => state.ping);
  const { x, y } = toMap(camera, { x: size.width / 2, y: size.height / 2 });
  const across = size.width / camera.scale;
  useEffect(() => {
    if (across > 0) noteLook({ map: map.id, x, y, across });
  }, [map.id, x, y, across]);
  useEffect(() => () => useScreen.setState({ ping: null }), []);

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
        onPointerLeave={({ relatedTarget }) =>
          (relatedTarget instanceof Element && relatedTarget.closest('.hover-card')) || input.leave()
        }
        onContextMenu={() => usePointing.setState(({ cursor }) => ({ menuAt: cursor }))}
        onKeyDown={(event) => input.keyDown(event)}
      />
      {!asPlayers && <HoverCard map={map} preview={preview} camera={camera} size={size} />}
      {asPlayers && (
        <p className="card map-note" role="status">
          {isShown || !players.isKnown
            ? 'This is all that the players see.'
            : `Nobody of the party is here, so the players see ${players.name ?? 'no map'}.`}
        </p>
      )}
      {!asPlayers && heat && <p className="card map-note">{heat.legend}</p>}
      {pinged && <Ping key={pinged.count} at={input.grid.centreOf(pinged)} camera={camera} />}
      <Banner />
      <DropZones />
      <CellMenu camera={camera} sheet={sheet} />
    </>
  );
}
