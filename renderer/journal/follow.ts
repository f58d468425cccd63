import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import { NOTE } from '#shared/commands/keeping.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import { type Link, type Target, writingKey } from '#shared/model/writings.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { closeDialog, openDialog, openForm } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { lookBackAt } from '../state/past.ts';
import { pingForGm } from '../state/screen.ts';
import { openBeside, showPage, useView } from '../state/view.ts';

/** Beside the map, a page, a table or a track opens in the side panel. */
export function follow({ kind, id, name }: Target, heading = ''): void {
  closeDialog();
  const map = useCampaign.getState().records.map.get(id)?.name;
  const { page, beside, besideTrail } = useView.getState();
  useView.setState({ headingSought: heading ? { page: id, heading } : null });
  if (['page', 'table', 'track'].includes(kind) && page === 'map')
    openBeside(id, beside && beside !== id ? [...besideTrail, beside] : besideTrail);
  else if (kind === 'page') useView.setState({ page: 'journal', journalPage: id });
  else if (kind === 'character') openDialog({ kind: 'sheet', id });
  else if (kind === 'entry' || kind === 'reply') lookBackAt(Number(id));
  else if (kind === 'appointment') showPage('party');
  else if (kind === 'track') showPage('home');
  else if (kind === 'recap') useView.setState({ page: 'home', recap: id });
  else if (kind === 'post') useView.setState({ page: 'posts', postTab: 'archive', archivedPost: Number(id) });
  else if (kind === 'ruling') useView.setState({ page: 'rules', rulingSought: name });
  else if (kind !== 'map' && kind !== 'pin')
    useView.setState({ page: 'library', libraryTab: kind, librarySought: name });
  else if (map) {
    showPage('map');
    void send(commandFor(SCENE, { map })).then(() => kind === 'pin' && pointOut(id, name));
  }
}

/** On the GM's map alone, since the pin may be a secret. */
function pointOut(map: string, name: string): void {
  const pin = [...useCampaign.getState().records.pin.values()].find(
    ({ at, label }) => at.map === map && label === name,
  );
  if (pin) pingForGm(pin.at);
}

export function newPage(title = '', map?: string): void {
  openForm({
    title: 'New page',
    command: commandFor(NOTE, { title, map, secret: 'on' }),
    fixed: ['text', 'map'],
    submit: 'Add',
    afterwards({ id }) {
      useView.setState({ justMade: writingKey('page', { id }) });
      follow({ kind: 'page', id, name: title });
    },
  });
}

/** A link to something that is not there offers to make that page. */
export async function followLink({ name, heading }: Link): Promise<void> {
  const [target] = await ask('links', [name]);
  if (target) follow(target, heading);
  else newPage(name.slice(0, LONGEST_NAME));
}
