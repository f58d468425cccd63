// A campaign that comes ready to play is written as console lines, so it always has today's format and today's rules.
import { rmSync } from 'node:fs';
import type { Registry } from '#engine/module.ts';
import { consoleWord } from '#shared/commands/command.ts';
import { runLine } from '../host/dispatch.ts';
import { Campaign } from '../store/campaign.ts';
import { createCampaign, type NewCampaign } from '../store/create.ts';

/** It is left out of a build that lacks any of its rule sets. */
export interface Scene {
  needs: string[];
  lines: string[];
}

/** Its lines are wrapped and indented here, and are not in the journal. */
export function handout(title: string, text: string): string {
  const unwrapped = text.replace(/^ +/gm, '').replace(/(?<=\S)\n(?!\n|- |\d\. )/g, ' ');
  return `note ${consoleWord(title)} ${consoleWord(unwrapped)}`;
}

/** For the GM alone. It opens beside the map that is named. */
export function page(title: string, text: string, beside?: string): string {
  return `${handout(title, text)} ${beside ? `map=${consoleWord(beside)} ` : ''}secret`;
}

export function typedMap(name: string, ruleSet: string, rows: string): string {
  return `type map ${consoleWord(name)} ${consoleWord(rows.trim().split(/\s+/).join('/'))} rules=${ruleSet}`;
}

/** One line for each of a list with commas between: "tree A1, car B2 turn=1". */
export function each(verb: string, list: string): string[] {
  return list.split(/,\s+/).map((rest) => `${verb} ${rest}`);
}

/** Each line is played before the next is asked for. If one fails, no file is left. */
export async function createPlayed(
  path: string,
  options: NewCampaign,
  registry: Registry,
  script: (campaign: Campaign) => Iterable<string>,
): Promise<void> {
  await createCampaign(path, options, registry);
  const campaign = await Campaign.open(path, registry);
  try {
    for (const line of script(campaign)) {
      const answer = await runLine(campaign, line);
      if (!answer.ok) throw new Error(`${line.slice(0, 60)}: ${answer.error}`);
    }
  } catch (error) {
    await campaign.close();
    rmSync(path);
    throw error;
  }
  await campaign.close();
}
