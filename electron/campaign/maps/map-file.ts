// Reads a map or a picture from a file, which is known by its first bytes, whatever its name.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InvalidInput } from '#shared/errors.ts';
import { refuseForeignFile, refuseForeignText } from '../../formats/foreign-files.ts';
import { measurePicture, pictureTypeOf } from '../../formats/maps/picture.ts';
import type { UniversalMap } from '../../formats/maps/universal-vtt.ts';
import { looksLikeUniversalVtt, parseUniversalVtt } from '../../formats/maps/universal-vtt.ts';
import { decodeText } from '../../formats/text-file.ts';
import { toFileError } from '../../storage/errors.ts';
import type { StoredPicture } from '../../storage/pictures.ts';
import { pictureIdOf } from '../../storage/pictures.ts';
import type { JobOptions } from '../jobs/job.ts';
import { defineJob } from '../jobs/job.ts';
import { runHere, runInWorker } from '../jobs/worker-client.ts';
import { readImport, sizeOfImport } from '../store/files.ts';

const LARGEST_MB = 256;
/** A smaller file is read before a thread could have started. */
const SMALL_FILE = 512 * 1024;

export interface MeasuredPicture extends StoredPicture {
  across: number;
  down: number;
}

export type MapFile =
  | { kind: 'text'; text: string }
  | { kind: 'universal'; map: Omit<UniversalMap, 'picture'>; picture?: MeasuredPicture; pictureFault?: string }
  | { kind: 'picture'; picture: MeasuredPicture };

function measured(bytes: Buffer, what: string): MeasuredPicture {
  const { across, down } = measurePicture(bytes, what);
  return { across, down, id: pictureIdOf(bytes), bytes };
}

export const mapFileJob = defineJob(
  'map file',
  async ({ path, isPicture }: { path: string; isPicture: boolean }, { onProgress }): Promise<MapFile> => {
    const [bytes, name] = [readFileSync(path), basename(path)];
    onProgress(0.3);
    const ending = pictureTypeOf(bytes) ? undefined : await refuseForeignFile(bytes, name);
    if (isPicture || pictureTypeOf(bytes) || /\.(png|jpe?g|webp|gif|avif)$/i.test(name))
      return { kind: 'picture', picture: measured(bytes, name) };
    const text = ending === 'xlsx' ? '' : await decodeText(bytes, name);
    refuseForeignText(text, name);
    if (!looksLikeUniversalVtt(text) && !/\.(dd2|u|df2)vtt$/i.test(name))
      return { kind: 'text', text: await readImport(path) };
    onProgress(0.5);
    const { picture, ...map } = parseUniversalVtt(text, name);
    onProgress(0.8);
    try {
      return { kind: 'universal', map, picture: picture && measured(picture, `The picture in ${name}`) };
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      return { kind: 'universal', map, pictureFault: error.message };
    }
  },
);

export async function readMapFile(path: string, options: JobOptions, isPicture = false): Promise<MapFile> {
  try {
    const size = sizeOfImport(path, LARGEST_MB, 'a file');
    const input = { path, isPicture };
    return await (size <= SMALL_FILE ? runHere(mapFileJob, input) : runInWorker(mapFileJob, input, options));
  } catch (error) {
    throw toFileError(path, error);
  }
}

export async function readPictureFile(path: string, options: JobOptions): Promise<MeasuredPicture> {
  const file = await readMapFile(path, options, true);
  if (file.kind !== 'picture') throw new InvalidInput(`${basename(path)} is not a picture.`);
  return file.picture;
}
