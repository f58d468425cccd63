// Kills the command line in the middle of play, and looks at what the file holds afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkCampaign } from '../campaign/backups/check.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';

export const CLI = resolve(import.meta.dirname, '../../dist/node/cli.js');
const FOOD = 1_000_000;

export async function killable(path: string): Promise<void> {
  await createCampaign(path, { name: 'Kills', ruleSets: ['skirmish'], seed: 1 });
  const campaign = await Campaign.open(path);
  for (const line of [`add Ana gear=Food*${FOOD}`, 'add Bo gear=none']) await runLine(campaign, line);
  await campaign.close();
}

async function standing(path: string): Promise<Record<'ana' | 'bo' | 'steps', number>> {
  const campaign = await Campaign.open(path);
  const [ana = 0, bo = 0] = [...campaign.state.character.values()].map(({ pack }) => pack.food ?? 0);
  const steps = campaign.tree.depthOf(campaign.position.head) - 2;
  await campaign.close();
  return { ana, bo, steps };
}

/** Each command moves one Food between two records, so half of one would show. It throws if anything is lost. */
export async function killOnce(
  path: string,
  milliseconds: number,
): Promise<{ acknowledged: number; midCommit: boolean }> {
  const before = await standing(path);
  const child = spawn(process.execPath, [CLI, 'do', path, '--json']);
  let answers = '';
  child.stdout.on('data', (text) => {
    answers += text;
  });
  child.stdin.on('error', () => {}).end('hand Ana Bo Food 1\n'.repeat(3000));
  await once(child.stdout, 'data');
  setTimeout(() => child.kill('SIGKILL'), milliseconds);
  await once(child, 'close');
  const midCommit = existsSync(`${path}-journal`);
  await checkCampaign(path);
  const acknowledged = answers.match(/"ok":true/g)?.length ?? 0;
  const { ana, bo, steps } = await standing(path);
  const unacknowledged = steps - before.steps - acknowledged;
  if (acknowledged === 0 || ana + bo !== FOOD || bo !== steps || unacknowledged < 0 || unacknowledged > 1)
    throw new Error(
      `${acknowledged} were acknowledged after ${before.steps}, and the file has ${JSON.stringify({ ana, bo, steps })}: ${answers.slice(0, 200)}`,
    );
  return { acknowledged, midCommit };
}
