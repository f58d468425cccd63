import type { Character, RollTable } from '#shared/records.ts';
import type { Play } from './game.ts';
import { describeGoods, gain, isEmpty } from './packs.ts';
import { say } from './say.ts';

/** Rolls a table, reads its row aloud and puts what was found in the pack. Answers whether there was anything. */
export function rollTable(play: Play, finder: Character, table: RollTable): boolean {
  const sides = table.rows.length;
  const secret = finder.side !== 'player';
  const face = sides === 1 ? 1 : play.roll({ label: 'find', by: finder, sides, secret }).total;
  const { text, goods } = table.rows[face - 1] ?? { text: '', goods: {} };
  gain(play, finder, goods);
  play.tell(
    'find',
    say`${text && `${/[.!?…"”]$/.test(text) ? text : `${text}.`} `}${finder} finds ${describeGoods(play, goods)}`,
    { secret },
  );
  return !isEmpty(goods);
}
