import { Lightbulb } from 'lucide-react';
import { commandFor } from '#shared/commands/command.ts';
import { LAMP } from '#shared/commands/scenery.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { useCampaign } from '../../state/campaign.ts';
import { send } from '../../state/commands.ts';
import { useView } from '../../state/view.ts';
import type { Tool, Touch } from './tool.ts';
import { panning } from './tool.ts';

/** A click on a lamp of the same size takes it away. */
function switchLamp({ map, cell }: Touch): void {
  const { lampRadius } = useView.getState();
  const { lamp } = useCampaign.getState().records.site.get(siteId({ map: map.id, ...cell })) ?? {};
  if (isInside(map, cell))
    void send(commandFor(LAMP, { cell: cellName(cell), radius: String(lamp === lampRadius ? 0 : lampRadius) }));
}

export const lightTool: Tool = {
  label: 'Light',
  hint: 'Click for a lamp, and again to take it away',
  key: 'n',
  icon: Lightbulb,
  press: (touch) => panning(touch, switchLamp),
};
