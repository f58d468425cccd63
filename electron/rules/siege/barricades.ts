// Boarding up doors and windows, and breaking them down.

import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import type { AvailableAction } from '#engine/module.ts';
import { gridOf, mapOf, placeOf, placeOn } from '#engine/places.ts';
import { aside, say } from '#engine/say.ts';
import type { ResultOf } from '#shared/commands/command.ts';
import { commandFor, returns, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Point } from '#shared/grid/cell.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { strengthOfOpening } from '#shared/grid/walls.ts';
import type { Character, Wall } from '#shared/model/records.ts';
import {
  openingName,
  openingsInReach,
  openingsNear,
  pointText,
  propAgainst,
  sidesOfOpening,
} from '#world/board/openings.ts';
import { payForWork, workCost } from '#world/characters/acting.ts';
import { makeNoise } from '#world/characters/characters.ts';
import { consume, gain } from '#world/characters/packs.ts';
import { WOOD } from '#world/characters/ruled-items.ts';
import { rollBlow, smashProp, strengthOfProp } from '#world/scenery/props.ts';
import { vision } from '#world/vision/vision.ts';

const STRONGEST = 6;
const PARAMS = { who: WHO, at: { type: 'point', label: 'A point on it', example: '3,2.5', optional: true } } as const;

const BARRICADE = spec({
  verb: 'barricade',
  summary: 'Use one Wood to add 1 strength to a door or window in reach, up to 6',
  params: PARAMS,
  result: returns<{ strength: number }>(),
});
const UNBARRICADE = spec({
  verb: 'unbarricade',
  summary: 'Take a barricade in reach down, and get one Wood back',
  params: PARAMS,
});
const BATTER = spec({
  verb: 'batter',
  summary: 'Hit a door or window in reach; on a d6 of 4 or more it loses 1 strength',
  params: PARAMS,
  result: returns<{ outcome: 'held' | 'damaged' | 'broken'; strength: number }>(),
});

export function isInTheWay({ kind, state }: Wall): boolean {
  return kind === 'window' || state !== 'open';
}

function whatIs({ kind, broken, barricaded }: Wall): string {
  return barricaded ? 'barricade' : (broken ?? kind);
}

function reachFor(
  context: RuleContext,
  who: Character,
  at: Point | undefined,
  verb: string,
  suits: (wall: Wall) => boolean,
): Wall {
  const place = placeOf(who);
  const inReach = openingsInReach(context, place);
  const wall = at
    ? openingsNear(context, place, at, 0.5)[0]
    : (inReach.find((one) => suits(one) && !one.secret) ?? inReach.find(({ secret }) => !secret));
  if (!wall)
    throw new InvalidInput(
      `There is no door or window to ${verb} ${at ? `at ${at.x},${at.y}` : `within ${who.name}'s reach`}.`,
    );
  payForWork(context, who);
  context.require(inReach.includes(wall), `That ${wall.kind} is out of ${who.name}'s reach.`);
  return wall;
}

export function strengthen(context: RuleContext, wall: Wall, by: number): number {
  const strength = Math.min(STRONGEST, strengthOfOpening(wall) + by);
  context.put('wall', { ...wall, state: wall.state === 'open' ? 'shut' : wall.state, strength, barricaded: true });
  return strength;
}

const barricade = rule(BARRICADE, (context, { who, at }) => {
  const wall = reachFor(context, who, at, 'barricade', (one) => strengthOfOpening(one) < STRONGEST);
  context.require(strengthOfOpening(wall) < STRONGEST, `That barricade is as strong as one can be.`);
  consume(context, who, { [WOOD]: 1 });
  context.tell(
    'players',
    'door',
    say`${who} boards up the ${wall.broken ?? wall.kind} by ${cellName(placeOf(who))}, to strength ${Math.min(STRONGEST, strengthOfOpening(wall) + 1)}`,
  );
  makeNoise(context, placeOf(who), 1);
  return { strength: strengthen(context, wall, 1) };
});

const unbarricade = rule(UNBARRICADE, (context, { who, at }) => {
  const { barricaded, strength = 0, ...wall } = reachFor(context, who, at, 'clear', (one) => one.barricaded === true);
  if (!barricaded) throw new InvalidInput(`That ${wall.kind} is not barricaded.`);
  const own = strengthOfOpening(wall);
  context.put('wall', { ...wall, state: wall.broken ? 'open' : wall.state, ...(strength < own ? { strength } : {}) });
  if (strength > own && context.peek('item', WOOD)) gain(context, who, { [WOOD]: 1 });
  context.tell('players', 'door', say`${who} takes down the barricade by ${cellName(placeOf(who))}`);
});

/** The action has been paid for. Whatever has been pushed against it goes first. */
export function batterOpening(context: RuleContext, who: Character, wall: Wall): ResultOf<typeof BATTER> {
  const brace = propAgainst(context, wall);
  if (brace && strengthOfProp(brace) > 0) {
    const { outcome, strength } = smashProp(context, who, brace);
    return { outcome: outcome === 'held' ? outcome : 'damaged', strength: strength + strengthOfOpening(wall) };
  }
  const lands = rollBlow(context, who, 'batter');
  const strength = Math.max(0, strengthOfOpening(wall) - Number(lands));
  const { strength: _, barricaded: __, ...bare } = wall;
  if (lands && strength > 0) context.put('wall', { ...wall, strength });
  // A door has just two ends, so a long window that is broken becomes one from its first point to its last.
  if (strength === 0)
    context.put('wall', {
      ...bare,
      kind: 'door',
      points: [...wall.points.slice(0, 2), ...wall.points.slice(-2)],
      state: 'open',
      secret: false,
      broken: wall.broken ?? (wall.kind === 'window' ? 'window' : 'door'),
    });
  const map = mapOf(context, placeOf(who));
  const seenFrom = sidesOfOpening(gridOf(context, map), wall).find(
    (cell) => isInside(map, cell) && vision(context).seesPlace(placeOn(map, cell)),
  );
  const what = `the ${wall.secret ? 'wall' : whatIs(wall)} by ${cellName(seenFrom ?? placeOf(who))}`;
  const result =
    strength === 0
      ? `breaks through ${what}`
      : lands
        ? `batters ${what}, and it has ${strength} left`
        : `batters ${what}, and it holds`;
  const kind = strength === 0 ? 'breach' : lands ? 'door' : 'nothing';
  // Those behind it hear the blows, though they cannot see whose they are.
  if (vision(context).sees(who) || !seenFrom) context.tell('players', kind, say`${who} ${result}`);
  else context.tell('players', kind, say`Something${aside(` (${who.name})`)} ${result}`);
  return { outcome: strength === 0 ? 'broken' : lands ? 'damaged' : 'held', strength };
}

const batter = rule(BATTER, (context, { who, at }) => {
  const wall = reachFor(context, who, at, 'batter', isInTheWay);
  if (!isInTheWay(wall))
    throw new InvalidInput(`That ${wall.broken ?? 'door'} is ${wall.broken ? 'broken already' : 'open'}.`);
  context.aim({ title: `Batter the ${whatIs(wall)}`, hope: { outcome: ['damaged', 'broken'], stake: 'to weaken it' } });
  makeNoise(context, placeOf(who), 1);
  return batterOpening(context, who, wall);
});

export const BARRICADES: Rule[] = [barricade, unbarricade, batter];

export function barricadeActions(game: Game, character: Character): AvailableAction[] {
  const { at, name: who, side } = character;
  const cost = workCost(game, character);
  const actions = (at ? openingsInReach(game, at) : []).flatMap((wall, index) => {
    const [args, name] = [{ who, at: pointText(wall) }, openingName(game, wall, placeOf(character))];
    return [
      ...(side === 'zombie' ? [] : [atOnce(`Barricade ${name}`, cost, commandFor(BARRICADE, args), index > 0)]),
      ...(wall.barricaded && side !== 'zombie'
        ? [atOnce(`Clear ${name}`, cost, commandFor(UNBARRICADE, args), true)]
        : []),
      ...(isInTheWay(wall) ? [atOnce(`Batter ${name}`, cost, commandFor(BATTER, args), side !== 'zombie')] : []),
    ];
  });
  return actions.filter(({ label }, index) => actions.findIndex((other) => other.label === label) === index);
}
