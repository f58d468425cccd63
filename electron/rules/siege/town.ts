// The dead in the town: what they hear, where they go, and what it is like to be found by them.

import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import type { Module, ScheduledEvent } from '#engine/module.ts';
import { placeOf, placeOn, samePlace } from '#engine/places.ts';
import { aside, names, say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL } from '#shared/commands/core.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside, rectangle, sameCell } from '#shared/grid/cell.ts';
import { around, distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap, Site } from '#shared/model/records.ts';
import { dayOf } from '#shared/model/time.ts';
import { sumOf, totalOf } from '#shared/model/totals.ts';
import type { Mark } from '#shared/views/scene.ts';
import { countOf, someOf } from '#shared/words.ts';
import { terrainReader } from '#world/board/board.ts';
import { tractAt } from '#world/board/towns.ts';
import { isSurvivor, makeNoise } from '#world/characters/characters.ts';
import { isInfected } from '#world/characters/infection.ts';
import { deal } from '#world/effects/harm.ts';
import { START } from '#world/starter.ts';
import { isNight } from '#world/vision/light.ts';
import { ifSeenAt, isOfParty, vision } from '#world/vision/vision.ts';
import { squareOfFight } from '../bridges/zoom/visit.ts';
import { infect } from '../overland/infection.ts';
import { RULINGS as OVERLAND_RULINGS } from '../overland/rulings.ts';
import { campAt, defendersAt, SQUARE, setHorde, setMeeting, squareAt, zombiesText } from '../overland/square.ts';
import { OVERLAND, SURVIVOR } from '../overland/survivor.ts';
import { groundAt } from '../overland/terrain.ts';
import { editGround, foretold, GROUND, groundOf } from './blocks.ts';
import { built, drawOf, shelterAt } from './haven.ts';
import { workTurn } from './haven-rules.ts';
import { RULINGS, SIEGE } from './rulings.ts';

export const NOISE = spec({
  verb: 'noise',
  summary: 'Make a noise that is heard so many squares away; on a fight map, six cells for each',
  params: { cell: CELL, loudness: { type: 'number', label: 'Loudness', min: 1, max: 100 } },
});

/** They begin to be noticed after so many ends of turn on one square, and from one square further with each after. */
const SETTLED = 2;
const FURTHEST_NOTICED = 6;
const GATHERING = 3;
/** The sight of the party, in squares, with no fog and with a lookout. */
const [NEAR, FROM_A_LOOKOUT] = [2, 4];

export interface Plan {
  from: Place;
  to: Place;
  size: number;
}

interface Lure {
  at: Place;
  range: number;
}

function periodOf(game: Game, seconds: number): number {
  return Math.floor((seconds - START) / OVERLAND_RULINGS.turnLength.of(game));
}

/** The period that the turn in hand began in, though it may have stopped part of the way through. */
function periodInHand(game: Game): number {
  const { seconds, waitLeft, endingTurn } = clockOf(game);
  return periodOf(game, endingTurn === OVERLAND ? seconds + waitLeft - OVERLAND_RULINGS.turnLength.of(game) : seconds);
}

function endOf(game: Game, period: number): number {
  return START + (period + 1) * OVERLAND_RULINGS.turnLength.of(game);
}

function luresOn(game: Game, town: GameMap): Record<'noises' | 'homes', Lure[]> {
  const sites = game.look('site', ({ at, blocks }) => at.map === town.id && SIEGE in blocks);
  const rangeOf = (site: Readonly<Site>): number => {
    const { stayed = 0, haven } = GROUND.of(site);
    return Math.max(
      haven ? drawOf(game, { at: site.at, haven }).value : 0,
      Math.min(FURTHEST_NOTICED, stayed - SETTLED + 1),
    );
  };
  return {
    noises: sites.map((site) => ({ at: site.at, range: GROUND.of(site).noise ?? 0 })).filter(({ range }) => range > 0),
    homes: sites
      .map((site) => ({ at: site.at, range: rangeOf(site) }))
      .filter(({ at, range }) => range > 0 && defendersAt(game, at).length > 0),
  };
}

/** Where each horde will be when the turn ends. No dice have a part in it. */
export function plansFor(game: Game, town: GameMap, period = periodInHand(game)): Plan[] {
  const hordes = game
    .look('site', (site) => site.at.map === town.id && SQUARE.of(site).horde > 0)
    .map((site) => ({ at: site.at, range: SQUARE.of(site).horde }));
  const [{ noises, homes }, terrainAt, wanders] = [
    luresOn(game, town),
    terrainReader(game, town),
    RULINGS.wandering.of(game),
  ];
  const [diagonals, occupantsAt] = [OVERLAND_RULINGS.diagonals.of(game), game.occupants(town.id)];
  const gathers = isNight(endOf(game, period));
  // Among equals it is always the same one that the others join, or each would wait for the rest.
  const largestFirst = hordes.toSorted((a, b) => b.range - a.range || a.at.y - b.at.y || a.at.x - b.at.x);
  const zoomed = game.look('map', () => true).flatMap((map) => squareOfFight(map) ?? []);
  return hordes.map(({ at: from, range: size }) => {
    const best = (lures: Lure[]): Place | undefined =>
      lures
        .filter((lure) => distance(from, lure.at) <= lure.range)
        .sort(
          (a, b) =>
            b.range - a.range || distance(from, a.at) - distance(from, b.at) || a.at.y - b.at.y || a.at.x - b.at.x,
        )[0]?.at;
    const isFeeding = occupantsAt(from.x, from.y).some(isSurvivor) || zoomed.some((square) => samePlace(square, from));
    const herd = gathers ? largestFirst.find(({ at }) => distance(from, at) <= GATHERING)?.at : undefined;
    const goal = best(noises) ?? (wanders ? (best(homes) ?? herd) : undefined);
    const steps = around(from).filter(
      (cell) =>
        isInside(town, cell) &&
        (diagonals || cell.x === from.x || cell.y === from.y) &&
        terrainAt(cell.x, cell.y).walkable,
    );
    const off = ({ x, y }: Cell): number => (goal ? Math.hypot(x - goal.x, y - goal.y) : 0);
    const drift = wanders && !goal ? steps[foretold(game, 2 * steps.length || 1, period, from.x, from.y)] : undefined;
    const to = isFeeding
      ? from
      : (drift ?? steps.reduce<Cell>((nearest, cell) => (off(cell) < off(nearest) ? cell : nearest), from));
    return { from, to: placeOn(town, to), size };
  });
}

function campsIn(game: Game, town: GameMap): Place[] {
  const party = game.look('character', (one) => isOfParty(one) && one.life === 'alive' && one.at?.map === town.id);
  return [...new Map(party.map((one) => [cellName(placeOf(one)), placeOf(one)])).values()];
}

/** How the party knows of a horde on a square, if they do. A lookout sees into fog. */
function sightIn(game: Game, town: GameMap): (cell: Cell) => 'lookout' | 'eyes' | undefined {
  const camps = campsIn(game, town);
  const lookouts = camps.filter((at) => {
    const { haven } = groundOf(game, at);
    return haven && built(haven, 'lookout') > 0;
  });
  return (cell) => {
    if (lookouts.some((at) => distance(at, cell) <= FROM_A_LOOKOUT)) return 'lookout';
    const isSeen = town.fog
      ? vision(game).seesPlace(placeOn(town, cell))
      : camps.some((at) => distance(at, cell) <= NEAR);
    return isSeen ? 'eyes' : undefined;
  };
}

/** Fresh hordes come in sight of nobody, but near enough to matter. They grow with the days. */
function bringNewHorde(context: RuleContext, town: GameMap, near: Place, on: number): void {
  const { seconds } = clockOf(context);
  const terrainAt = terrainReader(context, town);
  const ring = rectangle({ x: near.x - 3, y: near.y - 3 }, { x: near.x + 3, y: near.y + 3 }).filter(
    (cell) =>
      isInside(town, cell) &&
      terrainAt(cell.x, cell.y).walkable &&
      defendersAt(context, placeOn(town, cell)).length === 0,
  );
  const furthest = Math.max(...ring.map((cell) => distance(cell, near)));
  const rim = ring.filter((cell) => distance(cell, near) === furthest);
  const homes = rim.filter((cell) => tractAt(context, placeOn(town, cell))?.people);
  const outer = homes.length > 0 ? homes : rim;
  const cell = outer[foretold(context, outer.length || 1, periodOf(context, seconds), near.x, near.y)];
  if (!cell) return;
  const comes = context.roll({ label: 'wanderers', sides: 6, atLeast: on, dreaded: true, secret: true }).passed;
  const modifiers = [{ label: 'days', value: Math.min(10, dayOf(seconds)) }];
  const size = comes ? context.roll({ label: 'horde', sides: 6, modifiers, secret: true }).total : 0;
  if (comes) setHorde(context, placeOn(town, cell), squareAt(context, placeOn(town, cell)).horde + size);
  context.tell(
    'secret',
    'horde',
    comes ? say`${zombiesText(size)} wander in at ${cellName(cell)}` : say`No new horde comes near ${cellName(near)}`,
    [RULINGS.wandering],
  );
}

/** Answers whether a horde has come upon any of the party. */
function stir(context: RuleContext, town: GameMap, period: number): boolean {
  const moves = plansFor(context, town, period).filter(({ from, to }) => !samePlace(from, to));
  for (const { from } of moves) setHorde(context, from, 0);
  for (const { to, size } of moves) setHorde(context, to, squareAt(context, to).horde + size);
  const [camps, sees] = [campsIn(context, town), sightIn(context, town)];
  const unseen = moves.filter(({ to }) => !sees(to) && !camps.some((at) => samePlace(at, to)));
  const listed = (some: Plan[]): string => someOf(some.map(({ size, to }) => `${size} to ${cellName(to)}`));
  const [found = [], near = []] = [true, false].map((isMet) =>
    moves.filter((move) => !unseen.includes(move) && camps.some((at) => samePlace(at, move.to)) === isMet),
  );
  if (unseen.length > 0) context.tell('secret', 'horde', say`Hordes move unseen: ${listed(unseen)}`, [RULINGS.hearing]);
  if (near.length > 0) context.tell('players', 'horde', say`The dead are on the move: ${listed(near)}`);
  for (const [, [{ to } = { to: undefined }]] of Map.groupBy(found, (move) => cellName(move.to))) {
    if (!to) continue;
    setMeeting(context, to, true);
    context.tell(
      'players',
      'found',
      say`${zombiesText(squareAt(context, to).horde)} ${squareAt(context, to).horde > 1 ? 'find' : 'finds'} ${names(defendersAt(context, to))} at ${cellName(to)}`,
    );
  }
  for (const site of context.look(
    'site',
    (one) => one.at.map === town.id && Boolean(GROUND.of(one).noise ?? GROUND.of(one).stayed),
  ))
    editGround(context, site.at, {
      noise: undefined,
      stayed: camps.some((at) => samePlace(at, site.at)) ? GROUND.of(site).stayed : undefined,
    });
  for (const at of camps) editGround(context, at, { stayed: (groundOf(context, at).stayed ?? 0) + 1 });
  const [home] = luresOn(context, town).homes.sort((a, b) => b.range - a.range);
  const lure = home?.at ?? camps[0];
  if (lure && RULINGS.wandering.of(context))
    bringNewHorde(context, town, lure, 6 - Number(isNight(clockOf(context).seconds)) - Number((home?.range ?? 0) >= 3));
  return found.length > 0;
}

/** One turn of the town, whether it was played or waited out. Answers whether the party has been found. */
export function passTownTurn(context: RuleContext): boolean {
  const period = periodOf(context, clockOf(context).seconds) - 1;
  const found = context.all('map', ({ ruleSet }) => ruleSet === OVERLAND).filter((town) => stir(context, town, period));
  workTurn(context);
  return found.length > 0;
}

/** The dead do not stand still for a wait. A turn that is being ended moves them itself. */
export function townDue(game: Game): ScheduledEvent[] {
  const { seconds, endingTurn } = clockOf(game);
  if (endingTurn === OVERLAND || !game.some('map', ({ ruleSet }) => ruleSet === OVERLAND)) return [];
  const at = endOf(game, periodOf(game, seconds));
  const event: ScheduledEvent = {
    ...{ at, label: 'The dead move, if the party waits', secret: true, unnoticed: true, stops: false },
    run(context) {
      if (passTownTurn(context)) Object.assign(event, { stops: true, unnoticed: false });
    },
  };
  return [event];
}

export function hearInTown(context: RuleContext, place: Place, loudness: number): void {
  editGround(context, place, { noise: Math.max(loudness, groundOf(context, place).noise ?? 0) });
}

export const noise = rule(NOISE, (context, { cell, loudness }) => {
  makeNoise(context, cell, loudness);
  context.tell(
    ifSeenAt(context, cell),
    'noise',
    say`A noise goes up at ${cellName(cell)}${aside(`, of loudness ${loudness}`)}`,
    [RULINGS.hearing],
  );
});

export function townMarks(game: Game, town: GameMap, marks: Mark[]): Mark[] {
  if (town.ruleSet !== OVERLAND) return marks;
  const [sees, plans] = [
    sightIn(game, town),
    new Map(plansFor(game, town).map(({ from, to }) => [cellName(from), to])),
  ];
  const own = game
    .look('site', ({ at, blocks }) => at.map === town.id && SIEGE in blocks)
    .flatMap((site): (Mark | false | undefined)[] => {
      const [{ noise: count, haven }, cell] = [GROUND.of(site), { x: site.at.x, y: site.at.y }];
      return [
        count !== undefined && {
          cell,
          kind: 'noise',
          count,
          label: `A noise, heard ${countOf(count, 'square')} away`,
          secret: true,
        },
        haven && { cell, kind: 'haven', count: haven.works.length, label: haven.name },
        SCARCITY.isBare(game, site.at) && { cell, kind: 'bare', count: 0, label: 'Picked clean' },
      ];
    });
  const known = marks.flatMap((mark): Mark[] => {
    const to = mark.kind === 'horde' && plans.get(cellName(mark.cell));
    if (!to) return [mark];
    const sight = sees(mark.cell);
    const heading: Mark = {
      cell: mark.cell,
      kind: 'heading',
      count: 0,
      to: { x: to.x, y: to.y },
      label: `It will move to ${cellName(to)}`,
      secret: true,
    };
    return [{ ...mark, secret: !sight, isSpotted: sight === 'lookout' }, ...(sameCell(to, mark.cell) ? [] : [heading])];
  });
  return [...own.flatMap((mark) => mark || []), ...known];
}

export const SCARCITY: NonNullable<Module['scarcity']> = {
  isBare: (game, place) => RULINGS.finds.of(game) > 0 && (groundOf(game, place).finds ?? 0) >= RULINGS.finds.of(game),
  noteFind: (context, place) => editGround(context, place, { finds: (groundOf(context, place).finds ?? 0) + 1 }),
};

export function stirredBy(game: Game, around: Place[]): Place[] {
  const first = foretold(game, around.length || 1, clockOf(game).seconds);
  return around.filter((_, index) => (index + first) % around.length < RULINGS.stirred.of(game));
}

/** Weapons alone would stop nearly any horde short, so that no size of it would ever be a risk. */
export function lunge(context: RuleContext, place: Place, defenders: readonly Character[], horde: number): void {
  const shelter = sumOf([{ label: 'camp', value: campAt(context, place) }, ...shelterAt(context, place)]);
  const exposed = defenders.filter(isSurvivor);
  const plain = Math.max(0, horde - 2 * shelter) * RULINGS.lunge.of(context);
  const cramped = groundAt(context, place).danger === 'high' ? 2 * plain : 0;
  const bleeding = exposed.some((one) => SURVIVOR.of(one).scrapes > 0) ? plain + cramped : 0;
  const parts = [
    { label: 'high danger', value: cramped },
    { label: 'the smell of blood', value: bleeding },
    { label: 'never certain', value: Math.min(0, 95 - plain - cramped - bleeding) },
  ];
  const risk = totalOf({ label: 'zombies, less shelter', value: plain }, ...parts.filter(({ value }) => value !== 0));
  if (risk.value === 0 || exposed.length === 0) return;
  const { passed, total } = context.roll({ label: 'lunge', sides: 100, atMost: risk, dreaded: true });
  const victim = passed ? exposed[total % exposed.length] : undefined;
  if (!victim)
    return void context.tell('players', 'nothing', say`None gets through to ${names(exposed)}`, [RULINGS.lunge]);
  deal(context, [victim], { verb: 'hurt', amount: '1', cause: [', as one gets through'] });
  if (isInfected(context, victim)) return;
  const infects = context.roll({ label: 'infection', sides: 6, atLeast: 4, dreaded: true, secret: true }).passed;
  if (infects) infect(context, victim);
  else context.tell('secret', 'infection', say`The wound does not infect ${victim}`, [RULINGS.lunge]);
}
