import { rmSync } from 'node:fs';
import { runLine } from '../host/dispatch.ts';
import { REGISTRY } from '../registry/registry.ts';
import { Campaign } from '../store/campaign.ts';
import { createCampaign } from '../store/create.ts';
import { BEGINNING, CHAPTERS, PLAY_SO_FAR, TITLE } from './adventure.ts';

/** It is played from the start, as any campaign is, so it always has today's format and today's rules. */
export async function createSample(path: string, registry = REGISTRY): Promise<void> {
  const isThere = (index: number): boolean => registry.ruleSets.some(({ id }) => id === CHAPTERS[index]?.ruleSet);
  const ruleSets = CHAPTERS.flatMap(({ ruleSet }, index) => (isThere(index) ? [ruleSet] : []));
  const lines = [
    ...BEGINNING,
    ...CHAPTERS.flatMap(({ lines: own, joining = [] }, index) =>
      isThere(index) ? [...own, ...(isThere(index - 1) ? joining : [])] : [],
    ),
    ...(isThere(0) ? PLAY_SO_FAR : []),
  ];
  await createCampaign(path, { name: TITLE, ruleSets }, registry);
  const campaign = await Campaign.open(path, registry);
  for (const line of lines) {
    const answer = await runLine(campaign, line);
    if (answer.ok) continue;
    await campaign.close();
    rmSync(path);
    throw new Error(`${line.slice(0, 60)}: ${answer.error}`);
  }
  await campaign.close();
}
