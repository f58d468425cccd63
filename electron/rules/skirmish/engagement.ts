// Attacking engages the attacker, until the target is dead or detained or the GM calls a ceasefire.

import type { Game, RuleContext } from '#engine/context.ts';
import { byRank, type Character, type GameMap } from '#shared/model/records.ts';
import { someOf } from '#shared/words.ts';
import { FIGHTER } from './fighter.ts';

export function engage(attacker: Character, target: Character): void {
  const { engaged } = FIGHTER.edit(attacker);
  const isOut = target.life === 'dead' || FIGHTER.of(target).detained;
  if (!isOut && !engaged.includes(target.id)) engaged.push(target.id);
}

/** A target who is no longer on the same map holds nobody. */
export function engagedWith(game: Game, character: Character): Readonly<Character>[] {
  const { engaged } = FIGHTER.of(character);
  const map = character.at?.map;
  if (engaged.length === 0 || map === undefined) return [];
  return engaged
    .flatMap((id) => game.peek('character', id) ?? [])
    .filter(({ at }) => at?.map === map)
    .sort(byRank);
}

/** Why they cannot do something, if they are engaged. */
export function engagementOf(game: Game, character: Character, toDo: string): string | undefined {
  const targets = engagedWith(game, character).map(({ name }) => name);
  return targets.length > 0 ? `${character.name} is engaged with ${someOf(targets)}, and cannot ${toDo}.` : undefined;
}

export function disengageFrom(context: RuleContext, target: Character): void {
  for (const attacker of context.all('character', (one) => FIGHTER.of(one).engaged.includes(target.id))) {
    FIGHTER.edit(attacker).engaged = FIGHTER.of(attacker).engaged.filter((id) => id !== target.id);
  }
}

export function disengageAll(context: RuleContext, map: GameMap): void {
  for (const character of context.all(
    'character',
    (one) => (one.at?.map ?? map.id) === map.id && FIGHTER.of(one).engaged.length > 0,
  )) {
    FIGHTER.edit(character).engaged = [];
  }
}
