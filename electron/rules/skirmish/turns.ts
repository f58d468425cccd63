import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { governingRuleSet, modulesOf } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import type { Character } from '#shared/model/records.ts';
import { DAY } from '#shared/model/time.ts';
import { extraAp } from '#world/characters/acting.ts';
import { requireNotDead } from '#world/characters/characters.ts';
import { AP_A_TURN, apOf, FIGHTER } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const ABSENT = spec({
  verb: 'absent',
  summary: 'Mark a missed post: no AP this turn, and more hunger and thirst',
  params: { who: WHO },
});

function markAbsent(context: RuleContext, who: Character): void {
  const own = FIGHTER.edit(who);
  context.require(who.side === 'player', `${who.name} is not a player character.`);
  requireNotDead(context, who);
  context.require(!own.absent, `${who.name} is already marked absent this turn.`);
  own.absent = true;
  own.ap = Math.min(0, -extraAp(context, who)) || 0;
  who.hunger += RULINGS.absentHunger.of(context);
  who.thirst += RULINGS.absentThirst.of(context);
  if (RULINGS.turnLength.of(context) >= DAY)
    for (const module of modulesOf(context)) module.onDayMissed?.(context, who);
  context.tell('players', 'absent', say`${who} is absent, stays put, and grows hungry and thirsty`, [
    RULINGS.absentHunger,
    RULINGS.absentThirst,
  ]);
}

export const absent = rule(ABSENT, (context, { who }) => markAbsent(context, who));

export function missTurn(context: RuleContext, who: Character): boolean {
  if (FIGHTER.of(who).absent) return false;
  markAbsent(context, who);
  return true;
}

export function refill(context: RuleContext): void {
  const keepsSpare = RULINGS.spareAp.of(context) === 'kept';
  for (const character of context.all('character', ({ life }) => life !== 'dead')) {
    const own = FIGHTER.edit(character);
    own.ap = AP_A_TURN + (keepsSpare ? apOf(context, character) : 0);
    own.absent = false;
  }
}

/** Whoever has spent a longer turn under another game comes to their next fight with all their AP. */
export function catchBreath(context: RuleContext, ended: RuleSet): void {
  if (ended.turnLength(context) <= RULINGS.turnLength.of(context)) return;
  const isSpent = (one: Character): boolean => one.life !== 'dead' && FIGHTER.of(one).ap < AP_A_TURN;
  for (const character of context.all('character', isSpent))
    if (character.at && governingRuleSet(context, character) === ended) FIGHTER.edit(character).ap = AP_A_TURN;
}
