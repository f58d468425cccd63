import { memo } from 'react';
import { FightBar } from '../table/FightBar.tsx';
import { MapEffects } from './MapEffects.tsx';
import { ViewerSwitch, ZoomBar } from './ViewControls.tsx';
import './map.css';
import { Map as MapIcon, MapPin } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { GameMap } from '#shared/model/records.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { countOf } from '#shared/words.ts';
import { Prompts } from '../party/Prompts.tsx';
import { currentMapOf, useCampaign, useRoster } from '../state/campaign.ts';
import { chooseTool, startPlacing, useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { MapCanvas } from './MapCanvas.tsx';
import { MapInput } from './MapInput.ts';
import { MapTabs, NEW_MAPS } from './MapTabs.tsx';
import { ToolBox } from './ToolBox.tsx';
import { ToolOptions } from './ToolOptions.tsx';

/** Says what the next click will do; else what is waiting for the GM; else offers to place those who are on no map. */
const Prompt = memo(function Prompt(): ReactElement | null {
  const roster = useRoster();
  const aiming = useView((view) => view.aiming);
  const placing = useView((view) => view.placing);
  const tool = useView((view) => view.tool);
  const hasPrompts = useCampaign((state) => state.sceneStatus.prompts.length > 0);
  const placed = roster.find(({ id }) => id === placing);
  const waiting = roster.filter(({ at, life }) => !at && life !== 'dead');
  const [first] = waiting;
  if (tool !== 'select') return <ToolOptions />;
  if (aiming || placed) {
    return (
      <div className="card prompt" role="status">
        <span className="clip">
          {placed ? (
            <>
              Click a cell for <b>{placed.name}</b>
            </>
          ) : (
            <>
              <b>{aiming?.label}</b>: click a highlighted cell
            </>
          )}
        </span>
        <Button look="small" onPress={() => chooseTool('select')}>
          {placed ? 'Stop' : 'Cancel'} <kbd>Esc</kbd>
        </Button>
      </div>
    );
  }
  if (hasPrompts || !first) return <Prompts most={2} />;
  return (
    <div className="card prompt">
      <span className="clip muted">
        {waiting.length === 1 ? `${first.name} is` : `${countOf(waiting.length, 'character')} are`} on no map
      </span>
      <Button look="small" icon={MapPin} onPress={() => startPlacing(first.id)}>
        Place
      </Button>
    </div>
  );
});

function Stage({ map, sheet }: { map: GameMap; sheet: Sheet | undefined }): ReactElement {
  const [input] = useState(() => new MapInput(map));
  input.map = map;

  // Selecting someone by name brings their token into view.
  useEffect(
    () =>
      useView.subscribe(({ selected }, before) => {
        const at = selected !== before.selected && useCampaign.getState().records.character.get(selected ?? '')?.at;
        if (at && at.map === input.map.id) input.reveal(at);
      }),
    [input],
  );

  return (
    <div className="stage">
      <MapCanvas map={map} input={input} sheet={sheet} />
      <div className="stage-top">
        <MapTabs current={map} />
        <Prompt />
        <ViewerSwitch />
      </div>
      <ToolBox />
      <div className="stage-foot">
        <MapEffects map={map} />
        <FightBar />
        <ZoomBar input={input} />
      </div>
    </div>
  );
}

export function MapView({ sheet }: { sheet: Sheet | undefined }): ReactElement {
  const map = useCampaign(currentMapOf);
  if (map) return <Stage key={map.id} map={map} sheet={sheet} />;
  return (
    <Empty
      icon={MapIcon}
      title="No map yet"
      text="A map is where the game happens. Paint one, generate one, or drop a map file on this window."
    >
      {NEW_MAPS.map(({ label, run }, index) => (
        <Button key={label} look={index === 0 ? 'primary' : undefined} onPress={run}>
          {label}
        </Button>
      ))}
    </Empty>
  );
}
