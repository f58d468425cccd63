import type { Game, RuleContext } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { Character, RollTable } from '#shared/model/records.ts';
import { addAll, describeGoods, gain, isEmpty } from '../characters/packs.ts';

/** No table may lead back to itself, so this is only for a file that was made elsewhere. */
const DEEPEST = 20;

/** Rolls a table, and any that its row leads to. Answers their words to read aloud, and all that they give. */
export function drawFrom(
  context: RuleContext,
  first: RollTable,
  by: Character | undefined,
  secret: boolean,
  /** The first table is rolled twice, and the lower counts. */
  isScarce = false,
): { text: string; goods: Goods } {
  const [sentences, goods]: [string[], Goods] = [[], {}];
  for (let table: RollTable | undefined = first; table && sentences.length < DEEPEST; ) {
    const { count, sides }: NonNullable<RollTable['dice']> = table.dice ?? { count: 1, sides: table.rows.length };
    const label: string = table === first && by ? 'find' : table.name;
    const roll = (): number => (sides === 1 ? count : context.roll({ label, by, count, sides, secret }).total);
    const total: number = isScarce && table === first ? Math.min(roll(), roll()) : roll();
    const row: RollTable['rows'][number] | undefined = table.rows[total - count];
    sentences.push(!row?.text || /[.!?…"”]$/.test(row.text) ? (row?.text ?? '') : `${row.text}.`);
    addAll(goods, row?.goods ?? {});
    table = context.get('table', row?.table ?? '');
  }
  return { text: sentences.filter(Boolean).join(' '), goods };
}

/** Puts what was found in the pack. Answers whether there was anything. */
export function rollTable(
  context: RuleContext,
  finder: Character,
  table: RollTable,
  secret = finder.side !== 'player',
  isScarce = false,
): boolean {
  const { text, goods } = drawFrom(context, table, finder, secret, isScarce);
  gain(context, finder, goods);
  context.tell(
    secret ? 'secret' : 'players',
    'find',
    say`${text && `${text} `}${finder} finds ${describeGoods(context, goods)}`,
  );
  return !isEmpty(goods);
}

export function checkForLoops(game: Game, start: RollTable): void {
  const reached = new Set([start]);
  for (const table of reached) {
    for (const { table: id } of table.rows) {
      if (id === start.id)
        throw new InvalidInput(
          `${start.name} would lead back to itself${table === start ? '' : `, through ${table.name}`}.`,
        );
      const next = game.get('table', id ?? '');
      if (next) reached.add(next);
    }
  }
}
