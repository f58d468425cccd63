import { randomInt } from 'node:crypto';
import { basename, extname } from 'node:path';
import type { RuleContext } from '#engine/context.ts';
import { addOnsOf, campaignOf, ruleSetsOf } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import { NEXT_GAME } from '#shared/commands/posts.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import { countOf } from '#shared/words.ts';
import { partyOf } from '#world/characters/characters.ts';
import { beginCampaign } from '#world/starter.ts';
import { parsePack } from '../../formats/packs/library-pack.ts';
import { addPackToLibrary, packTextOf } from '../content/packs.ts';
import { copyCharacter } from '../roster/roster-files.ts';
import { copyPictures, createCampaignFile } from '../store/create.ts';
import { hostCommand, textResult } from '../store/host-command.ts';

/** The survivors come as they are, with their wounds and their packs. This campaign is left as it is. */
export const nextGame = hostCommand(NEXT_GAME, async (campaign, { path, who, name, alone }, game) => {
  if (!/\.holdout$/i.test(path))
    throw new InvalidInput('The next game is a campaign file, so its name must end in .holdout.');
  const survivors = who ?? (alone ? [] : partyOf(game));
  const lost = survivors.find(({ life }) => life !== 'alive');
  if (lost)
    throw new InvalidInput(`${lost.name} did not survive. Their player can make a new character in the next game.`);
  const begin = (context: RuleContext): void => {
    const title = name ?? (basename(path, extname(path)).slice(0, LONGEST_NAME) || campaignOf(game).name);
    beginCampaign(context, title, [...ruleSetsOf(game), ...addOnsOf(game)], randomInt(2 ** 31));
    for (const ruling of game.all('ruling')) context.put('ruling', ruling);
    addPackToLibrary(context, parsePack(packTextOf(game), 'The library'));
    for (const survivor of survivors)
      context.tell(
        'gm',
        'add',
        say`${copyCharacter(context, campaign, survivor, 'player')} comes through from the last game`,
      );
  };
  await createCampaignFile(path, campaign.registry, begin, (db, first) => copyPictures(campaign, db, first));
  return textResult(`${basename(path)} is ready, with ${countOf(survivors.length, 'survivor')}.`, { path });
});
