import type { CommandResult } from '#engine/execute.ts';
import type { Revision } from '#shared/model/writings.ts';
import { readPicture, writePicture } from '../../storage/pictures.ts';
import type { Db } from '../../storage/schema.ts';
import { readRevisions } from '../../storage/writings.ts';
import type { JobOptions } from '../jobs/job.ts';
import { readPictureFile } from '../maps/map-file.ts';
import type { Campaign } from '../store/campaign.ts';

/** Keeps a picture for a journal page, and answers its id. It is no entry, since the page's text is none. */
export async function addPicture(campaign: Campaign, path: string, options: JobOptions = {}): Promise<string> {
  const picture = await readPictureFile(path, options);
  await campaign.enqueue(() => campaign.transact((db) => writePicture(db, picture)));
  return picture.id;
}

export function revisionsOf(campaign: Campaign, key: string): Promise<Revision[]> {
  return campaign.enqueue(() => campaign.transact((db) => readRevisions(db, key)));
}

/** Gives a new campaign's file the pictures that its first records and writings name, and no others. */
export async function copyPictures(from: Campaign, to: Db, { changes, writings }: CommandResult): Promise<void> {
  for (const id of new Set(JSON.stringify([changes, ...writings.values()]).match(/[0-9a-f]{64}/g))) {
    const bytes = await from.transact((db) => readPicture(db, id));
    if (bytes) await writePicture(to, { id, bytes });
  }
}
