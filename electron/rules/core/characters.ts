// What is true of a character under every rule set: making one, moving, being able to act, dying.
import { byRank, type Character, COLOURS, type Goods, type Place, type Side } from '#shared/records.ts';
import type { Part } from '#shared/totals.ts';
import { clockOf, modulesOf, ruleSetsOf } from './campaign.ts';
import { CORE_RULINGS } from './core-rulings.ts';
import type { Game, Play, Status, Told } from './game.ts';
import { checkNameIsFree, nextRank } from './lookup.ts';
import { editSite } from './maps.ts';
import { addAll, describeGoods, gain, isEmpty, lose } from './packs.ts';
import { say, type Words } from './say.ts';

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

export function createCharacter(play: Play, name: string, side: Side, gear: Goods): Character {
  checkNameIsFree(play, 'character', name);
  const rank = nextRank(play, 'character');
  const character = play.put('character', { ...blankCharacter(play, side), id: play.newId(), name, rank });
  gain(play, character, gear);
  return character;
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

export function requireAble(play: Play, character: Character): void {
  const status = hindrance(play, character);
  if (status) play.require(false, `${character.name} is ${status}.`);
  for (const module of modulesOf(play)) {
    const reason = module.prevents?.(play, character);
    if (reason) play.require(false, reason);
  }
}

export function isAble(game: Game, character: Character): boolean {
  return !hindrance(game, character) && !modulesOf(game).some((module) => module.prevents?.(game, character));
}

/** Alive, and no zombie. */
export function isSurvivor({ life, side }: Character): boolean {
  return life === 'alive' && side !== 'zombie';
}

export function partyOf(game: Game): Character[] {
  return game.all('character', ({ life, side }) => life === 'alive' && side === 'player').sort(byRank);
}

export function handicapsOf(game: Game, character: Character): Part[] {
  const parts: Part[] = [];
  for (const { handicaps } of modulesOf(game)) if (handicaps) parts.push(...handicaps(game, character));
  return parts;
}

export function noteAttack(play: Play, attacker: Character, target: Character, damage = 0): void {
  for (const module of modulesOf(play)) module.onAttacked?.(play, attacker, target, damage);
}

export function requireNotDead(play: Play, character: Character): void {
  play.require(character.life !== 'dead', `${character.name} is dead.`);
}

export function moveTo(play: Play, character: Character, place: Place | null): void {
  const from = character.at && { ...character.at };
  character.at = place && { map: place.map, x: place.x, y: place.y };
  for (const module of modulesOf(play)) module.onMoved?.(play, character, from);
}

/** Sets whether a character lives, and sets off no rule. */
export function setLife(play: Play, character: Character, life: Character['life'], how = 'The GM said so'): void {
  const was = character.life;
  character.life = life;
  // The risen keep the fate that they died of.
  character.fate = life === 'alive' ? null : (character.fate ?? { seconds: clockOf(play).seconds, how });
  for (const module of modulesOf(play)) {
    if (life === 'dead' && was !== 'dead') module.onGone?.(play, character);
    if (life !== 'dead' && was === 'dead') module.onRestored?.(play, character);
  }
}

/** What a hidden character leaves stays hidden, or the pile would give them away. A search finds it. */
export function leaveOnGround(play: Play, { hidden }: Character, place: Place, goods: Goods): void {
  editSite(play, place, (site) => addAll(hidden ? site.hidden : site.lying, goods));
}

/** Unless `how` says otherwise, they die of what has just been told. */
export function kill(play: Play, character: Character, how = play.lastTold()): void {
  if (character.life === 'dead') return;
  setLife(play, character, 'dead', how);
  const { at } = character;
  const gear = { ...character.pack };
  if (!at || isEmpty(gear) || !CORE_RULINGS.deathDrops.of(play)) {
    play.tell('death', say`${character} dies`);
    return;
  }
  lose(play, character, gear);
  leaveOnGround(play, character, at, gear);
  play.tell('death', say`${character} dies, dropping ${describeGoods(play, gear)}`, {
    rulings: [CORE_RULINGS.deathDrops],
  });
}

/** Makes a character the GM's zombie. It is told first, since players see less of a zombie than of their own. */
export function raise(play: Play, character: Character, words: Words, told?: Told): void {
  play.tell('rising', words, told);
  setLife(play, character, 'undead', play.lastTold());
  character.side = 'zombie';
  for (const module of modulesOf(play)) {
    module.infection?.cure(character);
    module.onRisen?.(play, character);
  }
}

export function removeCharacter(play: Play, character: Character): void {
  for (const module of modulesOf(play)) module.onGone?.(play, character);
  play.remove('character', character.id);
}
