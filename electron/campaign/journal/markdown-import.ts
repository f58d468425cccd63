import { basename } from 'node:path';
import type { RuleContext } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import type { ResultOf } from '#shared/commands/command.ts';
import { IMPORT_JOURNAL } from '#shared/commands/plot.ts';
import { writingKey } from '#shared/model/writings.ts';
import { countOf, fold, listOf, quoted, someOf } from '#shared/words.ts';
import { toFileError } from '../../storage/errors.ts';
import { writePicture } from '../../storage/pictures.ts';
import { runInWorker } from '../jobs/worker-client.ts';
import { commit, hostCommand, later } from '../store/host-command.ts';
import type { Folder } from './markdown-folder.ts';
import { markdownFolderJob } from './markdown-folder.ts';

/** A page that is replaced gets a new record, so that undo brings the old one back with its own text. */
function addPages(
  context: RuleContext,
  writings: ReadonlyMap<string, string>,
  { notes, missing }: Folder,
  from: string,
): void {
  const held = new Map(context.look('page', () => true).map((page) => [fold(page.name), page]));
  let [added, replaced] = [0, 0];
  for (const { title, text, secret: marked } of notes) {
    const old = held.get(fold(title));
    const secret = marked ?? old?.secret ?? true;
    if (old?.secret === secret && (writings.get(writingKey('page', old)) ?? '') === text) continue;
    if (old) context.remove('page', old.id);
    [added, replaced] = old ? [added, replaced + 1] : [added + 1, replaced];
    const page = context.put('page', { ...old, id: context.newId(), name: title, secret });
    context.write(writingKey('page', page), text);
  }
  const same = notes.length - added - replaced;
  const counts = [countOf(added, 'new page'), replaced > 0 && `${replaced} replaced`, same > 0 && `${same} unchanged`];
  context.tell('gm', 'page', say`From ${from}: ${listOf(counts.filter((count) => count !== false))}`);
  if (missing.length > 0)
    context.warn('pictures', `Left out, as no pictures in that folder: ${someOf(missing.map(quoted))}.`);
}

export const importJournal = hostCommand(IMPORT_JOURNAL, (campaign, { path }, _, command) =>
  later(
    `Importing ${basename(path)}`,
    (options) =>
      runInWorker(markdownFolderJob, path, options).catch((error: unknown) => {
        throw toFileError(path, error);
      }),
    async (folder) => {
      await campaign.transact(async (db) => {
        for (const picture of folder.pictures) await writePicture(db, picture);
      });
      const run = (context: RuleContext): ResultOf<typeof IMPORT_JOURNAL> => {
        addPages(context, campaign.writings, folder, basename(path));
        return { pages: folder.notes.length, pictures: folder.pictures.length };
      };
      return commit(campaign, command, { spec: IMPORT_JOURNAL, run });
    },
  ),
);
