// Verifies a campaign without changing it.

import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sortedRecords } from '#shared/model/state.ts';
import { everyEntry, readPosition, readTree } from '../../storage/entries.ts';
import { CorruptData, toFileError } from '../../storage/errors.ts';
import { CampaignFile } from '../../storage/file.ts';
import { checkPictures } from '../../storage/pictures.ts';
import { readArchive, readPost } from '../../storage/posts.ts';
import type { Db } from '../../storage/schema.ts';
import { readState } from '../../storage/state.ts';
import { everyVersion, stateAt } from '../../storage/versions.ts';
import { defineJob } from '../jobs/job.ts';
import { REGISTRY } from '../registry/registry.ts';
import { checked, stateFrom } from '../store/stored.ts';

export interface Findings {
  entries: number;
  characters: number;
  maps: number;
}

async function verifyHistory(db: Db, giveWay: () => void): Promise<void> {
  let entries = 0;
  for await (const { id } of everyEntry(db)) {
    giveWay();
    if (id !== entries++) throw new CorruptData(`entry ${entries - 1} of its timeline is missing`);
  }
  for await (const version of everyVersion(db)) {
    giveWay();
    checked(REGISTRY, version);
  }
  for (const { number } of await readArchive(db)) await readPost(db, number);
  await checkPictures(db, giveWay);
}

async function verify(db: Db, giveWay: () => void): Promise<Findings> {
  const tree = await readTree(db);
  const { head } = await readPosition(db, tree);
  await verifyHistory(db, giveWay);
  const state = stateFrom(REGISTRY, await readState(db));
  const remembered = stateFrom(REGISTRY, await stateAt(db, tree, head));
  if (!isDeepStrictEqual(sortedRecords(state), sortedRecords(remembered)))
    throw new CorruptData('the game as it stands disagrees with its history');
  return { entries: tree.nextEntry - 1, characters: state.character.size, maps: state.map.size };
}

/** After a crash only a read-write open can roll the journal back, so this works on a copy of both. */
export async function onCopy<T>(path: string, work: (copy: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-check-'));
  const copy = join(folder, 'copy');
  try {
    for (const ending of existsSync(`${path}-journal`) ? ['', '-journal'] : ['']) {
      copyFileSync(path + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    return await work(copy);
  } catch (error) {
    throw toFileError(path, error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `copy` is opened in the file's place. */
async function verifyCopy(path: string, copy: string, giveWay = (): void => {}): Promise<Findings> {
  const file = await CampaignFile.open(path, { location: copy });
  try {
    file.checkIntegrity(giveWay);
    return await file.transact((db) => verify(db, giveWay));
  } catch (error) {
    throw toFileError(path, error);
  } finally {
    file.close();
  }
}

export const verifyJob = defineJob('verify', ({ path, location }: { path: string; location: string }, { giveWay }) =>
  verifyCopy(path, location, giveWay),
);

export function checkCampaign(path: string): Promise<Findings> {
  return onCopy(path, (copy) => verifyCopy(path, copy));
}
