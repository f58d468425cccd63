import { Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import { DELETE_MAP, DUPLICATE_MAP, RENAME_MAP, RESIZE_MAP } from '#shared/commands/maps.ts';
import { byName, byRank, type GameMap } from '#shared/model/records.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { effectEntries } from '../state/effects.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { chooseTool } from '../state/view.ts';
import { IconButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

export const NEW_MAPS: MenuEntry[] = [
  { label: 'New map', note: 'Blank, to paint', run: GAME_MENU['new-map'] },
  { label: 'Generate one', note: 'A town, a street, a house…', run: GAME_MENU['generate-map'] },
  { label: 'Import a file', note: 'Universal VTT, a picture or text', run: GAME_MENU['import-map'] },
  { label: 'Your own town', note: 'Real streets, from OpenStreetMap', run: GAME_MENU['own-town'] },
  { label: 'Paste a text map', run: GAME_MENU['paste-map'] },
];

/** The strip of tabs narrows when a tool's options appear beside it. */
function keepInView(tab: HTMLElement | null): () => void {
  const observer = new ResizeObserver(() => tab?.scrollIntoView({ inline: 'nearest' }));
  if (tab?.parentElement) observer.observe(tab.parentElement);
  return () => observer.disconnect();
}

/** With more maps than this, the menu lists them too, since their tabs may not all fit. */
const FEW_MAPS = 3;

export const MapTabs = memo(function MapTabs({ current }: { current: GameMap }): ReactElement {
  const maps = useCampaign((state) => state.records.map);
  useCampaign((state) => state.records.effect);
  const map = current.name;
  const others = [...maps.values()]
    .filter(({ id }) => id !== current.id)
    .sort(byName)
    .map(({ name }) => ({ label: `Go to ${name}`, run: () => send(commandFor(SCENE, { map: name })) }));
  const entries = [
    {
      label: 'Rename…',
      run: () =>
        openForm({ title: `Rename ${map}`, command: commandFor(RENAME_MAP, { map, name: map }), fixed: ['map'] }),
    },
    { label: 'Duplicate', run: () => send(commandFor(DUPLICATE_MAP, { map })) },
    {
      label: 'Resize…',
      run: () =>
        openForm({
          title: `Add cells to ${map}, ${current.width} × ${current.height}, or cut them off`,
          command: commandFor(RESIZE_MAP, { left: '0', top: '0', right: '0', bottom: '0' }),
          submit: 'Resize',
        }),
    },
    { label: 'Effect on the whole map', groups: effectEntries('map') },
    ...(current.picture ? [{ label: 'Line up the grid', run: () => chooseTool('align') }] : []),
    { label: 'Export as a picture…', run: GAME_MENU['export-picture'] },
    { label: 'Export as text…', run: GAME_MENU['export-map'] },
    { label: `Delete ${map}`, note: 'Undo brings it back', run: () => send(commandFor(DELETE_MAP, { map })) },
  ];
  return (
    <nav className="card map-tabs" aria-label="Maps">
      <div>
        {[...maps.values()].sort(byRank).map(({ id, name }) => (
          <Button
            key={id}
            className="tab clip"
            ref={id === current.id ? keepInView : undefined}
            aria-current={id === current.id || undefined}
            onPress={() => send(commandFor(SCENE, { map: name }))}
          >
            {name}
          </Button>
        ))}
      </div>
      <MenuTrigger>
        <IconButton icon={Ellipsis} label="More for this map" />
        <Menu label={map} groups={[entries, maps.size > FEW_MAPS ? others : []]} />
      </MenuTrigger>
      <MenuTrigger>
        <IconButton icon={Plus} label="Add a map" />
        <Menu label="Add a map" groups={[NEW_MAPS]} />
      </MenuTrigger>
    </nav>
  );
});
