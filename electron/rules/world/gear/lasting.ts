import type { Game } from '#engine/context.ts';
import { campaignOf, modulesOf } from '#engine/in-force.ts';
import type { Part } from '#shared/model/totals.ts';
import { totalOf } from '#shared/model/totals.ts';
import type { Supply } from '#shared/views/home.ts';
import { capitalised } from '#shared/words.ts';
import { partyOf } from '../characters/characters.ts';
import type { Meal } from '../characters/hooks.ts';
import { supplyIn } from '../characters/stand-ins.ts';
import { MEALS } from './meals.ts';

declare module '#engine/module.ts' {
  interface Module {
    /** What it adds to, or takes from, the ration that each of the party has in a day. */
    dailyUse?(game: Game, meal: Meal): Part[];
  }
}

/** Of the whole party, with the stash. */
export function suppliesOf(game: Game): Supply[] {
  const party = partyOf(game);
  return MEALS.map((meal) => {
    const held = totalOf(
      { label: 'in the stash', value: supplyIn(game, campaignOf(game).stash, meal.ration) },
      ...party.map(({ name, pack }) => ({ label: name, value: supplyIn(game, pack, meal.ration) })),
    );
    const daily = totalOf(
      { label: 'a ration each', value: party.length },
      ...modulesOf(game).flatMap(({ dailyUse }) => dailyUse?.(game, meal).filter(({ value }) => value !== 0) ?? []),
    );
    const name = game.get('item', meal.ration)?.name ?? capitalised(meal.ration);
    return { name, held, daily, days: daily.value > 0 ? Math.floor(held.value / daily.value) : null };
  });
}
