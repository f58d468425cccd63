// Brings an audio file into the campaign.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { RuleContext } from '#engine/context.ts';
import { freeName } from '#engine/lookup.ts';
import { IMPORT_SOUND, LARGEST_SOUND_MB } from '#shared/commands/sounds.ts';
import { addSound, setLoop } from '#world/sounds/sounds.ts';
import { soundTypeOf } from '../../formats/sounds/sound.ts';
import { toFileError } from '../../storage/errors.ts';
import type { StoredPicture } from '../../storage/pictures.ts';
import { pictureIdOf } from '../../storage/pictures.ts';
import type { JobOptions } from '../jobs/job.ts';
import { defineJob } from '../jobs/job.ts';
import { runHere, runInWorker } from '../jobs/worker-client.ts';
import { sizeOfImport, titleOf } from '../store/files.ts';
import { commit, hostCommand, later } from '../store/host-command.ts';

/** A smaller file is read before a thread could have started. */
const SMALL_FILE = 512 * 1024;

export const soundFileJob = defineJob('sound file', async (path: string): Promise<StoredPicture> => {
  const bytes = readFileSync(path);
  await soundTypeOf(bytes, basename(path));
  return { id: pictureIdOf(bytes), bytes };
});

async function readSoundFile(path: string, options: JobOptions): Promise<StoredPicture> {
  try {
    const size = sizeOfImport(path, LARGEST_SOUND_MB, 'a sound');
    return await (size <= SMALL_FILE ? runHere(soundFileJob, path) : runInWorker(soundFileJob, path, options));
  } catch (error) {
    throw toFileError(path, error);
  }
}

export const importSound = hostCommand(IMPORT_SOUND, (campaign, { path, name, loop }, _, command) =>
  later(
    `Importing ${basename(path)}`,
    (options) => readSoundFile(path, options),
    (file) => {
      const run = (context: RuleContext): void => {
        const sound = addSound(context, name ?? freeName(context, 'sound', titleOf(path)), file.id);
        if (loop) setLoop(context, sound);
      };
      return commit<object>(campaign, command, { spec: IMPORT_SOUND, run, picture: file });
    },
  ),
);
