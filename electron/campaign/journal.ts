import { basename } from 'node:path';
import type { Revision } from '#shared/writings.ts';
import { measurePicture } from '../formats/picture.ts';
import { pictureIdOf, writePicture } from '../storage/pictures.ts';
import { readRevisions } from '../storage/writings.ts';
import type { Campaign } from './campaign.ts';
import { readLargeImport } from './files.ts';

/** Keeps a picture for a journal page, and answers its id. It is no entry, since the page's text is none. */
export async function addPicture(campaign: Campaign, path: string): Promise<string> {
  const bytes = await readLargeImport(path, {});
  measurePicture(bytes, basename(path));
  const id = pictureIdOf(bytes);
  await campaign.inTurn(() => campaign.transact((db) => writePicture(db, { id, bytes })));
  return id;
}

export function revisionsOf(campaign: Campaign, key: string): Promise<Revision[]> {
  return campaign.inTurn(() => campaign.transact((db) => readRevisions(db, key)));
}
