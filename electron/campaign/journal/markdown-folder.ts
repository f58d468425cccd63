// Reads a folder of Markdown files. Only files that a walk of the folder finds are read, so no link leads outside it.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import querystring from 'node:querystring';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import { LONGEST_WRITING, linkText, relinked } from '#shared/model/writings.ts';
import { countOf, fold } from '#shared/words.ts';
import { measurePicture, PICTURE_ENDINGS } from '../../formats/maps/picture.ts';
import type { Note } from '../../formats/notes/note.ts';
import { readNoteFile } from '../../formats/notes/note.ts';
import { decodeText } from '../../formats/text-file.ts';
import type { StoredPicture } from '../../storage/pictures.ts';
import { pictureIdOf } from '../../storage/pictures.ts';
import { defineJob } from '../jobs/job.ts';

const MOST_PAGES = 5000;
const MOST_FILES = 50_000;
const MOST_MEGABYTES = 256;
const EMBED =
  /!\[\[([^[\]|\n]{1,300})(?:\|([^[\]\n]*))?\]\]|(!?)\[([^[\]\n]*)\]\((<[^<>\n]+>|[^()\s]+)(?: "[^"\n]*")?\)/g;

export interface Folder {
  notes: (Note & { title: string })[];
  pictures: StoredPicture[];
  /** Pictures that pages show, and that are not in the folder or cannot be read. */
  missing: string[];
}

/** With / between folders, nearest the top first. Hidden folders, shortcuts and symbolic links are passed by. */
function filesIn(root: string): string[] {
  const [folders, files] = [[''], [] as string[]];
  for (const folder of folders)
    for (const found of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (found.name.startsWith('.') || found.name === '__MACOSX') continue;
      if (found.isDirectory()) folders.push(posix.join(folder, found.name));
      else if (found.isFile()) files.push(posix.join(folder, found.name));
      if (folders.length + files.length > MOST_FILES)
        throw new InvalidInput(
          `${basename(root)} holds over ${countOf(MOST_FILES, 'file')}. Choose a folder inside it.`,
        );
    }
  return files;
}

/** As Obsidian does: beside the page, else from the top of the folder, else anywhere in it by the end of its path. */
function fileFinder(files: readonly string[]): (from: string, target: string) => string | undefined {
  const byName = Map.groupBy(files, (file) => fold(posix.basename(file)));
  return (from, target) => {
    const [namesakes = [], wanted] = [byName.get(fold(posix.basename(target))), fold(posix.normalize(target))];
    const at = (path: string): string | undefined => namesakes.find((file) => fold(file) === path);
    return (
      at(fold(posix.join(posix.dirname(from), target))) ??
      at(wanted) ??
      namesakes.find((file) => fold(file).endsWith(`/${wanted}`))
    );
  };
}

function freeTitle(wanted: string, file: string, taken: Set<string>): string {
  const short = (text: string, room = LONGEST_NAME): string => text.slice(0, room).toWellFormed().trim();
  const [plain, folder] = [wanted.replace(/[\s\p{Cc}]+/gu, ' ').normalize('NFC'), posix.basename(posix.dirname(file))];
  let title = fold(plain) ? short(plain) : 'Untitled';
  const stem = short(folder === '.' ? title : `${title} (${folder})`, LONGEST_NAME - 6);
  for (let copy = 1; taken.has(fold(title)); copy++) title = copy === 1 ? stem : `${stem} ${copy}`;
  taken.add(fold(title));
  return title;
}

export const markdownFolderJob = defineJob('markdown folder', async (root: string, { onProgress }): Promise<Folder> => {
  if (!statSync(root).isDirectory())
    throw new InvalidInput(`${basename(root)} is not a folder. Choose the folder that it is in.`);
  const files = filesIn(root);
  const sources = files.filter((file) => /\.(md|markdown)$/i.test(file));
  if (sources.length === 0)
    throw new InvalidInput(`${basename(root)} holds no Markdown files, whose names end in .md.`);
  if (sources.length > MOST_PAGES)
    throw new InvalidInput(
      `${basename(root)} holds ${countOf(sources.length, 'page')}, and an import takes at most 5,000.`,
    );
  let room = MOST_MEGABYTES * 2 ** 20;
  const bytesOf = (file: string): Buffer => {
    room -= statSync(join(root, file)).size;
    if (room < 0)
      throw new InvalidInput(`The pages and pictures in ${basename(root)} come to over ${MOST_MEGABYTES} MB.`);
    return readFileSync(join(root, file));
  };

  const [notes, taken] = [new Map<string, Folder['notes'][number]>(), new Set<string>()];
  for (const file of sources) {
    onProgress(notes.size / sources.length);
    const bytes = bytesOf(file);
    const note = await readNoteFile(bytes.length > 0 ? await decodeText(bytes, file) : '');
    notes.set(file, { ...note, title: freeTitle(note.title ?? posix.parse(file).name, file, taken) });
  }

  const [find, pictures, missing] = [fileFinder(files), new Map<string, StoredPicture>(), new Set<string>()];
  const pictureAt = (file: string | undefined): string | undefined => {
    if (!file || pictures.has(file)) return pictures.get(file ?? '')?.id;
    const bytes = bytesOf(file);
    try {
      measurePicture(bytes, file);
    } catch {
      return undefined;
    }
    return pictures.set(file, { id: pictureIdOf(bytes), bytes }).get(file)?.id;
  };
  for (const [file, note] of notes) {
    const titleAt = (target: string): string | undefined =>
      notes.get(find(file, `${target}.md`) ?? find(file, target) ?? '')?.title;
    const embedded = note.text.replace(
      EMBED,
      (whole, embed?: string, size?: string, bang = '!', words = '', address = '') => {
        const [target = '', heading] = (embed ?? querystring.unescape(address.replace(/^<|>$/g, ''))).split('#');
        if (/^[a-z][a-z\d+.-]+:/i.test(target)) return whole;
        if (titleAt(target)) return linkText({ name: target.replace(/\.md$/i, ''), heading, words: words || size });
        if (!bang) return whole;
        const id =
          PICTURE_ENDINGS.includes(posix.extname(target).slice(1).toLowerCase()) && pictureAt(find(file, target));
        if (!id) missing.add(posix.basename(target));
        return id ? `![${words}](picture:${id})` : whole;
      },
    );
    note.text = relinked(embedded, (link) => {
      const name = titleAt(link.name) ?? link.name;
      return { ...link, name, words: link.words === name ? undefined : link.words };
    });
    if (note.text.length > LONGEST_WRITING)
      throw new InvalidInput(
        `${file} has over ${countOf(LONGEST_WRITING, 'character')}, which is all that a page holds. Split it.`,
      );
  }
  return { notes: [...notes.values()], pictures: [...pictures.values()], missing: [...missing] };
});
