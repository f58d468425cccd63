// Joins stat lines and spreadsheets to the rules.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { wordsFor } from '#engine/fields.ts';
import { names, say } from '#engine/say.ts';
import { readChoice } from '#engine/values.ts';
import type { Enlisted } from '#shared/commands/core.ts';
import { ENLIST } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { SIDES } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { fold, listOf, quoted } from '#shared/words.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { describeGoods, isEmpty } from '#world/characters/packs.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import type { Mending } from '#world/roster/enlist.ts';
import { enlist, type Listing, statWords, withFreeNames } from '#world/roster/enlist.ts';
import { sheetFields } from '#world/roster/sheet-fields.ts';
import { vision } from '#world/vision/vision.ts';
import { parseStatLines } from '../../formats/rosters/stat-lines.ts';
import { listingsOf, looksLikeStatLines, readRosterTable } from './roster-tables.ts';

/** Told apart, so that the players' sentence does not count those that they cannot see. */
export function tellJoining(context: RuleContext, added: readonly Character[]): void {
  const [party, others] = [
    added.filter((one) => vision(context).sees(one)),
    added.filter((one) => !vision(context).sees(one)),
  ];
  if (party.length > 0)
    context.tell('players', 'add', say`${names(party)} ${party.length === 1 ? 'joins' : 'join'} the party`);
  if (others.length > 0)
    context.tell('players', 'add', say`${names(others)} ${others.length === 1 ? 'is' : 'are'} added to the roster`);
}

function readListings(game: Game, text: string, columns: string | undefined): { lines: Listing[]; skipped: string[] } {
  const table = readRosterTable(game, text, columns);
  if (table && (table.headings || columns !== undefined)) return listingsOf(game, table);
  if (table && !looksLikeStatLines(game, text))
    throw new InvalidInput('The table has no row of headings, such as Name and Health, to say what its columns are.');
  const fields = sheetFields(game, blankCharacter(game, 'player'));
  const named = fields.filter(({ key, input }) => input.type !== 'number' && !['name', 'side', 'at'].includes(key));
  const classes = fields.flatMap(({ key, input }) => (key === 'class' && input.type === 'choice' ? input.choices : []));
  return parseStatLines(text, { stats: statWords(game), labels: named.flatMap(wordsFor), classes });
}

export const enlistStatLines: Rule = rule(
  ENLIST,
  (context, { lines: text, side = 'player', columns, repeats = 'number', unknown = 'create' }, fields) => {
    const { lines: listed, skipped } = readListings(context, text, columns);
    const mending: Mending = { repeats, unknown, mended: [] };
    const lines = withFreeNames(context, listed, mending);
    if (lines.length === 0) throw new InvalidInput('Every one of those names is in the roster already.');
    const stranger = fields.find(([name]) => !lines.some((line) => fold(line.name) === fold(name)));
    if (stranger) throw new InvalidInput(`No stat line is for ${quoted(stranger[0])}.`);
    const sides = new Map(fields.map(([name, chosen]) => [fold(name), readChoice('Side', chosen, SIDES)]));
    const added = lines.map((line) => enlist(context, line, sides.get(fold(line.name)) ?? line.side ?? side, mending));
    for (const { text: remark } of mending.mended) context.warn(remark, remark);

    tellJoining(context, added);
    if (skipped.length > 0) context.tell('gm', 'add', say`Skipped, with no stats: ${listOf(skipped.map(quoted))}`);

    const recruits = added.map((character): Enlisted['added'][number] => {
      const { meters, stats } = summaryOf(context, character);
      const facts = [
        ...meters.map(({ label, value }) => `${label} ${value}`),
        ...stats.map(({ label, total }) => `${label} ${total.value}`),
      ];
      return {
        name: character.name,
        side: character.side,
        summary: facts.join(', '),
        gear: isEmpty(character.pack) ? '' : describeGoods(context, character.pack),
      };
    });
    return { added: recruits, skipped, mended: mending.mended };
  },
);
