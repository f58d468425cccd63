// Food and water: the count at midnight, and feeding everyone at once.

import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { campaignOf, clockOf, recordOf } from '#engine/in-force.ts';
import type { AvailablePrompt, ScheduledEvent } from '#engine/module.ts';
import { names, say, type Words } from '#engine/say.ts';
import { commandFor, spec } from '#shared/commands/command.ts';
import { CELL, KILL } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { DAY, dayOf } from '#shared/model/time.ts';
import type { Part } from '#shared/model/totals.ts';
import { listOf, signed } from '#shared/words.ts';
import { editSite } from '#world/board/board.ts';
import { partyOf } from '#world/characters/characters.ts';
import type { Meal } from '#world/characters/hooks.ts';
import { addTo, consume } from '#world/characters/packs.ts';
import { drawnFrom, supplyIn } from '#world/characters/stand-ins.ts';
import { MEALS, nourish } from '#world/gear/meals.ts';
import { BODY, HELPLESS_AT, isHelpless, wantPenalty } from './body.ts';
import { RULINGS } from './rulings.ts';

export const FEED = spec({
  verb: 'feed',
  summary: "Give today's food and water to the whole party, from the stash and all their packs, or from a pile",
  params: { from: { ...CELL, label: 'The pile', keyed: true, optional: true } },
});

/** Past these, the GM is asked whether they die. */
const DIRE = { hunger: 13, thirst: HELPLESS_AT };
export const SHARES = { full: 1, half: 0.5, none: 0 };

export function dinersOf(game: Game): Character[] {
  return partyOf(game).filter((character) => !BODY.of(character).parked);
}

function today(game: Game): number {
  return dayOf(clockOf(game).seconds);
}

export function rationsSpared(game: Game): Part[] {
  const eaten = dinersOf(game).reduce((sum, diner) => sum + SHARES[BODY.of(diner).rations], 0);
  return [{ label: 'short rations, and the parked', value: eaten - partyOf(game).length }];
}

export function hasHadToday(game: Game, character: Character, { counter }: Meal): boolean {
  return BODY.of(character)[counter].fedOn === today(game);
}

export function onMeal(context: RuleContext, character: Character, { counter }: Meal, was: number): string | undefined {
  const diet = BODY.edit(character)[counter];
  const isFirstOfTwo = diet.halved && was > 0 && RULINGS.rations.of(context);
  Object.assign(diet, { fedOn: today(context), halved: false });
  if (isFirstOfTwo) character[counter] = was;
  return isFirstOfTwo ? 'and needs one more to recover from half rations' : undefined;
}

export function markDayCounted(context: RuleContext, character: Character): void {
  for (const { counter } of MEALS) BODY.edit(character)[counter].fedOn = today(context);
}

/** How much of a ration their plan takes from a pack that holds so much. */
export function portionOf(character: Character, held: number): number {
  return Math.min(SHARES[BODY.of(character).rations], Math.floor(2 * held) / 2);
}

/** Answers what to tell of it, unless they simply had their ration. */
function followPlan(context: RuleContext, character: Character, meal: Meal, dayEnded: number): string | undefined {
  const { counter, ration } = meal;
  const diet = BODY.edit(character)[counter];
  if (diet.fedOn >= dayEnded) return undefined;
  const [portion, was] = [portionOf(character, supplyIn(context, character.pack, ration)), character[counter]];
  consume(context, character, { [ration]: portion });
  if (portion === 1) {
    nourish(context, character, meal);
    diet.fedOn = dayEnded;
    return undefined;
  }
  character[counter] += 1 - portion;
  diet.halved = portion > 0 || (diet.halved && was > 0);
  const penalty = wantPenalty(counter, character[counter]);
  if (was <= DIRE[counter] && character[counter] > DIRE[counter])
    context.warn(
      `${counter} ${character.id}`,
      `${character.name} could now die of ${counter}. That is for you to say.`,
    );
  const effect =
    counter === 'thirst' && isHelpless(context, character) ? ', helpless' : penalty < 0 ? `, ${signed(penalty)}` : '';
  return `${counter} ${character[counter]}${effect}`;
}

function countRations(context: RuleContext): void {
  const dayEnded = today(context) - 1;
  const lacks = dinersOf(context).map((character) => ({
    character,
    lacks: MEALS.flatMap((meal) => followPlan(context, character, meal, dayEnded) ?? []),
  }));
  const short = lacks.filter((one) => one.lacks.length > 0);
  const describe = (group: typeof short): Words =>
    group.flatMap((one) => say`. ${one.character}: ${one.lacks.join('; ')}`);
  const [seen, unseen] = [short.filter((one) => !one.character.hidden), short.filter((one) => one.character.hidden)];
  const words = say`Day ${dayEnded} ends${seen.length > 0 ? describe(seen) : ', and everyone has eaten and drunk'}`;
  context.tell(lacks.every((one) => one.character.hidden) ? 'gm' : 'players', 'rations', words, [RULINGS.midnight]);
  if (unseen.length > 0) context.tell('secret', 'rations', say`Out of sight${describe(unseen)}`);
}

export function rationsDue(game: Game): ScheduledEvent[] {
  const diners = RULINGS.rations.of(game) ? dinersOf(game) : [];
  if (diners.length === 0) return [];
  return [
    {
      at: today(game) * DAY,
      label: 'Midnight: rations',
      secret: false,
      unnoticed: diners.every(({ hidden }) => hidden),
      stops: false,
      run: countRations,
    },
  ];
}

/** Their own pack first, then whichever is fullest on their map. */
function giverFor(game: Game, diners: Character[], diner: Character, ration: string): Character | undefined {
  const held = ({ pack }: Character): number => supplyIn(game, pack, ration);
  const near = diners.filter(
    (other) => other.at?.map === diner.at?.map && other.hidden === diner.hidden && held(other) >= 1,
  );
  return near.includes(diner) ? diner : near.sort((a, b) => held(b) - held(a))[0];
}

export const feed = rule(FEED, (context, { from }) => {
  const diners = dinersOf(context).filter(({ at }) => !from || at?.map === from.map);
  const take = (diner: Character, ration: string): boolean => {
    const takeFrom = (goods: Goods): boolean => {
      if (supplyIn(context, goods, ration) < 1) return false;
      for (const [id, count] of Object.entries(drawnFrom(context, goods, { [ration]: 1 }))) addTo(goods, id, -count);
      return true;
    };
    if (from) {
      let isTaken = false;
      editSite(context, from, ({ lying }) => {
        isTaken = takeFrom(lying);
      });
      return isTaken;
    }
    if (takeFrom(campaignOf(context).stash)) return true;
    const giver = giverFor(context, diners, diner, ration);
    if (giver) consume(context, giver, { [ration]: 1 });
    return giver !== undefined;
  };
  const servings = MEALS.map((meal) => {
    const wanting = diners.filter((diner) => !hasHadToday(context, diner, meal) || diner[meal.counter] > 0);
    // When there is not enough, those who have gone longest without come first.
    const fed = wanting
      .toSorted((a, b) => b[meal.counter] - a[meal.counter])
      .filter((diner) => take(diner, meal.ration));
    for (const diner of fed) nourish(context, diner, meal);
    return { meal, fed: fed.sort(byRank), unfed: wanting.filter((diner) => !fed.includes(diner)) };
  });
  if (servings.every(({ fed }) => fed.length === 0)) {
    const isWanted = servings.some(({ unfed }) => unfed.length > 0);
    throw new InvalidInput(
      isWanted
        ? `There is nothing ${from ? `at ${cellName(from)}` : 'in the packs'} for those who need it.`
        : 'Everyone has eaten and drunk today.',
    );
  }
  for (const { meal, fed, unfed } of servings) {
    for (const group of Map.groupBy(fed, ({ hidden }) => hidden).values())
      context.tell(
        'players',
        meal.verb,
        say`${names(group, [`${meal.verb}s`, meal.verb])}, from ${from ? `the pile at ${cellName(from)}` : 'the common store'}`,
      );
    const { name: ration } = recordOf(context, 'item', meal.ration);
    const short = fed.filter((diner) => diner[meal.counter] > 0).map(({ name }) => name);
    if (short.length > 0)
      context.warn(
        `${meal.verb} again`,
        `${listOf(short)} ${short.length === 1 ? 'needs' : 'need'} one more ${ration} to recover from half rations.`,
      );
    if (unfed.length > 0)
      context.warn(meal.verb, `There is no ${ration} for ${listOf(unfed.map(({ name }) => name))}.`);
  }
});

export function wantPrompts(game: Game): AvailablePrompt[] {
  return (RULINGS.rations.of(game) ? dinersOf(game) : []).flatMap((character) => {
    const meal = MEALS.find(({ counter }) => character[counter] > DIRE[counter]);
    if (!meal) return [];
    const who = character.name;
    return [
      {
        text: `${who} has gone ${character[meal.counter]} days without ${recordOf(game, 'item', meal.ration).name}. Nobody dies of it unless you say so.`,
        actions: [
          atOnce('Feed everyone', '', commandFor(FEED, {})),
          atOnce(`${who} dies`, '', commandFor(KILL, { who })),
        ],
      },
    ];
  });
}
