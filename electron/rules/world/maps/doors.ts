// Opening and shutting doors.

import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule } from '#engine/context.ts';
import { currentMap, governingRuleSet } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { gridOf, placeOf, placeOn } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { OPEN, SET_DOOR, SHUT } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName, isInside, type Point } from '#shared/grid/cell.ts';
import { DOOR_STATES, flanksOf, segmentsOf } from '#shared/grid/walls.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { propName } from '#shared/model/props.ts';
import type { Character, Wall } from '#shared/model/records.ts';
import { capitalised } from '#shared/words.ts';
import { openingName, openingsInReach, openingsNear, pointText, propAgainst } from '../board/openings.ts';
import { requireAble } from '../characters/characters.ts';
import { vision } from '../vision/vision.ts';

const OWN_EDGE = 0.65;

function doorsAmong(openings: Wall[]): Wall[] {
  return openings.filter(({ kind }) => kind === 'door');
}

function doorAt(game: Game, point: Point): Wall {
  const [door] = doorsAmong(openingsNear(game, placeOn(currentMap(game), { x: 0, y: 0 }), point, 0.5));
  if (!door) throw new InvalidInput(`There is no door at ${point.x},${point.y}.`);
  return door;
}

function doorsInReach(game: Game, place: Place): Wall[] {
  return doorsAmong(openingsInReach(game, place));
}

const using = [OPEN, SHUT].map((grammar) =>
  rule(grammar, (context, { who, at }) => {
    const [place, opens] = [placeOf(who), grammar === OPEN];
    const inReach = doorsInReach(context, place);
    const door = at
      ? doorAt(context, at)
      : inReach.find(({ state, secret }) => (state === 'open') !== opens && !secret);
    if (!door) throw new InvalidInput(`There is no door to ${grammar.verb} within ${who.name}'s reach.`);
    if ((door.state === 'open') === opens) throw new InvalidInput(`That door is already ${opens ? 'open' : 'shut'}.`);
    context.aim({ title: `${capitalised(grammar.verb)} the ${door.secret ? 'secret ' : ''}door` });
    requireAble(context, who);
    governingRuleSet(context, who).handle(context, who);
    context.require(
      inReach.some(({ id }) => id === door.id),
      `That door is out of ${who.name}'s reach.`,
    );
    context.require(door.state !== 'locked', 'That door is locked.');
    context.require(!door.barricaded, 'That door is barricaded.');
    context.require(opens || !door.broken, `That ${door.broken} is broken, and will not shut.`);
    const brace = opens && propAgainst(context, door);
    if (brace) context.require(false, `The ${propName(brace)} is against that door.`);
    // It is told while it is open, which is when those on either side can be seen.
    if (opens)
      context.put('wall', {
        ...door,
        barricaded: undefined,
        state: 'open',
        secret: door.secret && !vision(context).sees(who),
      });
    context.tell(
      'players',
      'door',
      say`${who} ${grammar.verb}s ${door.secret && opens ? 'a secret door' : 'the door'} by ${cellName(place)}`,
    );
    if (!opens) context.put('wall', { ...door, state: 'shut' });
  }),
);

const editDoor = rule(SET_DOOR, (context, { at, state, secret }) => {
  if (state === undefined && secret === undefined)
    throw new InvalidInput('Say what the door is to be: open, shut, locked, secret or secret=off.');
  const old = doorAt(context, at);
  context.aim({
    title: `${old.secret ? 'A secret' : 'A'} door, ${old.state}. Click to ${state === 'open' ? 'open' : 'shut'} it`,
  });
  const mended = state && { strength: undefined, barricaded: undefined, broken: undefined };
  const door = context.put('wall', { ...old, ...mended, state: state ?? old.state, secret: secret ?? old.secret });
  const map = currentMap(context);
  const [cell = { x: 0, y: 0 }] = segmentsOf(door.points)
    .flatMap((segment) => flanksOf(gridOf(context, map), segment))
    .filter((one) => isInside(map, one));
  context.tell(
    door.secret ? 'secret' : 'gm',
    'door',
    say`The door by ${cellName(cell)} is now ${door.state}${door.secret ? ' and secret' : old.secret ? ', and no secret' : ''}`,
  );
});

export const DOOR_RULES: Rule[] = [...using, editDoor];

/** What a click on a door means: a character in reach works it, and otherwise the GM does. */
export function doorCommand(game: Game, door: Wall, character: Character | undefined): Command {
  const [at, opens] = [pointText(door), door.state !== 'open'];
  const isInReach =
    character?.at && character.life !== 'dead' && doorsInReach(game, character.at).some(({ id }) => id === door.id);
  return isInReach
    ? commandFor(opens ? OPEN : SHUT, { who: character.name, at })
    : commandFor(SET_DOOR, { at, state: opens ? 'open' : 'shut' });
}

export function doorActions(game: Game, character: Character): AvailableAction[] {
  const { at } = character;
  if (!at) return [];
  const cost = governingRuleSet(game, character).handlingCost(game, character);
  const actions = doorsInReach(game, at)
    .filter(({ broken }) => !broken)
    .map((door) => {
      const label = `${door.state === 'open' ? 'Shut' : 'Open'} ${openingName(game, door, at)}${door.secret ? ', a secret' : ''}`;
      return atOnce(label, cost, doorCommand(game, door, character));
    });
  return actions.filter(({ label }, index) => actions.findIndex((other) => other.label === label) === index);
}

export function doorCellActions(game: Game, place: Place): AvailableAction[] {
  return doorsAmong(openingsNear(game, place, undefined, OWN_EDGE)).map((door) => {
    const at = pointText(door);
    const choices = [
      ...DOOR_STATES.filter((state) => state !== door.state).map((state) => ({
        label: state,
        command: commandFor(SET_DOOR, { at, state }),
      })),
      {
        label: door.secret ? 'no secret' : 'secret',
        command: commandFor(SET_DOOR, { at, secret: door.secret ? 'off' : 'on' }),
      },
    ];
    return {
      label: capitalised(openingName(game, door, place)),
      cost: '',
      how: 'menu',
      partial: { verb: SET_DOOR.verb, args: { at } },
      choices,
    };
  });
}
