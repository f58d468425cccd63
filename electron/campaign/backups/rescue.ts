// "Save a copy": the game as it stands in memory, in a new file, whatever has become of its own.

import { constants, copyFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RuleContext } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { SAVE_COPY } from '#shared/commands/keeping.ts';
import { CorruptFile, InvalidInput } from '#shared/errors.ts';
import type { Kind } from '#shared/model/records.ts';
import { type Change, SOLE } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { recordsOf } from '#shared/model/state.ts';
import { FileChangedElsewhere, toFileError } from '../../storage/errors.ts';
import { runInWorker } from '../jobs/worker-client.ts';
import { Campaign } from '../store/campaign.ts';
import { createCampaignFile } from '../store/create.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { verifyJob } from './check.ts';

function differences(from: GameState, to: GameState): Change[] {
  const deletion = <K extends Kind>(kind: K, id: string): Change<K> => ({ kind, id, record: null });
  const gone = recordsOf(from).flatMap(({ kind, id }) => (to[kind].has(id) ? [] : deletion(kind, id)));
  return [...gone, ...recordsOf(to).filter(({ kind, id, record }) => !isDeepStrictEqual(from[kind].get(id), record))];
}

function bringUpTo(context: RuleContext, changes: readonly Change[]): void {
  for (const { kind, id, record } of changes) {
    if (record) context.put(kind, structuredClone(record));
    else context.remove(kind, id);
  }
  context.tell('gm', 'restore', say`The game is rescued as it stood`);
}

/** Answers how much history the copy has. */
async function startCopy(campaign: Campaign, path: string): Promise<'all' | 'to the last backup' | 'none'> {
  try {
    await campaign.file.copyTo(path, (location) => runInWorker(verifyJob, { path: campaign.path, location }));
    return 'all';
  } catch (error) {
    if (!(error instanceof FileChangedElsewhere || error instanceof CorruptFile)) throw error;
  }
  const backup = campaign.latestBackup?.();
  try {
    if (backup) copyFileSync(backup, path, constants.COPYFILE_EXCL);
  } catch (error) {
    throw toFileError(path, error);
  }
  if (backup) return 'to the last backup';
  await createCampaignFile(path, campaign.registry, (context) => bringUpTo(context, recordsOf(campaign.state)));
  return 'none';
}

const HISTORY_WORDS = {
  all: '',
  'to the last backup': ' Its history runs to the last backup, and what you did since is one step.',
  none: ' Its history could not be read, so it begins here.',
};

export const saveCopy = hostCommand(SAVE_COPY, async (campaign, { path }) => {
  if (!/\.holdout$/i.test(path)) throw new InvalidInput('A copy is a campaign file, so its name must end in .holdout.');
  const history = await startCopy(campaign, path);
  const copy = await Campaign.open(path, campaign.registry);
  try {
    const changes = copy.state.campaign.has(SOLE) ? differences(copy.state, campaign.state) : [];
    if (changes.length > 0)
      await copy.commit(
        { verb: SAVE_COPY.verb, args: {} },
        { spec: SAVE_COPY, run: (context) => bringUpTo(context, changes) },
      );
    // This takes in what was typed after the file stopped taking it.
    for (const [key, text] of campaign.latestWritings) if (copy.writings.get(key) !== text) await copy.write(key, text);
    if (campaign.scene) await copy.showMap(campaign.scene);
  } finally {
    await copy.close();
  }
  return textResult(`A copy is saved as ${basename(path)}.${HISTORY_WORDS[history]}`, { path, history });
});
