// The bar above the map, with the chosen tool's settings.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { FOG, FOG_BRUSHES } from '#shared/commands/maps.ts';
import { DARK, DARKNESS } from '#shared/commands/scenery.ts';
import type { GameMap, MapPicture } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { RecordInput } from '../forms/RecordInputs.tsx';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { chooseTool, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { optionsOf, Segments, TextInput } from '../ui/inputs.tsx';
import { DrawOptions } from './DrawOptions.tsx';
import { Palette } from './Palette.tsx';
import { PropOptions } from './PropOptions.tsx';
import { KindredTools } from './ToolBox.tsx';
import { TOOLS } from './tools/index.ts';
import { alignment } from './tools/measuring.ts';
import { zoneEffect } from './tools/painting.ts';
import { copyRegion, eraseRegion, startPasting } from './tools/regions.ts';

const OPENINGS = ['door', 'open', 'locked', 'secret', 'window'] as const;

function Choose<T extends string | number>({
  label,
  value,
  among,
  onChange,
}: {
  label: string;
  value: T;
  among: readonly T[];
  onChange(value: T): void;
}): ReactElement {
  return (
    <Segments
      bare
      label={label}
      value={String(value)}
      options={optionsOf(among.map(String), capitalised)}
      onChange={(text) => onChange(among.find((one) => String(one) === text) ?? value)}
    />
  );
}

/** A number that is sent when the GM has finished typing it. */
function Figure({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange(text: string): void;
}): ReactElement {
  const [draft, setDraft] = useState<string>();
  const settle = (): void => {
    if (draft !== undefined && draft !== String(value)) onChange(draft);
    setDraft(undefined);
  };
  return (
    <TextInput
      bare
      label={label}
      value={draft ?? String(value)}
      onChange={setDraft}
      onBlur={settle}
      onKeyDown={({ key }) => key === 'Enter' && settle()}
      inputMode="decimal"
    />
  );
}

function FogOptions({ map }: { map: GameMap }): ReactElement {
  const fogBrush = useView((view) => view.fogBrush);
  const state = map.fog ? 'on' : 'off';
  return (
    <>
      <b>Fog</b>
      <Choose
        label="Fog"
        value={state}
        among={['on', 'off']}
        onChange={(next) => next !== state && send(commandFor(FOG, { state: next }))}
      />
      <span className="muted" title="How many cells the party sees. 0 is no limit.">
        Sight
      </span>
      <Figure
        label="Sight in cells, or 0 for no limit"
        value={map.sight}
        onChange={(sight) => send(commandFor(FOG, { state, sight }))}
      />
      <Choose
        label="Fog brush"
        value={fogBrush}
        among={FOG_BRUSHES}
        onChange={(brush) => useView.setState({ fogBrush: brush })}
      />
    </>
  );
}

function LightOptions({ map: { dark = 'off' } }: { map: Pick<GameMap, 'dark'> | { dark: 'off' } }): ReactElement {
  const radius = useView((view) => view.lampRadius);
  return (
    <>
      <b>Dark</b>
      <Choose
        label="Dark"
        value={dark}
        among={DARKNESS}
        onChange={(state) => state !== dark && send(commandFor(DARK, { state }))}
      />
      <span className="muted">Lamp</span>
      <Choose
        label="Cells that a lamp lights"
        value={radius}
        among={[2, 3, 5, 8, 12]}
        onChange={(lampRadius) => useView.setState({ lampRadius })}
      />
    </>
  );
}

function AlignOptions({ picture }: { picture: MapPicture }): ReactElement {
  const alignCells = useView((view) => view.alignCells);
  const nudge = (x: number, y: number): Promise<boolean> =>
    send(alignment(picture, picture.scale, { x: x / picture.scale, y: y / picture.scale }));
  const resize = (cell: string): Promise<boolean> => {
    const { args, ...command } = alignment(picture, picture.scale, { x: 0, y: 0 });
    return send({ ...command, args: { ...args, cell } });
  };
  return (
    <>
      <span className="muted">Drag a box across</span>
      <Choose
        label="Cells across the box"
        value={alignCells}
        among={[1, 3, 5, 10]}
        onChange={(cells) => useView.setState({ alignCells: cells })}
      />
      <span className="muted">cells, or</span>
      <Figure label="Pixels to a cell" value={picture.scale} onChange={resize} />
      <span className="row palette">
        px
        <IconButton icon={ArrowLeft} label="Nudge the grid left" onPress={() => nudge(-1, 0)} />
        <IconButton icon={ArrowRight} label="Nudge the grid right" onPress={() => nudge(1, 0)} />
        <IconButton icon={ArrowUp} label="Nudge the grid up" onPress={() => nudge(0, -1)} />
        <IconButton icon={ArrowDown} label="Nudge the grid down" onPress={() => nudge(0, 1)} />
      </span>
      <Button look="primary" onPress={() => chooseTool('select')}>
        Done
      </Button>
    </>
  );
}

function ZoneOptions(): ReactElement {
  const { zone, zoneBrush } = useView();
  const effect = useCampaign(({ records }) => zoneEffect(records, zone));
  return (
    <>
      <span className="zone-picker">
        <RecordInput
          bare
          kind="effect"
          label="Zone"
          placeholder="An effect…"
          value={effect}
          onChange={(name) => useView.setState({ zone: name })}
        />
      </span>
      <Button
        look="small"
        icon={Plus}
        onPress={() =>
          openDialog({ kind: 'effect', look: 'smoke', afterwards: (name) => useView.setState({ zone: name }) })
        }
      >
        New
      </Button>
      <Choose
        label="Zone brush"
        value={zoneBrush}
        among={['paint', 'lift'] as const}
        onChange={(brush) => useView.setState({ zoneBrush: brush })}
      />
    </>
  );
}

export function ToolOptions(): ReactElement {
  const name = useView((view) => view.tool);
  const brushSize = useView((view) => view.brushSize);
  const opening = useView((view) => view.opening);
  const hasRegion = useView((view) => view.region !== null);
  const hasCopy = useView((view) => view.copied !== null);
  const map = useCampaign(currentMapOf);
  const { hint, usesTerrain, usesSize } = TOOLS[name];
  return (
    <div className="card tool-options">
      <KindredTools tool={name} />
      {hint && <span className="muted">{hint}</span>}
      {usesTerrain && <Palette />}
      {name === 'door' && (
        <Choose
          label="Kind"
          value={opening}
          among={OPENINGS}
          onChange={(kind) => useView.setState({ opening: kind })}
        />
      )}
      {name === 'zone' && <ZoneOptions />}
      {name === 'draw' && <DrawOptions />}
      {name === 'prop' && <PropOptions />}
      {name === 'light' && map && <LightOptions map={map} />}
      {name === 'fog' && map && <FogOptions map={map} />}
      {name === 'align' &&
        (map?.picture ? (
          <AlignOptions picture={map.picture} />
        ) : (
          <span className="muted">This map has no picture</span>
        ))}
      {name === 'area' && (
        <>
          <Button look="small" isDisabled={!hasRegion} onPress={copyRegion}>
            Copy
          </Button>
          <Button look="small" isDisabled={!hasCopy} onPress={startPasting}>
            Paste
          </Button>
          <Button look="small" isDisabled={!hasRegion} onPress={eraseRegion}>
            Clear
          </Button>
        </>
      )}
      {usesSize && (
        <Choose
          label="Brush size"
          value={brushSize}
          among={[1, 2, 3, 5]}
          onChange={(size) => useView.setState({ brushSize: size })}
        />
      )}
    </div>
  );
}
