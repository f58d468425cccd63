// What is true of a character under every rule set: making one, moving, being able to act, dying.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf, modulesOf, ruleSetsOf } from '#engine/in-force.ts';
import { checkNameIsFree, isReservedName, nextRank } from '#engine/lookup.ts';
import type { Status } from '#engine/module.ts';
import { say, type Words } from '#engine/say.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { faceOf, hasFace } from '#shared/model/faces.ts';
import { COLOURS } from '#shared/model/kinds/character.ts';
import type { Goods, Place } from '#shared/model/kinds/fields.ts';
import { byRank, type Character, type Side } from '#shared/model/records.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { fold } from '#shared/words.ts';
import { editSite } from '../board/board.ts';
import type { Moment } from './hooks.ts';
import { addAll, describeGoods, gain, isEmpty, lose } from './packs.ts';
import { CORE_RULINGS } from './rulings.ts';

function rarestColour(game: Game): Character['colour'] {
  const worn = game
    .all('character', ({ side, life, hidden }) => side === 'player' && life === 'alive' && !hidden)
    .map(({ colour }) => colour);
  const uses = (colour: string): number => worn.filter((one) => one === colour).length;
  return COLOURS.reduce((rarest, colour) => (uses(colour) < uses(rarest) ? colour : rarest));
}

export function blankCharacter(game: Game, side: Side): Character {
  const blocks = Object.fromEntries(ruleSetsOf(game).map((ruleSet) => [ruleSet.id, ruleSet.newCharacter(game, side)]));
  return {
    id: '',
    name: '',
    rank: 0,
    side,
    life: 'alive',
    fate: null,
    player: '',
    group: '',
    forumName: '',
    hidden: false,
    revealed: false,
    colour: rarestColour(game),
    portrait: null,
    at: null,
    pack: {},
    inHand: null,
    hunger: 0,
    thirst: 0,
    blocks,
  };
}

/** Commands take a character, a cell or the stash in the same place, so none may be mistaken for another. */
export function checkCharacterName(context: RuleContext, name: string, ownId?: string): void {
  checkNameIsFree(context, 'character', name, ownId);
  if (fold(name) === 'stash') throw new InvalidInput("That is the name of the party's stash. Choose another.");
  context.require(
    !isReservedName(context, name),
    `${name} is the name of a cell. Choose another, such as "${name.replace(/\d/, ' $&')}".`,
  );
}

export function createCharacter(context: RuleContext, name: string, side: Side, gear: Goods): Character {
  checkCharacterName(context, name);
  const rank = nextRank(context, 'character');
  const character = context.put('character', { ...blankCharacter(context, side), id: context.newId(), name, rank });
  gain(context, character, gear);
  return character;
}

/** Before a change that would give them another. */
export function keepFace(character: Character): void {
  if (hasFace(character)) character.face = faceOf(character);
}

/** The gear of each rule set that is on, no item twice. */
export function startingGear(game: Game): Goods {
  const gear = ruleSetsOf(game).flatMap((ruleSet) => Object.entries(ruleSet.startingGear(game)));
  return Object.fromEntries(gear.filter(([, count]) => count > 0));
}

const statusLists = new WeakMap<object, readonly Status[]>();

export function statusesOf(game: Game): readonly Status[] {
  const modules = modulesOf(game);
  const list = statusLists.get(modules) ?? modules.flatMap(({ statuses = [] }) => statuses);
  statusLists.set(modules, list);
  return list;
}

/** Why a character cannot act, in a word. */
function hindrance(game: Game, character: Character): string | undefined {
  return character.life === 'dead' ? 'dead' : statusesOf(game).find((status) => status.holds(game, character))?.name;
}

export function statusOf(game: Game, character: Character): string {
  return hindrance(game, character) ?? (character.life === 'undead' ? 'undead' : 'active');
}

export function requireAble(context: RuleContext, character: Character): void {
  const status = hindrance(context, character);
  if (status) context.require(false, `${character.name} is ${status}.`);
  for (const module of modulesOf(context)) {
    const reason = module.prevents?.(context, character);
    if (reason) context.require(false, reason);
  }
}

export function isAble(game: Game, character: Character): boolean {
  return !hindrance(game, character) && !modulesOf(game).some((module) => module.prevents?.(game, character));
}

/** They are still in the fight. */
export function isStanding(game: Game, character: Character): boolean {
  return hindrance(game, character) === undefined;
}

/** Alive, and no zombie. */
export function isSurvivor({ life, side }: Character): boolean {
  return life === 'alive' && side !== 'zombie';
}

export function partyOf(game: Game): Character[] {
  return game.all('character', ({ life, side }) => life === 'alive' && side === 'player').sort(byRank);
}

export function noteAttack(context: RuleContext, attacker: Character, target: Character, damage = 0): void {
  for (const module of modulesOf(context)) module.onAttacked?.(context, attacker, target, damage);
}

export function noteMoment(context: RuleContext, moment: Moment): void {
  for (const module of modulesOf(context)) module.onMoment?.(context, moment);
}

/** For a move by the rules, once it has been told. */
export function noteWayGone(context: RuleContext, self: Character, cells: readonly Cell[]): void {
  const { at } = self;
  if (at) noteMoment(context, { when: 'enter', self, places: cells.map(({ x, y }) => ({ map: at.map, x, y })) });
}

export function makeNoise(context: RuleContext, place: Place, loudness: number): void {
  for (const module of modulesOf(context)) module.onNoise?.(context, place, loudness);
}

export function requireNotDead(context: RuleContext, character: Character): void {
  context.require(character.life !== 'dead', `${character.name} is dead.`);
}

export function moveTo(context: RuleContext, character: Character, place: Place | null): void {
  const from = character.at && { ...character.at };
  context.place(character, place);
  for (const module of modulesOf(context)) module.onMoved?.(context, character, from);
}

/** Sets whether a character lives, and sets off no rule. */
export function setLife(
  context: RuleContext,
  character: Character,
  life: Character['life'],
  how = 'The GM said so',
): void {
  const was = character.life;
  character.life = life;
  // The risen keep the fate that they died of.
  character.fate = life === 'alive' ? null : (character.fate ?? { seconds: clockOf(context).seconds, how });
  for (const module of modulesOf(context)) {
    if (life === 'dead' && was !== 'dead') module.onGone?.(context, character);
    if (life !== 'dead' && was === 'dead') module.onRestored?.(context, character);
  }
}

/** What a hidden character leaves stays hidden, or the pile would give them away. A search finds it. */
export function leaveOnGround(context: RuleContext, { hidden }: Character, place: Place, goods: Goods): void {
  editSite(context, place, (site) => addAll(hidden ? site.hidden : site.lying, goods));
}

/** Unless `how` says otherwise, they die of what has just been told. */
export function kill(context: RuleContext, character: Character, how = context.lastTold(), by?: Character): void {
  if (character.life === 'dead') return;
  setLife(context, character, 'dead', how);
  const { at } = character;
  const gear = { ...character.pack };
  const drops = at && !isEmpty(gear) && CORE_RULINGS.deathDrops.of(context);
  if (drops)
    context.tell('players', 'death', say`${character} dies, dropping ${describeGoods(context, gear)}`, [
      CORE_RULINGS.deathDrops,
    ]);
  else context.tell('players', 'death', say`${character} dies`);
  // While they still hold their gear, whose effects count too.
  noteMoment(context, { when: 'death', self: character, others: by ? [by] : [] });
  if (!drops) return;
  lose(context, character, gear);
  leaveOnGround(context, character, at, gear);
}

/** Makes a character the GM's zombie. It is told first, since players see less of a zombie than of their own. */
export function raise(context: RuleContext, character: Character, words: Words, rulings?: readonly Ruling[]): void {
  context.tell('players', 'rising', words, rulings);
  setLife(context, character, 'undead', context.lastTold());
  keepFace(character);
  character.side = 'zombie';
  for (const module of modulesOf(context)) {
    module.infection?.cure(character);
    module.onRisen?.(context, character);
  }
}

export function removeCharacter(context: RuleContext, character: Character): void {
  for (const module of modulesOf(context)) module.onGone?.(context, character);
  context.remove('character', character.id);
}
