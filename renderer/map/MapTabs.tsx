import { Ellipsis, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { DELETE_MAP, RENAME_MAP, SCENE } from '#shared/commands/core.ts';
import { byRank, type GameMap } from '#shared/records.ts';
import { GAME_MENU } from '../frame/game-menu.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { IconButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

export function MapTabs({ current }: { current: GameMap }): ReactElement {
  const maps = useCampaign((state) => state.shelves.map);
  const map = current.name;
  const entries = [
    {
      label: 'Rename…',
      run: () =>
        openForm({ title: `Rename ${map}`, command: commandFor(RENAME_MAP, { map, name: map }), fixed: ['map'] }),
    },
    { label: 'As text…', run: GAME_MENU['export-map'] },
    { label: 'New map from text…', run: GAME_MENU['import-map'] },
    { label: `Delete ${map}`, note: 'Undo brings it back', run: () => send(commandFor(DELETE_MAP, { map })) },
  ];
  return (
    <nav className="card map-tabs" aria-label="Maps">
      <div>
        {[...maps.values()].sort(byRank).map(({ id, name }) => (
          <Button
            key={id}
            className="tab clip"
            aria-current={id === current.id || undefined}
            onPress={() => send(commandFor(SCENE, { map: name }))}
          >
            {name}
          </Button>
        ))}
      </div>
      <MenuTrigger>
        <IconButton icon={Ellipsis} label="More for this map" />
        <Menu label={map} groups={[entries]} />
      </MenuTrigger>
      <IconButton icon={Plus} label="New map" onPress={GAME_MENU['new-map']} />
    </nav>
  );
}
