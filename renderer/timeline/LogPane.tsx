// The lower part of the right column: its handle, its tabs and the log.

import { ListFilter, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type KeyboardEvent, memo, type PointerEvent, type ReactElement } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

import { useCampaign } from '../state/campaign.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { LOG_SHARE, useView } from '../state/view.ts';
import { Button, IconButton, Tip } from '../ui/Button.tsx';
import { LatestEntries } from './LatestEntries.tsx';
import { PlayersLog } from './PlayersLog.tsx';

const STEP = 5;

function resize(share: number): void {
  useView.setState({ logShare: Math.min(LOG_SHARE.most, Math.max(LOG_SHARE.least, share)) });
}

function Handle({ share }: { share: number }): ReactElement {
  function drag({ currentTarget: handle, pointerId, clientY }: PointerEvent<HTMLElement>): void {
    const column = handle.closest('.side')?.getBoundingClientRect();
    if (column && handle.hasPointerCapture(pointerId))
      resize((100 * (column.bottom - clientY + handle.offsetHeight / 2)) / column.height);
  }
  function press({ key }: KeyboardEvent): void {
    const to = { ArrowUp: share + STEP, ArrowDown: share - STEP, Home: LOG_SHARE.least, End: LOG_SHARE.most }[key];
    if (to !== undefined) resize(to);
  }
  return (
    <hr
      className="handle"
      tabIndex={0}
      aria-label="Height of the log"
      aria-valuemin={LOG_SHARE.least}
      aria-valuemax={LOG_SHARE.most}
      aria-valuenow={Math.round(share)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onDoubleClick={() => resize(LOG_SHARE.usual)}
      onKeyDown={press}
    />
  );
}

export function RerollButton(): ReactElement {
  const canReroll = useCampaign(
    ({ latest, history }) => history.visiting === null && Boolean(latest.at(-1)?.events.some(({ rolls }) => rolls)),
  );
  return (
    <IconButton
      icon={RefreshCw}
      label="Reroll"
      tip="Reroll the last step: both tries stay in the timeline"
      isDisabled={!canReroll}
      onPress={GAME_MENU.reroll}
    />
  );
}

export const LogPane = memo(function LogPane({ notes }: { notes: ReactNode }): ReactElement {
  const tab = useView((view) => view.sideTab);
  const share = useView((view) => view.logShare);
  const showsAll = useView((view) => view.logsAllMaps);
  const asPlayers = useView((view) => view.asPlayers);
  const map = useCampaign((state) => state.currentMap);
  return (
    <Tabs
      selectedKey={tab}
      onSelectionChange={(key) => useView.setState({ sideTab: key === 'notes' ? key : 'log' })}
      className="log-pane"
      style={{ height: `${share}%` }}
    >
      <Handle share={share} />
      <div className="row">
        <TabList className="row grow" aria-label="Beside the map">
          <Tab id="log">{asPlayers ? "Players' log" : 'Log'}</Tab>
          <Tab id="notes">Notes</Tab>
        </TabList>
        {!asPlayers && tab === 'log' && (
          <>
            <Tip text={showsAll ? 'Show only the map in view' : 'Show what happened on every map'}>
              <Button look="quiet small" icon={ListFilter} onPress={() => useView.setState({ logsAllMaps: !showsAll })}>
                {showsAll ? 'All maps' : 'This map'}
              </Button>
            </Tip>
            <RerollButton />
          </>
        )}
      </div>
      <TabPanel id="log">{asPlayers ? <PlayersLog /> : <LatestEntries map={showsAll ? null : map} />}</TabPanel>
      <TabPanel id="notes">{notes}</TabPanel>
    </Tabs>
  );
});
