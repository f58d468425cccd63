import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import { useCampaign } from './campaign.ts';
import { send } from './commands.ts';
import { closeDialog } from './dialogs.ts';
import { select, showPage } from './view.ts';

// Going to whatever a link or a search result names.

/** Shows the map that someone is on, with them selected. */
export async function goToCharacter(id: string): Promise<void> {
  const { records, currentMap } = useCampaign.getState();
  const map = records.map.get(records.character.get(id)?.at?.map ?? '');
  closeDialog();
  showPage('map');
  if (map && map.id !== currentMap) await send(commandFor(SCENE, { map: map.name }));
  select(id);
}
