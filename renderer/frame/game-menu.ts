// What the native Game menu and the window's own buttons both do.
import { commandFor } from '#shared/commands/command.ts';
import { CEASEFIRE, CHAPTER, ROLL, TURN } from '#shared/commands/core.ts';
import { MAP } from '#shared/commands/maps.ts';
import { importMap } from '../map/dialogs/importing.ts';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';

function newMap(): void {
  const state = useCampaign.getState();
  const command = commandFor(MAP, { name: '', rules: currentRuleSetOf(state)?.id ?? '', size: '24x14' });
  openForm({
    title: 'New map',
    command,
    fixed: state.rulebook.ruleSets.length === 1 ? ['rules'] : [],
    submit: 'Create',
  });
}

export const GAME_MENU = {
  'end-turn': (): void => void send(commandFor(TURN, {})),
  ceasefire: (): void => void send(commandFor(CEASEFIRE, {})),
  wait: (): void => openDialog({ kind: 'wait' }),
  chapter: (): void => openForm({ title: 'New chapter', command: commandFor(CHAPTER, { title: '' }), submit: 'Begin' }),
  roll: (): void => openForm({ title: 'Roll dice', command: commandFor(ROLL, { notation: '' }), submit: 'Roll' }),
  'new-map': newMap,
  'import-map': (): void => void importMap(),
  'paste-map': (): void => openDialog({ kind: 'text-map' }),
  'generate-map': (): void => openDialog({ kind: 'generate' }),
  'export-picture': (): void => openDialog({ kind: 'map-picture' }),
  'export-map': (): void => openDialog({ kind: 'map-text' }),
  'new-character': (): void => openDialog({ kind: 'new-character' }),
  'import-roster': (): void => openDialog({ kind: 'stat-lines' }),
};
