// The context menu of a cell: everything that the GM can do there, without the rules.

import { type ReactElement, useRef } from 'react';
import { MenuTrigger, Pressable } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { REMOVE, SET } from '#shared/commands/core.ts';
import { PIN_ICON } from '#shared/commands/looks.ts';
import { LOOT, SPAWN, UNPIN } from '#shared/commands/maps.ts';
import { holderOf } from '#shared/grid/areas.ts';
import { type Cell, cellName, sameCell } from '#shared/grid/cell.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Action } from '#shared/views/actions.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { begin, entriesOf } from '../character/begin.ts';
import { goodsArgument } from '../forms/goods.ts';
import { Odds } from '../forms/Odds.tsx';
import type { Camera } from '../painter/camera.ts';
import { toCanvas } from '../painter/camera.ts';
import { currentGridOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { isScreenOpen, ping, useScreen } from '../state/screen.ts';
import { useRequest } from '../state/useRequest.ts';
import { select, useView } from '../state/view.ts';
import { Menu } from '../ui/Menu.tsx';
import { killEntries, rulingEntries, templateEntry, zoneEntries } from './ruling-entries.ts';
import { editPin, pinAt } from './tools/pin.ts';
import { charactersAt, usePointing } from './tools/pointing.ts';
import { cellsOf } from './tools/tool.ts';

function setting(who: Character | Character[], label: string, field: [string, string]): MenuEntry {
  return { label, run: () => send(commandFor(SET, { who }, [field])) };
}

function figureEntries(character: Character): MenuEntry[] {
  const { id, name, hidden, revealed, side } = character;
  const numbers = setting(character, `${revealed ? 'Hide' : 'Reveal'} ${name}'s numbers`, [
    'revealed',
    revealed ? 'off' : 'on',
  ]);
  const rare = [
    { label: `Edit ${name}…`, run: () => openDialog({ kind: 'edit-character', id }) },
    ...(hidden ? [] : [setting(character, `Hide ${name} from the players`, ['hidden', 'on'])]),
    ...(side === 'player' ? [] : [numbers]),
    setting(character, `Take ${name} off the map`, ['at', 'none']),
  ];
  return [
    ...(hidden ? [setting(character, `Show ${name} to the players`, ['hidden', 'off'])] : []),
    { label: `Select ${name}`, run: () => select(id) },
    ...rulingEntries([character], name),
    { label: `More for ${name}`, groups: [rare, killEntries([character], name)] },
  ];
}

function groupEntries(who: Character[]): MenuEntry[] {
  const all = `all ${who.length}`;
  const rare = [
    setting(who, `Hide ${all} from the players`, ['hidden', 'on']),
    setting(who, `Take ${all} off the map`, ['at', 'none']),
  ];
  const removing = { label: `Remove ${all} from the roster`, run: () => send(commandFor(REMOVE, { who })) };
  return [
    ...(who.some(({ hidden }) => hidden) ? [setting(who, `Show ${all} to the players`, ['hidden', 'off'])] : []),
    ...rulingEntries(who, all),
    { label: `More for ${all}`, groups: [rare, [...killEntries(who, all), removing]] },
  ];
}

function editLoot(cell: Cell): void {
  const { records, currentMap } = useCampaign.getState();
  const { lying = {}, hidden = {}, searchTable } = records.site.get(siteId({ map: currentMap ?? '', ...cell })) ?? {};
  const table = records.table.get(searchTable ?? '')?.name ?? 'none';
  const command = commandFor(LOOT, {
    cell: cellName(cell),
    lying: goodsArgument(records.item, lying),
    hidden: goodsArgument(records.item, hidden),
    table,
  });
  openForm({ title: `Loot at ${cellName(cell)}`, command, fixed: ['cell'] });
}

/** What the selected character could do to this cell. */
function actionEntries(cell: Cell, { actions }: Sheet): MenuEntry[] {
  const { currentMap } = useCampaign.getState();
  return actions.flatMap(({ label, choices, cost, how }) => {
    const here = choices.filter(
      (one) =>
        how === 'point' && one.cell && sameCell(one.cell, cell) && one.command.map === currentMap && !one.refusal,
    );
    return here.map((choice) => ({
      label: `${label}${here.length > 1 ? `: ${choice.label}` : ''}${cost && ` (${cost})`}`,
      note: <Odds command={choice.command} />,
      run: () => send(choice.command),
    }));
  });
}

/** What can be put on a cell, or on the selected area that it is in. */
function groundEntries(cell: Cell, area: Cell[]): MenuEntry[] {
  const [name, pin] = [cellName(cell), pinAt(cell)];
  const selected = useCampaign.getState().records.character.get(useView.getState().selected ?? '');
  const spawning = {
    title: `Zombies at ${name}`,
    command: commandFor(SPAWN, { count: '5', at: name }),
    fixed: ['at'],
    submit: 'Drop',
  };
  const choosing = commandFor(PIN_ICON, { cell: name, icon: 'auto' });
  return [
    ...(selected && !charactersAt(cell).includes(selected)
      ? [setting(selected, `Place ${selected.name} here`, ['at', name])]
      : []),
    templateEntry(cell),
    { label: 'New character here…', run: () => openDialog({ kind: 'new-character', at: name }) },
    { label: 'Zombies here…', run: () => openForm(spawning) },
    ...(isScreenOpen(useScreen.getState()) ? [{ label: 'Ping here', run: () => ping(cell) }] : []),
    ...zoneEntries(area),
    { label: 'Loot here…', run: () => editLoot(cell) },
    { label: pin ? 'Edit the pin…' : 'Pin here…', run: () => editPin(cell) },
    ...(pin && !pin.plain
      ? [
          {
            label: "Choose the pin's icon…",
            run: () => openDialog({ kind: 'icon', name: pin.label, group: 'pin', command: choosing }),
          },
        ]
      : []),
    ...(pin ? [{ label: 'Remove the pin', run: () => send(commandFor(UNPIN, { cell: name })) }] : []),
  ];
}

/** A click on someone is about them, so what concerns the ground under them is one step further. */
function entriesFor(cell: Cell, sheet: Sheet | undefined, own: Action[]): MenuEntry[][] {
  const here = charactersAt(cell);
  const { region, group: gathered } = useView.getState();
  const { records, currentMap } = useCampaign.getState();
  const area = region?.map === currentMap && holderOf(cellsOf(region))(cell) ? cellsOf(region) : [cell];
  const holds = holderOf(area);
  const group = here.some(({ id }) => gathered.includes(id))
    ? gathered.flatMap((id) => records.character.get(id) ?? [])
    : [...records.character.values()].filter(({ at }) => area.length > 1 && at?.map === currentMap && holds(at));
  return [
    sheet ? actionEntries(cell, sheet) : [],
    ...(group.length > 1
      ? [groupEntries(group)]
      : here.length > 1
        ? [[...groupEntries(here), ...here.map((one) => ({ label: one.name, groups: [figureEntries(one)] }))]]
        : (group.length > 0 ? group : here).map(figureEntries)),
    own.flatMap((action) =>
      action.how === 'menu'
        ? entriesOf(action.choices, `${action.label}: `)
        : [{ label: `${action.label}${action.how === 'form' || action.panel ? '…' : ''}`, run: () => begin(action) }],
    ),
    here.length > 0
      ? [{ label: `On ${area.length > 1 ? 'this area' : cellName(cell)}`, groups: [groundEntries(cell, area)] }]
      : groundEntries(cell, area),
  ];
}

export function CellMenu({ camera, sheet }: { camera: Camera; sheet: Sheet | undefined }): ReactElement | null {
  const cell = usePointing((pointing) => pointing.menuAt);
  const anchor = useRef<HTMLSpanElement>(null);
  const map = useCampaign((state) => state.currentMap);
  const grid = useCampaign(currentGridOf);
  const own = useRequest('cellActions', cell && map ? { map, x: cell.x, y: cell.y } : undefined);
  if (!cell || !own.fresh) return null;
  const { x, y } = toCanvas(camera, grid.centreOf(cell));
  return (
    <MenuTrigger isOpen onOpenChange={() => usePointing.setState({ menuAt: null })}>
      <Pressable>
        {/* biome-ignore lint/a11y/useSemanticElements: it is only the point that the menu hangs from */}
        <span
          ref={anchor}
          role="button"
          tabIndex={-1}
          aria-label={cellName(cell)}
          className="menu-anchor"
          style={{ left: x, top: y }}
        />
      </Pressable>
      <Menu
        label={cellName(cell)}
        groups={entriesFor(cell, sheet, own.value ?? [])}
        triggerRef={anchor}
        placement="bottom start"
      />
    </MenuTrigger>
  );
}
