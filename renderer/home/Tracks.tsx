import { Ellipsis, Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { DELETE_TRACK, RENAME_TRACK, TICK, TRACK } from '#shared/commands/plot.ts';
import type { Records } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { spanOf } from '#shared/model/time.ts';
import { countOf } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send, sendUndoable } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Card, SecretMark } from './Card.tsx';

export function TrackRow({ track }: { track: Records['track'] }): ReactElement {
  const { name, filled, segments, secret, pace } = track;
  const tick = (count: number): Promise<boolean> => send(commandFor(TICK, { track, count: String(count) }));
  const terms = {
    name,
    segments: String(segments),
    every: pace ? spanOf(pace.every) : 'none',
    secret: secret ? 'on' : 'off',
  };
  const entries = [
    { label: 'Change…', run: () => openForm({ title: name, command: commandFor(TRACK, terms), fixed: ['name'] }) },
    {
      label: 'Rename…',
      run: () =>
        openForm({
          title: `Rename ${name}`,
          command: commandFor(RENAME_TRACK, { track: name, name }),
          fixed: ['track'],
        }),
    },
    { label: `Delete ${name}`, run: () => sendUndoable(commandFor(DELETE_TRACK, { track })) },
  ];
  return (
    <div className={`row ${secret ? 'secret' : ''}`}>
      {secret && <SecretMark />}
      <span className="grow clip">
        <b>{name}</b> {pace && <small className="muted">one every {spanOf(pace.every)}</small>}
      </span>
      <Segmented {...track} />
      <IconButton
        icon={Minus}
        label={`Empty a segment of ${name}`}
        isDisabled={filled === 0}
        onPress={() => tick(-1)}
      />
      <IconButton
        icon={Plus}
        label={`Fill a segment of ${name}`}
        isDisabled={filled === segments}
        onPress={() => tick(1)}
      />
      <MenuTrigger>
        <IconButton icon={Ellipsis} label={`More for ${name}`} />
        <Menu label={name} groups={[entries]} />
      </MenuTrigger>
    </div>
  );
}

export function Tracks(): ReactElement {
  const tracks = [...useCampaign((state) => state.records.track).values()].sort(byName);
  const isFull = ({ filled, segments }: Records['track']): boolean => filled === segments;
  // One that fills while it is in view stays there.
  const [folded, setFolded] = useState(() => tracks.filter(isFull).map(({ id }) => id));
  const shown = tracks.filter((track) => !isFull(track) || !folded.includes(track.id));
  return (
    <Card title="Tracks" link={{ label: 'New track…', run: GAME_MENU.track }}>
      {tracks.length === 0 && <p className="muted">Count a goal up or a threat down, by hand or by the clock.</p>}
      {shown.map((track) => (
        <TrackRow key={track.id} track={track} />
      ))}
      {shown.length < tracks.length && (
        <Button look="quiet small" onPress={() => setFolded([])}>
          Show {countOf(tracks.length - shown.length, 'full track')}
        </Button>
      )}
    </Card>
  );
}
