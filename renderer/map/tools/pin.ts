import { MapPin } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { PIN } from '#shared/commands/core.ts';
import { type Cell, cellName, isInside, sameCell } from '#shared/grid/cell.ts';
import type { Pin } from '#shared/records.ts';
import { useCampaign } from '../../state/campaign.ts';
import { openForm } from '../../state/dialogs.ts';
import { panning, type Tool } from './tool.ts';

export function pinAt(cell: Cell): Pin | undefined {
  const { shelves, currentMap } = useCampaign.getState();
  return [...shelves.pin.values()].find(({ at }) => at.map === currentMap && sameCell(at, cell));
}

export function editPin(cell: Cell): void {
  const { label = '', note, secret } = pinAt(cell) ?? {};
  const command = commandFor(PIN, { cell: cellName(cell), label, note, secret: secret ? 'on' : undefined });
  openForm({ title: `Pin at ${cellName(cell)}`, command, fixed: ['cell'] });
}

export const pinTool: Tool = {
  label: 'Pin',
  key: 'p',
  icon: MapPin,
  press: (touch) => panning(touch, ({ map, cell }) => isInside(map, cell) && editPin(cell)),
};
