// Claiming a haven, and running it from day to day.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { campaignOf, clockOf, modulesOf, recordOf, ruleSetOfMap, ruleSetsOf } from '#engine/in-force.ts';
import { freeName } from '#engine/lookup.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { gridOf, placeOf } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { MAP_NAME, NAME, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { usualSize } from '#shared/generators/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { stepsToNearest } from '#shared/grid/route.ts';
import type { Goods, Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { DAY, dayOf } from '#shared/model/time.ts';
import type { Part } from '#shared/model/totals.ts';
import { oneOfA } from '#shared/words.ts';
import { edgeOf, layoutOf, wallsOf } from '#world/board/board.ts';
import { sidesOfOpening } from '#world/board/openings.ts';
import { payForWork } from '#world/characters/acting.ts';
import { makeNoise, moveTo, partyOf } from '#world/characters/characters.ts';
import type { Meal } from '#world/characters/hooks.ts';
import { addAll, addTo, describeGoods, isEmpty, lose, stacksOf } from '#world/characters/packs.ts';
import { FOOD, FUEL, WATER, WOOD } from '#world/characters/ruled-items.ts';
import { drawnFrom, supplyIn } from '#world/characters/stand-ins.ts';
import { deal } from '#world/effects/harm.ts';
import { MEALS, nourish } from '#world/gear/meals.ts';
import { freshSeed, generateMap } from '#world/maps/generating.ts';
import { pinAt } from '#world/maps/patches.ts';
import { isOfParty } from '#world/vision/vision.ts';
import { checkInTown, squareAt } from '../overland/square.ts';
import { OVERLAND } from '../overland/survivor.ts';
import { groundAt } from '../overland/terrain.ts';
import { strengthen } from './barricades.ts';
import type { Haven } from './blocks.ts';
import { editGround, groundOf, JOBS, MIND, WORK_NAMES } from './blocks.ts';
import { atHome, built, havenOf, residentsOf, WORKS, working } from './haven.ts';

export const CLAIM = spec({
  verb: 'claim',
  summary:
    "Make their square the party's haven (2 AP); its fight map is the one named, or linked from there, or a new one",
  params: {
    who: WHO,
    name: { ...NAME, optional: true },
    map: { ...MAP_NAME, label: 'Its fight map', keyed: true, optional: true },
  },
});
export const ABANDON = spec({
  verb: 'abandon',
  summary: 'Give the haven up; the stash and its fight map stay',
  params: {},
});
export const BUILD = spec({
  verb: 'build',
  summary: 'Begin a work at the haven, with materials from the stash',
  params: { work: { type: 'choice', label: 'Work', choices: WORK_NAMES } },
});
export const JOB = spec({
  verb: 'job',
  summary: "Give someone a job at the haven. An NPC is taken in by it; a player's character gives it 2 AP a turn",
  params: { who: WHO, job: { type: 'choice', label: 'Job', choices: JOBS } },
});
export const STOW = spec({
  verb: 'stow',
  summary: 'Those at the haven put their food, water and materials into the stash',
  params: {},
});

const STORES = [FOOD, WATER, WOOD, FUEL, 'scrap', 'cloth', 'alcohol'];
/** Past so many days without, an NPC leaves. */
const ENDURED = { hunger: 4, thirst: 2 };

function theHaven(game: Game): NonNullable<ReturnType<typeof havenOf>> {
  const found = havenOf(game);
  if (!found) throw new InvalidInput('The party has no haven. Claim a square first.');
  return found;
}

function store(context: RuleContext, goods: Goods): Goods {
  const known = Object.fromEntries(
    Object.entries(goods).filter(([id, count]) => count > 0 && context.peek('item', id)),
  );
  addAll(campaignOf(context).stash, known);
  return known;
}

/** Answers whether the stash had it all. */
function takeFromStash(context: RuleContext, goods: Goods): boolean {
  const { stash } = campaignOf(context);
  if (Object.entries(goods).some(([id, count]) => supplyIn(context, stash, id) < count)) return false;
  for (const [id, count] of Object.entries(drawnFrom(context, stash, goods))) addTo(stash, id, -count);
  return true;
}

function materialsOf(game: Game, work: Haven['works'][number]): Goods {
  return Object.fromEntries(Object.entries(WORKS[work].materials).filter(([id]) => game.peek('item', id)));
}

/** A secret pin's label would be given away. */
export function usualNameAt(game: Game, at: Place): string {
  const pin = pinAt(game, at);
  return pin && !pin.secret && !pin.unvisited ? pin.label : 'The haven';
}

const claim = rule(CLAIM, (context, { who, name = usualNameAt(context, placeOf(who)), map: named }) => {
  const [at, old, town] = [placeOf(who), havenOf(context), context.scene];
  checkInTown(context, at);
  if (old) throw new InvalidInput(`The party has ${old.haven.name} already. Abandon it first.`);
  const hasFights = (map: GameMap): boolean => ruleSetOfMap(context, map).onCeasefire !== undefined;
  if (named && !hasFights(named)) throw new InvalidInput(`${named.name} is no fight map.`);
  const linked = context.get('map', pinAt(context, at)?.link?.map ?? '');
  const chosen = named ?? (linked && hasFights(linked) ? linked : undefined);
  payForWork(context, who, 2);
  context.require(
    groundAt(context, at).camp && squareAt(context, at).horde === 0,
    `${cellName(at)} is no place to live.`,
  );
  const rules = ruleSetsOf(context).find(({ onCeasefire }) => onCeasefire);
  const map =
    chosen ??
    (rules &&
      generateMap(context, 'house', freeName(context, 'map', name), rules, usualSize('house'), freshSeed(context)));
  if (map && !chosen) map.dark = 'night';
  context.show(recordOf(context, 'map', town ?? at.map));
  editGround(context, at, { haven: { name, map: map?.id ?? null, works: [], building: null } });
  context.tell('players', 'haven', say`${who} claims ${cellName(at)} for the party: ${name}`);
});

const abandon = rule(ABANDON, (context) => {
  const { at, haven } = theHaven(context);
  editGround(context, at, { haven: undefined });
  for (const one of context.all('character', (own) => MIND.of(own).job !== undefined)) delete MIND.edit(one).job;
  context.tell('players', 'haven', say`${haven.name} is abandoned`);
});

const build = rule(BUILD, (context, { work }) => {
  const { at, haven } = theHaven(context);
  context.require(haven.building === null, `Work on the ${haven.building?.work} is not finished.`);
  context.require(built(haven, work) < WORKS[work].most, `${haven.name} has no room for more of that.`);
  context.require(
    takeFromStash(context, materialsOf(context, work)),
    `It takes ${describeGoods(context, materialsOf(context, work))} from the stash.`,
  );
  editGround(context, at, { haven: { ...haven, building: { work, left: WORKS[work].turns } } });
  context.tell('players', 'haven', say`Work begins on the ${work}`);
  if (working(context, at, 'builder').length === 0)
    context.warn('builders', 'Nobody at the haven is a builder, so it will not get on.');
});

const job = rule(JOB, (context, { who, job: chosen }) => {
  const { at, haven } = theHaven(context);
  context.require(
    atHome(context, at).some(({ id }) => id === who.id),
    `${who.name} is not living at ${haven.name}.`,
  );
  MIND.edit(who).job = chosen;
  // An NPC is on the party's side by sharing a group with one of them.
  const [host] = who.side === 'npc' ? partyOf(context) : [];
  if (host) host.group ||= haven.name;
  if (host) who.group = host.group;
  context.tell(
    'players',
    'haven',
    chosen === 'none' ? say`${who} lives at ${haven.name}, with no job` : say`${who} is now ${oneOfA(chosen)}`,
  );
});

const stow = rule(STOW, (context) => {
  const stowed: Goods = {};
  for (const one of residentsOf(context, theHaven(context).at).filter(isOfParty)) {
    const goods = Object.fromEntries(
      stacksOf(context, one.pack).flatMap(({ item, count }) =>
        STORES.includes(item.countsAs ?? item.id) ? [[item.id, count]] : [],
      ),
    );
    lose(context, one, goods);
    addAll(stowed, store(context, goods));
  }
  if (isEmpty(stowed)) throw new InvalidInput('Nobody at the haven carries any stores.');
  context.tell('players', 'haven', say`Into the stash: ${describeGoods(context, stowed)}`);
});

export const HAVEN_RULES: Rule[] = [claim, abandon, build, job, stow];

function fortify(context: RuleContext, map: GameMap): void {
  const [grid, outside] = [
    gridOf(context, map),
    stepsToNearest(layoutOf(context, map, 'shut'), [edgeOf(context, map, 0)]),
  ];
  const isOutside = (cell: Cell): boolean =>
    !isInside(map, cell) || Number.isFinite(outside[cell.y * map.width + cell.x]);
  for (const wall of wallsOf(context, map))
    if (wall.kind !== 'wall' && sidesOfOpening(grid, wall).some(isOutside)) strengthen(context, wall, 2);
}

export function workTurn(context: RuleContext): void {
  const { at, haven } = havenOf(context) ?? {};
  const builders = at ? working(context, at, 'builder').length : 0;
  if (!at || !haven?.building || builders === 0) return;
  const { work, left } = haven.building;
  const isDone = left <= builders;
  editGround(context, at, {
    haven: {
      ...haven,
      works: isDone ? [...haven.works, work] : haven.works,
      building: isDone ? null : { work, left: left - builders },
    },
  });
  makeNoise(context, at, 1);
  const map = isDone && work === 'walls' && context.get('map', haven.map ?? '');
  if (map) fortify(context, map);
  if (isDone) context.tell('players', 'haven', say`Work on the ${work} at ${haven.name} is finished`);
}

export function dailyYield(game: Game, at: Place, haven: Readonly<Haven>): Goods {
  const [gardens, gardeners] = [built(haven, 'garden'), working(game, at, 'gardener').length];
  return { [FOOD]: gardens + 2 * Math.min(gardens, gardeners), [WATER]: 2 * built(haven, 'rain barrel') };
}

export function havenUse(game: Game, { ration }: Meal): Part[] {
  const found = havenOf(game);
  if (!found) return [];
  return [
    { label: 'other residents', value: residentsOf(game, found.at).filter(({ side }) => side !== 'player').length },
    { label: `from ${found.haven.name}`, value: -(dailyYield(game, found.at, found.haven)[ration] ?? 0) },
  ];
}

function endDay(context: RuleContext, at: Place, haven: Readonly<Haven>): void {
  const gained = dailyYield(context, at, haven);
  for (const by of working(context, at, 'forager')) {
    const { total } = context.roll({ label: 'forage', by, sides: 6, guide: '3 is Wood, 4 Scrap, 5 Water and 6 Food' });
    const found = [WOOD, 'scrap', WATER, FOOD][total - 3];
    if (found) gained[found] = (gained[found] ?? 0) + 1;
  }
  const [stored, residents] = [store(context, gained), residentsOf(context, at).filter(({ hidden }) => !hidden)];
  const short = residents.filter(
    (one) =>
      MEALS.filter((meal) => {
        if (modulesOf(context).some(({ hasEaten }) => hasEaten?.(context, one, meal))) return false;
        const isFed = takeFromStash(context, { [meal.ration]: 1 });
        if (isFed) nourish(context, one, meal);
        // Where a rule set counts the party's rations, it is left to do so from their own packs.
        else if (one.side !== 'player' || !modulesOf(context).some(({ hasEaten }) => hasEaten)) one[meal.counter] += 1;
        return !isFed;
      }).length > 0,
  );
  const gains = isEmpty(stored) ? '' : `, with ${describeGoods(context, stored)} for the stash`;
  context.tell(
    'players',
    'haven',
    say`The day ends at ${haven.name}${gains}${short.length > 0 ? say`. The stash runs short for ${names(short)}` : ''}`,
  );
  const cares =
    built(haven, 'infirmary') === 0
      ? []
      : ruleSetsOf(context).filter(({ id }) => id === OVERLAND || working(context, at, 'medic').length > 0);
  for (const one of residents) {
    for (const rules of cares)
      if (rules.care?.isNeeded(one))
        deal(context, [one], { verb: 'mend', amount: '25/1', rules, cause: [' (infirmary)'] });
    if (one.side === 'player' || MEALS.every(({ counter }) => one[counter] <= ENDURED[counter])) continue;
    context.tell('players', 'haven', say`${one} has gone without for too long, and leaves`);
    delete MIND.edit(one).job;
    moveTo(context, one, null);
  }
}

/** Just before midnight, so that those whom the stash feeds have eaten by the time that rations are counted. */
export function havenDue(game: Game): ScheduledEvent[] {
  const found = havenOf(game);
  if (!found) return [];
  const at = dayOf(clockOf(game).seconds + 1) * DAY - 1;
  return [
    {
      at,
      label: `${found.haven.name} eats`,
      secret: false,
      stops: false,
      run: (context) => endDay(context, found.at, groundOf(context, found.at).haven ?? found.haven),
    },
  ];
}
