// "Save a copy": the game as it stands in memory, in a new file, whatever has become of its own.

import { constants, copyFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Play } from '#core/game.ts';
import { say } from '#core/say.ts';
import { SAVE_COPY } from '#shared/commands/keeping.ts';
import { Mistake, Unsound } from '#shared/problems.ts';
import { type Change, KINDS, SOLE } from '#shared/records.ts';
import { explained, Overtaken } from '../storage/faults.ts';
import { inBackground } from './background.ts';
import { Campaign, found } from './campaign.ts';
import { errand, said } from './errand.ts';

function differences(from: Campaign['shelves'], to: Campaign['shelves']): Change[] {
  return KINDS.flatMap((kind) =>
    [...new Set([...from[kind].keys(), ...to[kind].keys()])]
      .filter((id) => !isDeepStrictEqual(from[kind].get(id), to[kind].get(id)))
      .map((id) => ({ kind, id, record: to[kind].get(id) ?? null })),
  );
}

function bringUpTo(play: Play, changes: readonly Change[]): void {
  for (const { kind, id, record } of changes) {
    if (record) play.put(kind, structuredClone(record));
    else play.remove(kind, id);
  }
  play.tell('restore', say`The game is rescued as it stood`, { audience: 'gm' });
}

/** Answers how much history the copy has. */
async function startCopy(campaign: Campaign, path: string): Promise<'all' | 'to the last backup' | 'none'> {
  try {
    await campaign.file.copyTo(path, (location) => inBackground('verify', { path: campaign.path, location }));
    return 'all';
  } catch (error) {
    if (!(error instanceof Overtaken || error instanceof Unsound)) throw error;
  }
  const backup = campaign.latestBackup?.();
  try {
    if (backup) copyFileSync(backup, path, constants.COPYFILE_EXCL);
  } catch (error) {
    throw explained(path, error);
  }
  if (backup) return 'to the last backup';
  const everything = KINDS.flatMap((kind) =>
    [...campaign.shelves[kind]].map(([id, record]): Change => ({ kind, id, record })),
  );
  await found(path, campaign.registry, (play) => bringUpTo(play, everything));
  return 'none';
}

const HISTORY_WORDS = {
  all: '',
  'to the last backup': ' Its history runs to the last backup, and what you did since is one step.',
  none: ' Its history could not be read, so it begins here.',
};

export const saveCopy = errand(SAVE_COPY, async (campaign, { path }) => {
  if (!/\.holdout$/i.test(path)) throw new Mistake('A copy is a campaign file, so its name must end in .holdout.');
  const history = await startCopy(campaign, path);
  const copy = await Campaign.open(path, campaign.registry);
  try {
    const changes = copy.shelves.campaign.has(SOLE) ? differences(copy.shelves, campaign.shelves) : [];
    if (changes.length > 0)
      await copy.commit(
        { verb: SAVE_COPY.verb, args: {} },
        { spec: SAVE_COPY, run: (play) => bringUpTo(play, changes) },
      );
    // This takes in what was typed after the file stopped taking it.
    for (const [key, text] of campaign.latestWritings) if (copy.writings.get(key) !== text) await copy.write(key, text);
    if (campaign.scene) await copy.showMap(campaign.scene);
  } finally {
    await copy.close();
  }
  return said(`A copy is saved as ${basename(path)}.${HISTORY_WORDS[history]}`, { path, history });
});
