// The journal as a folder of Markdown files, in the way that Obsidian keeps one.

import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { EXPORT_JOURNAL } from '#shared/commands/plot.ts';
import { InvalidInput, isUserError } from '#shared/errors.ts';
import type { JournalPage } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { relinked, writingKey } from '#shared/model/writings.ts';
import { countOf, fold } from '#shared/words.ts';
import { pictureTypeOf } from '../../formats/maps/picture.ts';
import { writeNote } from '../../formats/notes/note.ts';
import { readPicture } from '../../storage/pictures.ts';
import { fileNameOf, freePath, refuseCampaign, writeExport, writeFault } from '../store/files.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { linkFinder } from '../store/links.ts';

const PICTURES = 'pictures';
const PICTURE = /!\[([^[\]\n]*)\]\(picture:([0-9a-f]{64})\)/g;

/** By page id. No two differ only in letter case, which Windows and macOS would take for one file. */
function fileNamesOf(pages: readonly JournalPage[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    pages.map(({ id, name }) => {
      const stem = fileNameOf(name.replace(/[#^[\]]/g, ' '), 'Page');
      let free = stem;
      for (let copy = 2; taken.has(fold(free)); copy++) free = `${stem} ${copy}`;
      taken.add(fold(free));
      return [id, free];
    }),
  );
}

/** The file may have been edited since it was last exported, so it goes to Obsidian's own bin. */
function replaceFile(path: string, contents: string): void {
  refuseCampaign(path);
  if (existsSync(path) && readFileSync(path, 'utf8') !== contents) {
    const bin = join(dirname(path), '.trash');
    mkdirSync(bin, { recursive: true });
    renameSync(path, freePath(bin, basename(path, extname(path)), 'md'));
  }
  writeExport(path, contents);
}

export const exportJournal = hostCommand(EXPORT_JOURNAL, async (campaign, { path }, game) => {
  const pages = game.all('page').sort(byName);
  if (pages.length === 0) throw new InvalidInput('The journal has no pages.');
  const [names, find, pictures] = [fileNamesOf(pages), linkFinder(campaign), new Map<string, string>()];
  const textOf = (page: JournalPage): string => campaign.writings.get(writingKey('page', page)) ?? '';
  try {
    mkdirSync(path, { recursive: true });
    for (const id of new Set(
      pages.flatMap((page) => [...textOf(page).matchAll(PICTURE)].map(([, , one = '']) => one)),
    )) {
      const bytes = await campaign.transact((db) => readPicture(db, id));
      if (!bytes) continue;
      const file = `${PICTURES}/${id.slice(0, 16)}.${pictureTypeOf(bytes)?.replace('image/', '')}`;
      mkdirSync(join(path, PICTURES), { recursive: true });
      writeExport(join(path, file), bytes);
      pictures.set(id, file);
    }
    for (const page of pages) {
      const linked = relinked(textOf(page), (link) => {
        const target = find(link.name);
        if (!target) return link;
        const name = (target.kind === 'page' && names.get(target.id)) || target.name;
        return { ...link, name, words: link.words ?? (name === target.name ? undefined : target.name) };
      });
      const body = linked.replace(PICTURE, (whole, caption, id) =>
        pictures.has(id) ? `![${caption}](${pictures.get(id)})` : whole,
      );
      const title = names.get(page.id) === page.name ? undefined : page.name;
      replaceFile(join(path, `${names.get(page.id)}.md`), await writeNote({ title, secret: page.secret, text: body }));
    }
  } catch (error) {
    throw isUserError(error) ? error : writeFault(path, error);
  }
  const data = { path, pages: pages.length, pictures: pictures.size };
  return textResult(`${countOf(pages.length, 'page is', 'pages are')} saved in ${basename(path)}.`, data);
});
