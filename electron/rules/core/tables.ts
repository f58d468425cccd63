import { Mistake } from '#shared/problems.ts';
import type { Character, Goods, RollTable } from '#shared/records.ts';
import type { Game, Play } from './game.ts';
import { addAll, describeGoods, gain, isEmpty } from './packs.ts';
import { say } from './say.ts';

/** No table may lead back to itself, so this is only for a file that was made elsewhere. */
const DEEPEST = 20;

/** Rolls a table, and any that its row leads to. Answers their words to read aloud, and all that they give. */
export function drawFrom(
  play: Play,
  first: RollTable,
  by: Character | undefined,
  secret: boolean,
): { text: string; goods: Goods } {
  const [sentences, goods]: [string[], Goods] = [[], {}];
  for (let table: RollTable | undefined = first; table && sentences.length < DEEPEST; ) {
    const sides: number = table.rows.length;
    const face: number =
      sides === 1 ? 1 : play.roll({ label: table === first && by ? 'find' : table.name, by, sides, secret }).total;
    const row: RollTable['rows'][number] | undefined = table.rows[face - 1];
    sentences.push(!row?.text || /[.!?…"”]$/.test(row.text) ? (row?.text ?? '') : `${row.text}.`);
    addAll(goods, row?.goods ?? {});
    table = play.get('table', row?.table ?? '');
  }
  return { text: sentences.filter(Boolean).join(' '), goods };
}

/** Puts what was found in the pack. Answers whether there was anything. */
export function rollTable(play: Play, finder: Character, table: RollTable, secret = finder.side !== 'player'): boolean {
  const { text, goods } = drawFrom(play, table, finder, secret);
  gain(play, finder, goods);
  play.tell('find', say`${text && `${text} `}${finder} finds ${describeGoods(play, goods)}`, { secret });
  return !isEmpty(goods);
}

export function checkForLoops(game: Game, start: RollTable): void {
  const reached = new Set([start]);
  for (const table of reached) {
    for (const { table: id } of table.rows) {
      if (id === start.id)
        throw new Mistake(
          `${start.name} would lead back to itself${table === start ? '' : `, through ${table.name}`}.`,
        );
      const next = game.get('table', id ?? '');
      if (next) reached.add(next);
    }
  }
}
