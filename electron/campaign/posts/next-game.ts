import { randomInt } from 'node:crypto';
import { basename, extname } from 'node:path';
import { campaignOf, ruleSetsOf } from '#core/campaign.ts';
import { partyOf } from '#core/characters.ts';
import type { Play } from '#core/game.ts';
import { beginCampaign } from '#core/starter.ts';
import { NEXT_GAME } from '#shared/commands/posts.ts';
import { Mistake } from '#shared/problems.ts';
import { LONGEST_NAME } from '#shared/records.ts';
import { countOf } from '#shared/words.ts';
import { parsePack } from '../../formats/library-pack.ts';
import { found } from '../campaign.ts';
import { errand, said } from '../errand.ts';
import { copyPictures } from '../journal.ts';
import { packTextOf, shelvePack } from '../library-packs.ts';
import { copyCharacter } from '../roster-files.ts';

/** The survivors come as they are, with their wounds and their packs. This campaign is left as it is. */
export const nextGame = errand(NEXT_GAME, async (campaign, { path, who, name, alone }, game) => {
  if (!/\.holdout$/i.test(path))
    throw new Mistake('The next game is a campaign file, so its name must end in .holdout.');
  const survivors = who ?? (alone ? [] : partyOf(game));
  const lost = survivors.find(({ life }) => life !== 'alive');
  if (lost) throw new Mistake(`${lost.name} did not survive. Their player can make a new character in the next game.`);
  const begin = (play: Play): void => {
    const title = name ?? (basename(path, extname(path)).slice(0, LONGEST_NAME) || campaignOf(game).name);
    beginCampaign(play, title, ruleSetsOf(game), randomInt(2 ** 31));
    for (const ruling of game.all('ruling')) play.put('ruling', ruling);
    shelvePack(play, parsePack(packTextOf(game), 'The library'));
    for (const survivor of survivors) copyCharacter(play, campaign, survivor, 'player');
  };
  await found(path, campaign.registry, begin, (db, first) => copyPictures(campaign, db, first));
  return said(`${basename(path)} is ready, with ${countOf(survivors.length, 'survivor')}.`, { path });
});
