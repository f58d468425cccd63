// What the native Game menu and the window's own buttons both do.

import { commandFor } from '#shared/commands/command.ts';
import { CEASEFIRE, CHAPTER, TURN } from '#shared/commands/core.ts';
import { BOOKMARK, EXPORT_ROSTER, RECRUIT, SCHEDULE, STORY } from '#shared/commands/keeping.ts';
import { MAP } from '#shared/commands/maps.ts';
import { WHISPER } from '#shared/commands/phones.ts';
import { END_SESSION, EXPORT_JOURNAL, IMPORT_JOURNAL, START_SESSION, TRACK } from '#shared/commands/plot.ts';
import { SLEEP } from '#shared/commands/scenery.ts';
import { EXPORT_PLAYERS, OPPOSITION, REROLL } from '#shared/commands/table.ts';
import { currentRuleSetOf, useCampaign } from './campaign.ts';
import { attempt, exportTo, send } from './commands.ts';
import { openDialog, openForm } from './dialogs.ts';
import { importMap } from './importing.ts';
import { ask } from './ipc.ts';
import { showError, toast } from './toasts.ts';
import { useView } from './view.ts';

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

export function bookmark(entry?: number): void {
  openForm({
    title: 'Bookmark',
    command: commandFor(BOOKMARK, { name: '', entry: entry?.toString() }),
    fixed: ['entry'],
    submit: 'Add',
  });
}

export function recruit(template?: string): void {
  const first = [...useCampaign.getState().records.template.values()].find(({ side }) => side === 'zombie')?.name ?? '';
  openForm({
    title: 'Add from a template',
    command: commandFor(RECRUIT, { template: template ?? first, count: '10' }),
    submit: 'Add',
  });
}

async function withFolder(grammar: typeof IMPORT_JOURNAL | typeof EXPORT_JOURNAL): Promise<void> {
  const path = await ask('pickFolder', null);
  const answer = path && (await attempt(commandFor(grammar, { path })));
  if (answer) toast(answer.ok ? { text: answer.text, tone: 'plain' } : { text: answer.error, tone: 'problem' });
}

/** It asks first while a reply is waiting on the desk, or if given the ids of players who are `silent`. */
export async function endTurn(afterwards?: () => void, silent: string[] = []): Promise<void> {
  const { reply, character } = useCampaign.getState().records;
  if (silent.length > 0 || [...reply.values()].some(({ state, who }) => state === 'waiting' && character.has(who)))
    openDialog({ kind: 'unresolved', silent, afterwards });
  else if (await send(commandFor(TURN, {}))) afterwards?.();
}

export function whisperTo(who?: string): void {
  const command = commandFor(WHISPER, { who: who ?? '', text: '' });
  openForm({ title: who ? `Whisper to ${who}` : 'Whisper', command, fixed: who ? ['who'] : [], submit: 'Whisper' });
}

export const GAME_MENU = {
  phones: (): void => openDialog({ kind: 'phones' }),
  whisper: (): void => whisperTo(),
  'start-session': (): void =>
    openForm({ title: 'Start a session', command: commandFor(START_SESSION, {}), submit: 'Start' }),
  'end-session': (): void =>
    void send(commandFor(END_SESSION, {})).then(
      (isEnded) => isEnded && useView.setState({ page: 'home', recap: null }),
    ),
  track: (): void =>
    openForm({
      title: 'New track',
      command: commandFor(TRACK, { name: '', segments: '6' }),
      submit: 'Add',
      makes: 'track',
    }),
  book: (): void => openDialog({ kind: 'book' }),
  'import-journal': (): void => void withFolder(IMPORT_JOURNAL),
  'export-journal': (): void => void withFolder(EXPORT_JOURNAL),
  story: (): void => openForm({ title: 'Story entry', command: commandFor(STORY, { text: '' }), submit: 'Add' }),
  schedule: (): void =>
    openForm({ title: 'Schedule an event', command: commandFor(SCHEDULE, { when: '', text: '' }), submit: 'Schedule' }),
  bookmark: (): void => bookmark(),
  search: (): void => openDialog({ kind: 'search' }),
  deleted: (): void => openDialog({ kind: 'deleted' }),
  print: (): void => openDialog({ kind: 'print' }),
  'export-roster': (): void => void exportTo('Roster', 'csv', (path) => commandFor(EXPORT_ROSTER, { path })),
  'export-party': (): void =>
    void exportTo('Party', 'csv', (path) => commandFor(EXPORT_ROSTER, { path, players: 'on' })),
  'copy-characters': (): void =>
    void ask('peekCampaign', null).then(
      (found) => found && openDialog({ kind: 'copy-characters', ...found }),
      showError,
    ),
  'end-turn': (): void => void endTurn(),
  ceasefire: (): void => void send(commandFor(CEASEFIRE, {})),
  wait: (): void => openDialog({ kind: 'wait' }),
  sleep: (): void => openForm({ title: 'Sleep until dawn', command: commandFor(SLEEP, {}), submit: 'Sleep' }),
  chapter: (): void => openForm({ title: 'New chapter', command: commandFor(CHAPTER, { title: '' }), submit: 'Begin' }),
  roll: (): void => openDialog({ kind: 'dice' }),
  reroll: (): void => void send(commandFor(REROLL, {})),
  opposition: (): void => void send(commandFor(OPPOSITION, {})),
  forecast: (): void => openDialog({ kind: 'forecast' }),
  'player-screen': (): void => openDialog({ kind: 'screen' }),
  'export-players': (): void =>
    void exportTo('for the players', 'holdout', (path) => commandFor(EXPORT_PLAYERS, { path })),
  'new-map': newMap,
  'import-map': (): void => void importMap(),
  'own-town': (): void => openDialog({ kind: 'own-town' }),
  'paste-map': (): void => openDialog({ kind: 'text-map' }),
  'generate-map': (): void => openDialog({ kind: 'generate' }),
  'export-picture': (): void => openDialog({ kind: 'map-picture' }),
  'export-map': (): void => openDialog({ kind: 'map-text' }),
  'new-character': (): void => openDialog({ kind: 'new-character' }),
  'import-roster': (): void => openDialog({ kind: 'stat-lines' }),
};
