// What one character's reply can name and ask for.

import type { Game } from '#engine/context.ts';
import { governingRuleSet, modulesFor, modulesOf } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import type { Spec } from '#shared/commands/command.ts';
import { cellName, isInside, parseCell } from '#shared/grid/cell.ts';
import { knownLabelOf } from '#shared/model/kinds/pin.ts';
import { propName } from '#shared/model/props.ts';
import type { Character, Records } from '#shared/model/records.ts';
import { initialsOf } from '#shared/words.ts';
import { propsOn } from '#world/board/board.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import type { Wording } from '#world/characters/wordings.ts';
import { vision } from '#world/vision/vision.ts';
import type { Clause, Mention } from '../../formats/replies/clause.ts';
import type { NameKind, Vocabulary } from '../../formats/replies/words.ts';
import { realPlaceNames } from './real-places.ts';

export type Order = Clause<Wording>;

/** One order, as it stands when its turn comes. */
export interface Reading {
  game: Game;
  who: Character;
  order: Order;
  /** Whom the last order of its kind was aimed at. */
  lastNamed?: string;
  /** What was last picked up. */
  lastTaken?: string;
  /** The weapon that the last attack named. */
  lastWeapon?: string;
}

/** What an argument may be, and how well the text bears that out. Those less than 1 apart are too close to choose between. */
export interface Candidate {
  value: string | undefined;
  weight: number;
  /** How it was arrived at, where the player did not say it outright. */
  remark?: string;
}

export function equally(values: (string | undefined)[], remark?: string): Candidate[] {
  return [...new Set(values)].map((value) => ({ value, weight: 0, remark }));
}

/** The first that the rules allow is taken. */
export function inTurn(values: (string | undefined)[], remark?: string): Candidate[] {
  return values.map((value, index) => ({ value, weight: -index, remark }));
}

/** A question for the GM. `choices` are values for the argument `key`. */
export class Unclear extends Error {
  readonly key: string;
  readonly choices: string[];

  constructor(question: string, key = '', choices: string[] = []) {
    super(question);
    this.key = key;
    this.choices = choices;
  }
}

export function namesOf({ meanings }: Mention, ...kinds: NameKind[]): string[] {
  return [...new Set(meanings.flatMap((one) => (kinds.includes(one.kind) ? [one.name] : [])))];
}

const OTHER_NAMES: Record<string, string[]> = {
  forest: ['trees', 'woods', 'treeline', 'woodland'],
  water: ['river', 'lake'],
  crate: ['box', 'boxes'],
  road: ['highway'],
  Medkit: ['first aid kit', 'medikit', 'medpack', 'kit'],
  Pistol: ['handgun', 'sidearm', 'revolver', 'glock', '9mm', 'beretta'],
  Shotgun: ['shotty', 'boomstick', 'twelve gauge', '12 gauge', 'scattergun'],
  Wood: ['plank', 'planks', 'timber'],
  Crowbar: ['prybar'],
  bush: ['shrub', 'hedge', 'shrubbery'],
  Grenade: ['nade', 'frag'],
  Food: ['ration', 'rations', 'grub', 'tin of', 'tin of food', 'can of food', 'tin of beans', 'can of beans'],
  Water: ['bottle of water', 'bottles of water', 'water bottle', 'canteen'],
  Molotov: ['molotov cocktail', 'molly'],
  Sledgehammer: ['sledge', 'hammer'],
};

function partsOf(name: string): string[] {
  return name
    .split(/[\s-]+/)
    .filter((part) => /^\p{L}{3,}$/u.test(part) && !/^(the|and|with|for|old|way|through|stop)$/i.test(part));
}

/** "The launcher" is the Grenade Launcher, if nothing else ends so. */
function weaponNames(name: string, items: Records['item'][]): string[] {
  const last = (words: string): string => words.toLowerCase().split(' ').at(-1) ?? '';
  const isOwn = last(name) !== 'gun' && items.every((other) => other.name === name || last(other.name) !== last(name));
  return [...(Object.hasOwn(OTHER_NAMES, name) ? (OTHER_NAMES[name] ?? []) : []), ...(isOwn ? [last(name)] : [])];
}

function characterNames(game: Game, one: Character): string[] {
  const { name, player, side } = one;
  const weapon = side === 'npc' ? weaponInHand(game, one)?.name : undefined;
  // "Z2" is the mark of Zombie 2, where the map has no such cell.
  const cell = side === 'player' ? undefined : parseCell(initialsOf(name));
  const marked = cell && one.at && !isInside(mapOf(game, one.at), cell) ? [initialsOf(name)] : [];
  // "The rifleman" and "the shotgunner".
  const armed = weapon ? [`${weapon}man`, `${weapon}ner`] : [];
  // "Solo" for Sologod.
  const clipped = side === 'player' && /^\p{L}{7,}$/u.test(name) ? [name.slice(0, 4)] : [];
  return [...partsOf(name), ...clipped, ...armed, ...marked, ...(player ? [player] : [])];
}

export function pinsKnown(game: Game, { at }: Character): Records['pin'][] {
  return game.all('pin', (pin) => pin.at.map === at?.map && !pin.secret && vision(game).seesPlace(pin.at));
}

export function wordingsOf(game: Game, who: Character): Wording[] {
  return (
    modulesFor(game, who)
      // A rule set's words for its own maps mean nothing on another's.
      .filter((module, index) => index === 0 || !('grid' in module))
      .flatMap(({ wordings = [] }) => wordings)
      .filter((wording) => wording.applies?.(game, who) !== false)
  );
}

/** Players can name only what they can see. */
export function vocabularyOf(game: Game, who: Character): Vocabulary<Wording> {
  const known = game.all(
    'character',
    (one) => one.id === who.id || (vision(game).sees(one) && (one.side === 'player' || one.at?.map === who.at?.map)),
  );
  const kindOf = ({ id, side }: Character): NameKind => (id === who.id ? 'self' : side === 'player' ? 'friend' : 'foe');
  const called = (kind: NameKind, name: string, also = OTHER_NAMES[name]): Vocabulary<Wording>['names'][number] => ({
    kind,
    name,
    also: Array.isArray(also) ? also : [],
  });
  const items = game.all('item');
  const props = propsOn(game, who.at?.map ?? '').filter(({ at }) => vision(game).seesPlace(at));
  const grounds = [
    ...governingRuleSet(game, who)
      .terrain.slice(1)
      .map(({ name }) => name),
    ...props.map(propName),
  ];
  return {
    names: [
      ...known.map((one) => called(kindOf(one), one.name, characterNames(game, one))),
      ...items.map(({ name, weapon }) =>
        called(weapon ? 'weapon' : 'item', name, weapon ? weaponNames(name, items) : undefined),
      ),
      ...game.all('recipe').map(({ name }) => called('recipe', name)),
      ...pinsKnown(game, who)
        .map(knownLabelOf)
        .map((label) => called('place', label, partsOf(label))),
      ...realPlaceNames(game, who).map(({ name, also }) => called('place', name, also)),
      ...[...new Set(grounds)].map((name) => called('ground', name)),
    ],
    verbs: wordingsOf(game, who),
    here: who.at ? cellName(who.at) : undefined,
  };
}

export function specOf(game: Game, verb: string): Spec | undefined {
  return modulesOf(game)
    .flatMap(({ rules = [] }) => rules)
    .find(({ spec }) => spec.verb === verb)?.spec;
}
