import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { mapOf, placeOf, samePlace } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { CELL, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, cellName, isInside } from '#shared/grid/cell.ts';
import { type Footing, shortestRoute, withinSteps } from '#shared/grid/route.ts';
import { around, distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { covers, heightOf, propName } from '#shared/model/props.ts';
import type { Character } from '#shared/model/records.ts';
import { sumOf } from '#shared/model/totals.ts';
import { capitalised, countOf, signed } from '#shared/words.ts';
import { figuresAt, layoutOf, placeNear, propsOn, terrainAt, terrainReader } from '#world/board/board.ts';
import { requireNoProp } from '#world/board/room.ts';
import { depart, requireFreeToLeave } from '#world/characters/acting.ts';
import { moveTo, noteWayGone } from '#world/characters/characters.ts';
import { fromWords } from '#world/vision/vision.ts';
import { engagedWith, engagementOf } from './engagement.ts';
import { act, CROUCH_BONUS, FIGHTER, SKIRMISH_STATS } from './fighter.ts';
import { RULINGS } from './rulings.ts';
import { COVER } from './terrain.ts';

const WALK = spec({ verb: 'walk', summary: 'Walk up to 2 squares (1 AP)', params: { who: WHO, to: CELL } });
const RUN = spec({
  verb: 'run',
  summary: 'Run up to 5 squares (2 AP); not while engaged',
  params: { who: WHO, to: CELL },
});
export const CROUCH = spec({
  verb: 'crouch',
  summary: 'Crouch beside cover, for +1 Defense until they move',
  params: { who: WHO },
});
export const LEAVE = spec({
  verb: 'leave',
  summary: 'Leave the map from its edge (1 AP); not while engaged',
  params: { who: WHO },
});

export const GAITS = {
  walk: { spec: WALK, ap: 1, squares: 2 },
  run: { spec: RUN, ap: 2, squares: 5 },
} as const;
export type Gait = (typeof GAITS)[keyof typeof GAITS];

export const LEAVING_AP = 1;

export function squaresOf(game: Game, mover: Character, gait: Gait): number {
  return Math.max(1, gait.squares + sumOf(modifiersFor(game, mover, SKIRMISH_STATS.speed)));
}

function footingFor(game: Game, mover: Character, from: Place): Footing {
  const map = mapOf(game, from);
  const passesAllies = RULINGS.passAllies.of(game);
  const occupantsAt = game.occupants(map.id);
  const blocks = ({ id, side, life }: Character): boolean =>
    id !== mover.id && life !== 'dead' && !(passesAllies && side === mover.side);
  return { ...layoutOf(game, map), isBlocked: (x, y) => occupantsAt(x, y).some(blocks) };
}

export function checkStanding(context: RuleContext, character: Character, place: Place): void {
  const terrain = terrainAt(context, place);
  context.require(terrain.walkable, `${cellName(place)} is ${terrain.name}, which cannot be walked on.`);
  requireNoProp(context, place);
  const other = figuresAt(context, place).find(({ id }) => id !== character.id);
  context.require(!other, `${other?.name} is standing on ${cellName(place)}.`);
}

/** The target that a move would end further from, when the ruling forbids that. */
function retreatsFrom(game: Game, mover: Character, from: Cell, to: Cell): Character | undefined {
  if (FIGHTER.of(mover).engaged.length === 0 || RULINGS.engaged.of(game) !== 'no-retreat') return undefined;
  return engagedWith(game, mover).find((target) => distance(to, placeOf(target)) > distance(from, placeOf(target)));
}

/** The free squares that one move could end on, with the steps to each. */
export function destinations(game: Game, mover: Character, gait: Gait): { cell: Cell; steps: number }[] {
  const from = placeOf(mover);
  const occupantsAt = game.occupants(from.map);
  return withinSteps(footingFor(game, mover, from), from, squaresOf(game, mover, gait)).filter(
    ({ cell }) =>
      occupantsAt(cell.x, cell.y).every(({ life }) => life === 'dead') && !retreatsFrom(game, mover, from, cell),
  );
}

export function move(context: RuleContext, gait: Gait, who: Character, to: Place): void {
  const { verb } = gait.spec;
  const from = placeNear(context, who, to);
  if (samePlace(from, to)) throw new InvalidInput(`${who.name} is already at ${cellName(to)}.`);
  const route = terrainAt(context, to).walkable ? shortestRoute(footingFor(context, who, from), from, to) : undefined;
  context.aim({ title: `${capitalised(verb)} to ${cellName(to)}`, trace: route?.cells });

  act(context, who, gait.ap);
  const held = gait === GAITS.run && engagementOf(context, who, 'run');
  if (held) context.require(false, held);
  checkStanding(context, who, to);
  context.require(route !== undefined, `There is no way through to ${cellName(to)}.`);
  const [squares, most] = [route?.length ?? 0, squaresOf(context, who, gait)];
  context.require(
    squares <= most,
    `${cellName(to)} is ${countOf(squares, 'square')} away, and a ${verb} is up to ${most}${most < gait.squares ? ` with ${who.name}'s penalty` : ''}.`,
  );
  const target = retreatsFrom(context, who, from, to);
  context.require(!target, `${who.name} is engaged with ${target?.name}, and cannot retreat.`);

  moveTo(context, who, to);
  context.tell('players', 'move', say`${who} ${verb}s${fromWords(context, who, from)} to ${cellName(to)}`);
  noteWayGone(context, who, route?.cells ?? [from, to]);
}

function movement(gait: Gait): Rule {
  return rule(gait.spec, (context, { who, to }) => move(context, gait, who, to));
}

export function coverBeside(game: Game, place: Place): string | undefined {
  const map = mapOf(game, place);
  const terrain = terrainReader(game, map);
  const near = [place, ...around(place)].filter((cell) => isInside(map, cell));
  const prop = propsOn(game, map.id).find((one) => heightOf(one) !== 'flat' && near.some((cell) => covers(one, cell)));
  return near.map(({ x, y }) => terrain(x, y).name).find((name) => COVER.includes(name)) ?? (prop && propName(prop));
}

const crouch = rule(CROUCH, (context, { who }) => {
  const cover = coverBeside(context, placeOf(who));
  act(context, who, 0);
  context.require(!FIGHTER.of(who).crouched, `${who.name} is already crouching.`);
  context.require(cover !== undefined, `There is no cover beside ${who.name}.`);
  FIGHTER.edit(who).crouched = true;
  context.tell(
    'players',
    'crouch',
    say`${who} crouches${cover ? ` behind the ${cover}` : ''}: ${signed(CROUCH_BONUS)} Defense`,
    [RULINGS.crouch],
  );
});

const leave = rule(LEAVE, (context, { who }) => {
  const place = placeOf(who);
  const map = mapOf(context, place);
  act(context, who, LEAVING_AP);
  requireFreeToLeave(context, who);
  context.require(
    around(place).some((cell) => !isInside(map, cell)),
    `${who.name} is not at the edge of the map.`,
  );
  context.tell('players', 'move', say`${who} leaves ${map.name}`, [RULINGS.leave]);
  depart(context, who, null);
});

export const MOVING: Rule[] = [movement(GAITS.walk), movement(GAITS.run), crouch, leave];
