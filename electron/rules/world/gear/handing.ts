// The GM's own hand on items: between packs, the party's stash and the ground.

import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { campaignOf } from '#engine/in-force.ts';
import { findNamed, named } from '#engine/lookup.ts';
import { readPlace } from '#engine/places.ts';
import { say, type Words } from '#engine/say.ts';
import { HAND } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName, parseCell } from '#shared/grid/cell.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { fold } from '#shared/words.ts';
import { editSite, siteAt } from '../board/board.ts';
import { addAll, countIn, describeGoods, gain, lose } from '../characters/packs.ts';
import { vision } from '../vision/vision.ts';

interface Holder {
  words: Words;
  /** Whether players know what it holds. */
  isOpen: boolean;
  held: Goods;
  add(goods: Goods): void;
  take(goods: Goods): void;
}

function negated(goods: Goods): Goods {
  return Object.fromEntries(Object.entries(goods).map(([id, count]) => [id, -count]));
}

/** "@" before a cell or the stash settles it, should a character have that name. */
function holderNamed(context: RuleContext, text: string): Holder {
  const character = text.startsWith('@') ? undefined : findNamed(context, 'character', text);
  const name = text.replace(/^@/, '');
  if (!character && fold(name) === 'stash') {
    const { stash } = campaignOf(context);
    return {
      words: ['the stash'],
      isOpen: true,
      held: stash,
      add: (goods) => addAll(stash, goods),
      take: (goods) => addAll(stash, negated(goods)),
    };
  }
  if (!character && parseCell(name)) {
    const place = readPlace(context, name);
    const add = (goods: Goods): void => editSite(context, place, ({ lying }) => addAll(lying, goods));
    return {
      words: [`the ground at ${cellName(place)}`],
      isOpen: vision(context).seesPlace(place),
      held: siteAt(context, place)?.lying ?? {},
      add,
      take: (goods) => add(negated(goods)),
    };
  }
  const who = character ?? named(context, 'character', text);
  return {
    words: [who],
    isOpen: who.side === 'player' && !who.hidden,
    held: who.pack,
    add: (goods) => gain(context, who, goods),
    take: (goods) => lose(context, who, goods),
  };
}

/** With no count, it is all that there is. */
export const hand = rule(HAND, (context, { from, to, item, count }) => {
  if (fold(from) === fold(to)) throw new InvalidInput('That would move it to where it is.');
  const [giver, taker] = [holderNamed(context, from), holderNamed(context, to)];
  const held = countIn(giver.held, item.id);
  if (held === 0 || held < (count ?? 0))
    throw new InvalidInput(
      `There ${held === 0 ? `is no ${item.name}` : `is only ${held} ${item.name}`} there to move.`,
    );
  const goods = { [item.id]: count ?? held };
  giver.take(goods);
  taker.add(goods);
  context.tell(
    giver.isOpen && taker.isOpen ? 'players' : 'gm',
    'trade',
    say`${describeGoods(context, goods)} goes from ${giver.words} to ${taker.words}`,
  );
});
