import { MapPin, Waypoints } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { LINK, PIN } from '#shared/commands/maps.ts';
import { type Cell, cellName, isInside, sameCell } from '#shared/grid/cell.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { byRank, type Pin } from '#shared/model/records.ts';
import { goodsArgument } from '../../forms/goods.ts';
import { useCampaign } from '../../state/campaign.ts';
import { openForm } from '../../state/dialogs.ts';
import { panning, type Tool } from './tool.ts';

export function pinAt(cell: Cell): Pin | undefined {
  const { records, currentMap } = useCampaign.getState();
  return [...records.pin.values()].find(({ at }) => at.map === currentMap && sameCell(at, cell));
}

export function editPin(cell: Cell): void {
  const { label = '', note, secret, plain } = pinAt(cell) ?? {};
  const { records, currentMap } = useCampaign.getState();
  const loot = goodsArgument(records.item, records.site.get(siteId({ map: currentMap ?? '', ...cell }))?.hidden ?? {});
  const command = commandFor(PIN, {
    cell: cellName(cell),
    label,
    note,
    loot,
    plain: plain ? 'on' : undefined,
    secret: secret ? 'on' : undefined,
  });
  openForm({ title: `Pin at ${cellName(cell)}`, command, fixed: ['cell'] });
}

export const pinTool: Tool = {
  label: 'Pin or label',
  hint: 'Click a cell',
  key: 'p',
  icon: MapPin,
  press: (touch) => panning(touch, ({ map, cell }) => isInside(map, cell) && editPin(cell)),
};

function editLink(cell: Cell): void {
  const { records, currentMap } = useCampaign.getState();
  const { link, label = 'Stairs' } = pinAt(cell) ?? {};
  const map =
    records.map.get(link?.map ?? '') ?? [...records.map.values()].sort(byRank).findLast(({ id }) => id !== currentMap);
  const command = commandFor(LINK, {
    cell: cellName(cell),
    map: map?.name ?? '',
    to: link ? cellName(link) : undefined,
    label,
  });
  openForm({ title: `Link from ${cellName(cell)}`, command, fixed: ['cell'], submit: 'Link' });
}

export const linkTool: Tool = {
  label: 'Link to another map',
  key: 'k',
  icon: Waypoints,
  hint: 'Click the cell that leads there',
  press: (touch) => panning(touch, ({ map, cell }) => isInside(map, cell) && editLink(cell)),
};
