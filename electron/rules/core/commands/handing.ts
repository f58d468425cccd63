// The GM's own hand on items: between packs, the party's stash and the ground.

import { HAND } from '#shared/commands/keeping.ts';
import { cellName, parseCell } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Goods } from '#shared/records.ts';
import { fold } from '#shared/words.ts';
import { rule } from '../arguments.ts';
import { campaignOf } from '../campaign.ts';
import type { Play } from '../game.ts';
import { findNamed, named } from '../lookup.ts';
import { editSite, readPlace, siteAt } from '../maps.ts';
import { addAll, countIn, describeGoods, gain, lose } from '../packs.ts';
import { say, type Words } from '../say.ts';
import { isPlaceSeen } from '../visibility.ts';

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
function holderNamed(play: Play, text: string): Holder {
  const character = text.startsWith('@') ? undefined : findNamed(play, 'character', text);
  const name = text.replace(/^@/, '');
  if (!character && fold(name) === 'stash') {
    const { stash } = campaignOf(play);
    return {
      words: ['the stash'],
      isOpen: true,
      held: stash,
      add: (goods) => addAll(stash, goods),
      take: (goods) => addAll(stash, negated(goods)),
    };
  }
  if (!character && parseCell(name)) {
    const place = readPlace(play, name);
    const add = (goods: Goods): void => editSite(play, place, ({ lying }) => addAll(lying, goods));
    return {
      words: [`the ground at ${cellName(place)}`],
      isOpen: isPlaceSeen(play, place),
      held: siteAt(play, place)?.lying ?? {},
      add,
      take: (goods) => add(negated(goods)),
    };
  }
  const who = character ?? named(play, 'character', text);
  return {
    words: [who],
    isOpen: who.side === 'player' && !who.hidden,
    held: who.pack,
    add: (goods) => gain(play, who, goods),
    take: (goods) => lose(play, who, goods),
  };
}

/** With no count, it is all that there is. */
export const hand = rule(HAND, (play, { from, to, item, count }) => {
  if (fold(from) === fold(to)) throw new Mistake('That would move it to where it is.');
  const [giver, taker] = [holderNamed(play, from), holderNamed(play, to)];
  const held = countIn(giver.held, item.id);
  if (held === 0 || held < (count ?? 0))
    throw new Mistake(`There ${held === 0 ? `is no ${item.name}` : `is only ${held} ${item.name}`} there to move.`);
  const goods = { [item.id]: count ?? held };
  giver.take(goods);
  taker.add(goods);
  play.tell(
    'trade',
    say`${describeGoods(play, goods)} goes from ${giver.words} to ${taker.words}`,
    giver.isOpen && taker.isOpen ? {} : { audience: 'gm' },
  );
});
