import type { Revision } from '#shared/model/writings.ts';
import { writePicture } from '../../storage/pictures.ts';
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
