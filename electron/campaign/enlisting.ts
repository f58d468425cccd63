// Joins stat lines and spreadsheets to the rules.
import { rule } from '#core/arguments.ts';
import { cardOf } from '#core/cards.ts';
import { enlist, type Listing, statWords } from '#core/enlist.ts';
import type { Game, Play, Rule } from '#core/game.ts';
import { describeGoods, isEmpty } from '#core/packs.ts';
import { names, say } from '#core/say.ts';
import { readChoice } from '#core/values.ts';
import { isSeen } from '#core/visibility.ts';
import { ENLIST } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import { type Character, SIDES } from '#shared/records.ts';
import type { Recruit } from '#shared/views.ts';
import { fold, listOf, quoted } from '#shared/words.ts';
import { parseStatLines } from '../formats/stat-lines.ts';
import { listingsOf, looksLikeStatLines, readRosterTable } from './roster-tables.ts';

/** Told apart, so that the players' sentence does not count those that they cannot see. */
export function tellJoining(play: Play, added: readonly Character[]): void {
  const [party, others] = [added.filter((one) => isSeen(play, one)), added.filter((one) => !isSeen(play, one))];
  if (party.length > 0) play.tell('add', say`${names(party)} ${party.length === 1 ? 'joins' : 'join'} the party`);
  if (others.length > 0)
    play.tell('add', say`${names(others)} ${others.length === 1 ? 'is' : 'are'} added to the roster`);
}

function readListings(game: Game, text: string, columns: string | undefined): { lines: Listing[]; skipped: string[] } {
  const table = readRosterTable(game, text, columns);
  if (table && (table.headings || columns !== undefined)) return listingsOf(game, table);
  if (table && !looksLikeStatLines(game, text))
    throw new Mistake('The table has no row of headings, such as Name and Health, to say what its columns are.');
  return parseStatLines(text, statWords(game));
}

export const enlistStatLines: Rule = rule(ENLIST, (play, { lines: text, side = 'player', columns }, fields) => {
  const { lines, skipped } = readListings(play, text, columns);
  const stranger = fields.find(([name]) => !lines.some((line) => fold(line.name) === fold(name)));
  if (stranger) throw new Mistake(`No stat line is for ${quoted(stranger[0])}.`);
  const sides = new Map(fields.map(([name, chosen]) => [fold(name), readChoice('Side', chosen, SIDES)]));
  const added = lines.map((line) => enlist(play, line, sides.get(fold(line.name)) ?? line.side ?? side));

  tellJoining(play, added);
  if (skipped.length > 0)
    play.tell('add', say`Skipped, with no stats: ${listOf(skipped.map(quoted))}`, { audience: 'gm' });

  const recruits = added.map((character): Recruit => {
    const { meters, stats } = cardOf(play, character);
    const facts = [
      ...meters.map(({ label, value }) => `${label} ${value}`),
      ...stats.map(({ label, total }) => `${label} ${total.value}`),
    ];
    return {
      name: character.name,
      side: character.side,
      summary: facts.join(', '),
      gear: isEmpty(character.pack) ? '' : describeGoods(play, character.pack),
    };
  });
  return { added: recruits, skipped };
});
