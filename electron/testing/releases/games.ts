// Seeded random games, as scripts for a command line.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runLine } from '../../campaign/host/dispatch.ts';
import { REGISTRY } from '../../campaign/registry/registry.ts';
import { Campaign } from '../../campaign/store/campaign.ts';
import { Chance } from '../random-commands.ts';
import { playRandomLines, writeInputs } from '../random-lines.ts';
import { stageFor } from '../stage.ts';
import { GAME, runCli } from './command-line.ts';

/** `work` is given an empty folder but for the files that random lines read, and a copy of `campaign` if one is named. */
export async function inScratch(campaign, work) {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-release-'));
  try {
    writeInputs(folder);
    if (campaign) copyFileSync(campaign, join(folder, GAME));
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Half of the games lack one rule set, so that it can be switched on. */
function ruleSetsFor(seed) {
  return REGISTRY.ruleSets.filter((_, index) => index !== seed % (2 * REGISTRY.ruleSets.length));
}

export function begin(checkout, folder, seed) {
  const rules = ruleSetsFor(seed).map(({ id }) => id);
  const { status, stderr } = runCli(checkout, folder, [
    'new',
    join(folder, GAME),
    `--rules=${rules}`,
    `--seed=${seed}`,
  ]);
  if (status !== 0) throw new Error(stderr);
}

export function stageLines(seed) {
  return stageFor(ruleSetsFor(seed)).split('\n');
}

/** The lines are chosen by playing them, on a copy of `start`, after `opening`. */
export function randomScript(start, { seed, steps, played, opening = [] }) {
  return inScratch(start, async (folder) => {
    const campaign = await Campaign.open(join(folder, GAME));
    for (const line of opening) await runLine(campaign, line);
    const lines = await playRandomLines(campaign, new Chance(seed), { folder, steps, played });
    await campaign.close();
    return [...opening, ...lines];
  });
}
