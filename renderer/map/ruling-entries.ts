// The context menu's entries for ruling on figures and cells.

import { commandFor } from '#shared/commands/command.ts';
import { KILL } from '#shared/commands/core.ts';
import { HURT, MEND } from '#shared/commands/effects.ts';
import { RECRUIT } from '#shared/commands/keeping.ts';
import { BRUSH_FOG } from '#shared/commands/maps.ts';
import { areaText } from '#shared/grid/areas.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import { SIDES, siteId } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import { effectEntries, liftEntries } from '../state/effects.ts';
import type { MenuEntry } from '../state/menu-entry.ts';

/** `whom` names them in the labels. */
export function rulingEntries(who: Character[], whom: string): MenuEntry[] {
  const living = who.filter(({ life }) => life !== 'dead');
  if (living.length === 0) return [];
  const dealing = [HURT, MEND].map((grammar) => {
    const [verb, command] = [capitalised(grammar.verb), commandFor(grammar, { who: living, amount: '' })];
    return {
      label: `${verb} ${whom}…`,
      run: () => openForm({ title: `${verb} ${whom}`, command, fixed: ['who', 'rules'], submit: verb }),
    };
  });
  return [
    ...dealing,
    { label: `Condition for ${whom}`, groups: effectEntries(living) },
    ...liftEntries(
      living.flatMap(({ effects = [] }) => effects),
      living,
    ),
  ];
}

export function killEntries(who: Character[], whom: string): MenuEntry[] {
  const living = who.filter(({ life }) => life !== 'dead');
  return living.length > 0 ? [{ label: `Kill ${whom}`, run: () => send(commandFor(KILL, { who: living })) }] : [];
}

/** For a cell, or for the selected area if the cell is in it. */
export function zoneEntries(cells: readonly Cell[]): MenuEntry[] {
  const state = useCampaign.getState();
  const [map, area] = [currentMapOf(state), areaText(cells)];
  const held = cells.flatMap((cell) => state.records.site.get(siteId({ map: map?.id ?? '', ...cell }))?.effects ?? []);
  return [
    { label: cells.length > 1 ? 'Zone on this area' : 'Zone here', groups: effectEntries(area) },
    ...liftEntries(held, area),
    ...(cells.length > 1
      ? [{ label: 'Reveal this area', run: () => send(commandFor(BRUSH_FOG, { how: 'reveal', area })) }]
      : []),
  ];
}

export function templateEntry(cell: Cell): MenuEntry {
  const { records } = useCampaign.getState();
  const add = (template: string): Promise<boolean> => send(commandFor(RECRUIT, { template, at: cellName(cell) }));
  const sides = Map.groupBy([...records.template.values()].sort(byName), ({ side }) => side);
  const groups = SIDES.toReversed().map((side) =>
    (sides.get(side) ?? []).map(({ name }) => ({ label: name, run: () => add(name) })),
  );
  return {
    label: 'Add from a template',
    groups: [[{ label: 'New kind…', run: () => openDialog({ kind: 'template', afterwards: add }) }], ...groups],
  };
}
