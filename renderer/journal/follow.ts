// Going to whatever a link or a search result names.

import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import { NOTE } from '#shared/commands/keeping.ts';
import type { GameState } from '#shared/model/state.ts';
import type { Found } from '#shared/model/writings.ts';
import { fold } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { closeDialog, openDialog, openForm } from '../state/dialogs.ts';
import { lookBackAt } from '../state/past.ts';
import { showPage, useView } from '../state/view.ts';

export function follow({ kind, id, name }: Pick<Found, 'kind' | 'id' | 'name'>): void {
  closeDialog();
  const map = useCampaign.getState().records.map.get(id)?.name;
  if (kind === 'page') useView.setState({ page: 'journal', journalPage: id });
  else if (kind === 'character') openDialog({ kind: 'sheet', id });
  else if (kind === 'entry') lookBackAt(Number(id));
  else if (kind === 'appointment') showPage('party');
  else if (kind === 'ruling') useView.setState({ page: 'rules', rulingSought: name });
  else if (kind !== 'map' && kind !== 'pin')
    useView.setState({ page: 'library', libraryTab: kind, librarySought: name });
  else if (map) {
    showPage('map');
    void send(commandFor(SCENE, { map }));
  }
}

/** A page comes before a character of the same name, and a character before a map. */
export function linked(records: GameState, name: string): Pick<Found, 'kind' | 'id' | 'name'> | undefined {
  for (const kind of ['page', 'character', 'map'] as const) {
    const record = [...records[kind].values()].find((one) => fold(one.name) === fold(name));
    if (record) return { kind, id: record.id, name: record.name };
  }
  return undefined;
}

export function newPage(title = ''): void {
  openForm({
    title: 'New page',
    command: commandFor(NOTE, { title, secret: 'on' }),
    fixed: ['text'],
    submit: 'Add',
    afterwards: ({ id }) => useView.setState({ page: 'journal', journalPage: id }),
  });
}
