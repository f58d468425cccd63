// Putting props on a map, and what characters can do with them.

import { atOnce, byForm, onCells } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modifiersFor, ruleSetOfMap } from '#engine/in-force.ts';
import type { AvailableAction, Module } from '#engine/module.ts';
import { mapOf, placeOf, placeOn, samePlace } from '#engine/places.ts';
import { names, say } from '#engine/say.ts';
import type { ResultOf } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { DRIVE, EDIT_PROP, PROP, PUSH, SMASH, UNPROP } from '#shared/commands/scenery.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName, isInside } from '#shared/grid/cell.ts';
import { isWalkable, shortestRoute } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { PropType } from '#shared/model/props.ts';
import { cellsUnder, PROP_NAMES, PROP_TYPES, propName, varietyAt } from '#shared/model/props.ts';
import type { Character, Prop } from '#shared/model/records.ts';
import { oneOfA } from '#shared/words.ts';
import { editSite, figures, figuresAt, isBeside, layoutOf, placeNear, placesAround, propAt } from '../board/board.ts';
import { openingsNear, propAgainst } from '../board/openings.ts';
import { roomNear } from '../board/room.ts';
import { COMMON_STATS, fuelUp, payForWork, workCost } from '../characters/acting.ts';
import { makeNoise, moveTo } from '../characters/characters.ts';
import { addAll, stacksOf } from '../characters/packs.ts';
import { WOOD } from '../characters/ruled-items.ts';

const BREAKS_ON = 4;
const LONGEST_DRIVE = 10;

function theProp(game: Game, place: Place): Readonly<Prop> {
  const prop = propAt(game, place);
  if (!prop) throw new InvalidInput(`There is no prop at ${cellName(place)}.`);
  return prop;
}

type NewProp = Omit<Prop, 'id' | 'damage' | 'loot'> & Partial<Prop>;

/** With no checks, for a copy: a map that has been cut down may leave a prop reaching over its edge. */
export function copyProp(context: RuleContext, prop: NewProp): Prop {
  return context.put('prop', {
    damage: 0,
    loot: {},
    variety: varietyAt(prop.at),
    ...prop,
    id: prop.id ?? context.newId(),
  });
}

export function putProp(context: RuleContext, prop: NewProp): Prop {
  const map = mapOf(context, prop.at);
  if (ruleSetOfMap(context, map).hasWideCells)
    throw new InvalidInput('Props stand on fight maps. A square of a town is too wide for them.');
  if (!cellsUnder(prop).every((cell) => isInside(map, cell)))
    throw new InvalidInput(`The ${propName(prop)} would reach off ${map.name}.`);
  return copyProp(context, prop);
}

function movedBy(prop: Readonly<Prop>, from: Cell, to: Cell): Prop {
  return { ...prop, at: { ...prop.at, x: prop.at.x + to.x - from.x, y: prop.at.y + to.y - from.y } };
}

const place = rule(PROP, (context, { type, at, turn = 0, label, loot = {} }) => {
  if (type === 'picture') throw new InvalidInput('For a picture of your own, use import prop.');
  const prop = putProp(context, { type, at, turn, label, loot });
  context.tell('gm', 'paint', say`Put ${oneOfA(propName(prop))} at ${cellName(at)}`);
});

const edit = rule(EDIT_PROP, (context, { at, to = at, ...given }) => {
  const old = theProp(context, at);
  const { turn = old.turn, label = old.label, loot = old.loot, broken = old.broken } = given;
  putProp(context, {
    ...movedBy(old, at, to),
    turn,
    label,
    loot,
    broken: broken || undefined,
    damage: given.broken === false ? 0 : old.damage,
  });
  context.tell(
    'gm',
    'paint',
    say`The ${propName(old)} at ${cellName(at)} is ${samePlace(at, to) ? 'changed' : `moved to ${cellName(to)}`}`,
  );
});

const remove = rule(UNPROP, (context, { at }) => {
  const prop = theProp(context, at);
  context.remove('prop', prop.id);
  context.tell('gm', 'paint', say`Took the ${propName(prop)} off ${cellName(at)}`);
});

/** Why a prop, lifted off the map, cannot be put down so. `riders` make way for it. */
function obstacleTo(game: Game, prop: Readonly<Prop>, riders: readonly Character[]): string | undefined {
  const map = mapOf(game, prop.at);
  const layout = layoutOf(game, map);
  const cells = cellsUnder(prop);
  const isTaken = (cell: Cell): boolean =>
    !isWalkable(layout, cell) || figuresAt(game, placeOn(map, cell)).some((one) => !riders.includes(one));
  const isCut = cells.some((cell) =>
    layout.barriers.blockStep(layout.grid.centreOf(prop.at), layout.grid.centreOf(cell)),
  );
  return cells.some(isTaken) || isCut ? `There is no room for the ${propName(prop)} there.` : undefined;
}

function reachFor(context: RuleContext, who: Character, at: Place): Readonly<Prop> {
  const prop = theProp(context, at);
  placeNear(context, who, at);
  payForWork(context, who);
  context.require(isBeside(context, who.at, at), `The ${propName(prop)} is out of ${who.name}'s reach.`);
  return prop;
}

const push = rule(PUSH, (context, { who, at, to }) => {
  const [prop, from] = [reachFor(context, who, at), placeOf(who)];
  const moved = movedBy(prop, at, to);
  context.aim({ title: `Push the ${propName(prop)}`, area: cellsUnder(moved) });
  const type: PropType = PROP_TYPES[prop.type];
  context.require(type.moves !== undefined && !prop.broken, `The ${propName(prop)} cannot be moved.`);
  context.require(isBeside(context, at, to) && !samePlace(at, to), 'A push moves it one cell.');
  context.remove('prop', prop.id);
  const obstacle = obstacleTo(context, moved, []);
  context.require(!obstacle, obstacle ?? '');
  const { grid, barriers } = layoutOf(context, mapOf(context, at));
  const isStopped = (cell: Cell): boolean =>
    barriers.blockStep(grid.centreOf(cell), grid.centreOf({ x: cell.x + to.x - at.x, y: cell.y + to.y - at.y }));
  context.require(!cellsUnder(prop).some(isStopped), `A wall is in the way of the ${propName(prop)}.`);
  putProp(context, moved);
  const door = openingsNear(context, to).some((one) => propAgainst(context, one)?.id === prop.id);
  context.tell(
    'players',
    'move',
    say`${who} pushes the ${propName(prop)} ${door ? 'against the door' : `to ${cellName(to)}`}`,
  );
  makeNoise(context, from, 1);
});

export function strengthOfProp(prop: Readonly<Prop>): number {
  return prop.broken ? 0 : Math.max(0, PROP_TYPES[prop.type].strength - prop.damage);
}

export function rollBlow(context: RuleContext, who: Character, label: string): boolean {
  return (
    context.roll({
      label,
      by: who,
      sides: 6,
      atLeast: BREAKS_ON,
      modifiers: modifiersFor(context, who, COMMON_STATS.rolls),
    }).passed === true
  );
}

/** The action has been paid for. */
export function smashProp(context: RuleContext, who: Character, prop: Readonly<Prop>): ResultOf<typeof SMASH> {
  const lands = rollBlow(context, who, 'smash');
  const strength = Math.max(0, strengthOfProp(prop) - Number(lands));
  const type: PropType = PROP_TYPES[prop.type];
  if (lands || strength === 0)
    context.put('prop', {
      ...prop,
      damage: prop.damage + 1,
      broken: strength === 0 || undefined,
      loot: strength === 0 ? {} : prop.loot,
    });
  if (strength === 0)
    editSite(context, prop.at, ({ lying }) =>
      addAll(lying, { ...prop.loot, ...(type.isWooden && context.peek('item', WOOD) ? { [WOOD]: 1 } : {}) }),
    );
  const result = strength === 0 ? 'to pieces' : lands ? `and it has ${strength} left` : 'and it holds';
  context.tell(
    'players',
    strength === 0 ? 'breach' : lands ? 'door' : 'nothing',
    say`${who} ${strength === 0 ? 'smashes' : 'hits'} the ${propName(prop)}${strength === 0 ? ' ' : ', '}${result}`,
  );
  return { outcome: strength === 0 ? 'broken' : lands ? 'damaged' : 'held', strength };
}

const smash = rule(SMASH, (context, { who, at }) => {
  const prop = reachFor(context, who, at);
  context.aim({
    title: `Smash the ${propName(prop)}`,
    hope: { outcome: ['damaged', 'broken'], stake: 'to damage it' },
  });
  context.require(
    strengthOfProp(prop) > 0,
    `The ${propName(prop)} ${prop.broken ? 'is broken already' : 'cannot be broken'}.`,
  );
  makeNoise(context, at, 1);
  return smashProp(context, who, prop);
});

function propsBeside(game: Game, { at }: Character): { prop: Readonly<Prop>; place: Place }[] {
  const near =
    at && game.some('prop', (prop) => prop.at.map === at.map)
      ? placesAround(game, at).filter((one) => isBeside(game, at, one))
      : [];
  const found = near.flatMap((one) => [propAt(game, one) ?? []].flat().map((prop) => ({ prop, place: one })));
  return found.filter(({ prop }, index) => !prop.broken && found.findIndex((one) => one.prop.id === prop.id) === index);
}

function isVehicle({ type }: Readonly<Prop>): boolean {
  const { moves }: PropType = PROP_TYPES[type];
  return moves === 'driven';
}

const drive = rule(DRIVE, (context, { who, to, alone }) => {
  const { prop, place: from } = propsBeside(context, who).find((one) => isVehicle(one.prop)) ?? {};
  if (!prop || !from) throw new InvalidInput(`There is no vehicle beside ${who.name}.`);
  const map = mapOf(context, placeNear(context, who, to));
  const isAboard = (one: Character): boolean =>
    one.side === who.side && cellsUnder(prop).some((cell) => isBeside(context, one.at, placeOn(map, cell)));
  const riders = [
    who,
    ...(alone ? [] : figures(context, (one) => one.id !== who.id && one.at?.map === map.id && isAboard(one))),
  ];
  payForWork(context, who);
  context.remove('prop', prop.id);
  const route = shortestRoute(layoutOf(context, map, 'shut'), from, to);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const moved = { ...prop, at: to, turn: Math.abs(dx) >= Math.abs(dy) ? (dx < 0 ? 2 : 0) : dy < 0 ? 3 : 1 };
  context.aim({
    title: `Drive the ${propName(prop)} to ${cellName(to)}`,
    trace: route?.cells,
    area: cellsUnder(moved),
  });
  context.require(
    route !== undefined && route.length <= LONGEST_DRIVE,
    `There is no way to drive there in ${LONGEST_DRIVE} cells.`,
  );
  const obstacle = obstacleTo(context, moved, riders);
  context.require(!obstacle, obstacle ?? '');
  fuelUp(context, riders);
  putProp(context, moved);
  for (const one of riders) context.place(one, null);
  const stops = [to, ...placesAround(context, to)].flatMap((near) =>
    roomNear(context, near, riders.length).slice(0, riders.length),
  );
  for (const [index, one] of riders.entries()) {
    context.place(one, from);
    moveTo(context, one, stops[index] ?? from);
  }
  context.tell(
    'players',
    'move',
    say`${who} drives the ${propName(prop)} to ${cellName(to)}${riders.length > 1 ? say`, with ${names(riders.slice(1))}` : ''}`,
  );
  makeNoise(context, to, 2);
});

function actions(game: Game, character: Character): AvailableAction[] {
  const [who, cost] = [character.name, workCost(game, character)];
  const listed = propsBeside(game, character).flatMap(({ prop, place: at }): AvailableAction[] => {
    const [name, type, args]: [string, PropType, { who: string; at: string }] = [
      propName(prop),
      PROP_TYPES[prop.type],
      { who, at: cellName(at) },
    ];
    return [
      ...(type.moves
        ? [
            {
              label: `Push the ${name}`,
              cost,
              ...onCells(PUSH.verb, args, 'to', placesAround(game, at)),
              occasional: true,
            },
          ]
        : []),
      ...(type.strength > 0 ? [atOnce(`Smash the ${name}`, cost, commandFor(SMASH, args), true)] : []),
      ...(isVehicle(prop) ? [{ label: `Drive the ${name}`, cost, ...onCells(DRIVE.verb, { who }, 'to', []) }] : []),
    ];
  });
  return listed.filter(({ label }, index) => listed.findIndex((other) => other.label === label) === index);
}

const PROP_WORDS = PROP_NAMES.join(' ');

export const props: Module = {
  id: 'props',
  name: 'Every rule set',
  rules: [place, edit, remove, push, smash, drive],
  wordings: [
    { phrases: ['shove'], faint: ['push', 'slide', 'heave'], cues: PROP_WORDS, verbs: ['push'], shifts: true },
    { phrases: ['demolish'], faint: ['smash', 'break', 'wreck'], cues: PROP_WORDS, verbs: ['smash'], rolls: true },
  ],
  actions,
  cell(game, at) {
    const prop = propAt(game, at);
    return {
      data: { prop: prop?.type ?? null },
      facts: prop ? [`${prop.broken ? 'a broken' : 'a'} ${propName(prop)}`] : [],
    };
  },
  cellActions(game, spot) {
    const [prop, at] = [propAt(game, spot), cellName(spot)];
    if (!prop) return [];
    const loot =
      stacksOf(game, prop.loot)
        .map(({ item, count }) => `${item.name}*${count}`)
        .join() || 'none';
    return [
      atOnce(`Turn the ${propName(prop)}`, '', commandFor(EDIT_PROP, { at, turn: String((prop.turn + 1) % 4) })),
      byForm(
        `Edit the ${propName(prop)}`,
        '',
        { verb: EDIT_PROP.verb, args: { at } },
        { loot, turn: String(prop.turn), label: prop.label ?? '', broken: prop.broken ? 'on' : 'off' },
      ),
      atOnce(`Remove the ${propName(prop)}`, '', commandFor(UNPROP, { at })),
    ];
  },
};
