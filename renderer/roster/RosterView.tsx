import './roster.css';
import { ClipboardPaste, Dices, Ellipsis, UserPlus, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { commandFor } from '#shared/commands/command.ts';
import { RANDOM } from '#shared/commands/keeping.ts';
import { capitalised, fold } from '#shared/words.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { GAME_MENU, recruit } from '../state/game-menu.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { optionsOf, Segments, SelectInput, TextInput } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { BulkBar } from './BulkBar.tsx';
import { columnsOf, OVERVIEW, type RosterRow, SHOWN } from './columns.ts';
import { GearBoard } from './GearBoard.tsx';
import { RosterTable } from './RosterTable.tsx';

const GEAR = 'Gear';
const GROUPINGS = [
  { value: 'none', label: 'Not grouped' },
  { value: 'player', label: 'By player' },
  { value: 'group', label: 'By group' },
];

function Listing({ view }: { view: string }): ReactElement {
  const summaries = useCampaign((state) => state.summaries);
  const records = useCampaign(useShallow(({ records: { item, map } }) => ({ item, map })));
  const fields = useRequest('roster', null).value;
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState('everyone');
  const [grouping, setGrouping] = useState('none');
  const [ticked, setTicked] = useState<string[]>([]);
  const rows = useRoster()
    .filter((one) => SHOWN[shown]?.(one) && fold(`${one.name} ${one.player} ${one.group}`).includes(fold(sought)))
    .map(
      (character): RosterRow => ({
        character,
        summary: summaries.get(character.id),
        fields: fields?.[character.id] ?? [],
      }),
    );
  const chosen = rows.filter(({ character }) => ticked.includes(character.id));
  return (
    <>
      <search className="row roster-bar">
        <TextInput
          bare
          label="Find a character"
          placeholder="Name, player or group"
          value={sought}
          onChange={setSought}
        />
        <Segments
          bare
          label="Show"
          value={shown}
          options={optionsOf(Object.keys(SHOWN), capitalised)}
          onChange={setShown}
        />
        <SelectInput bare label="Grouping" value={grouping} options={GROUPINGS} onChange={setGrouping} />
      </search>
      <div className="page-body">
        {fields && (
          <RosterTable
            rows={rows}
            columns={columnsOf(view, rows, records, shown === 'dead')}
            groupBy={grouping === 'player' || grouping === 'group' ? grouping : undefined}
            ticked={ticked}
            onTick={setTicked}
          />
        )}
      </div>
      {chosen.length > 0 && <BulkBar rows={chosen} onClear={() => setTicked([])} />}
    </>
  );
}

export function RosterView(): ReactElement {
  const isEmpty = useCampaign((state) => state.records.character.size === 0);
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);
  const [chosen, setChosen] = useState(OVERVIEW);
  const views = [OVERVIEW, ...ruleSets.map(({ name }) => name), GEAR];
  const view = views.includes(chosen) ? chosen : OVERVIEW;
  const more = [
    [
      { label: 'From a template…', run: () => recruit() },
      {
        label: 'Import or paste…',
        note: 'CSV, cells from a spreadsheet, or stat lines',
        run: GAME_MENU['import-roster'],
      },
      { label: 'Copy from another campaign…', run: GAME_MENU['copy-characters'] },
    ],
    isEmpty
      ? []
      : [
          { label: 'Export as CSV…', run: GAME_MENU['export-roster'] },
          { label: 'Print…', run: GAME_MENU.print },
        ],
  ];
  const buttons = (
    <>
      <MenuTrigger>
        <Button icon={Ellipsis}>More</Button>
        <Menu label="More" groups={more} />
      </MenuTrigger>
      <Button icon={Dices} onPress={() => send(commandFor(RANDOM, {}))}>
        Random
      </Button>
      <Button look="primary" icon={UserPlus} onPress={GAME_MENU['new-character']}>
        New character
      </Button>
    </>
  );
  return (
    <>
      <div className="page-head">
        <h2>Roster</h2>
        <div className="grow">
          {!isEmpty && <Segments bare label="Columns" value={view} options={optionsOf(views)} onChange={setChosen} />}
        </div>
        {!isEmpty && buttons}
      </div>
      {isEmpty ? (
        <Empty
          icon={Users}
          title="The roster is empty"
          text="Survivors, their foes and the zombies are all listed here. Make one, or bring in your spreadsheet."
        >
          <Button icon={ClipboardPaste} onPress={GAME_MENU['import-roster']}>
            Import or paste
          </Button>
          {buttons}
        </Empty>
      ) : view === GEAR ? (
        <div className="page-body">
          <GearBoard />
        </div>
      ) : (
        <Listing view={view} />
      )}
    </>
  );
}
