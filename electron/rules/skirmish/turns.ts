import { rule } from '#core/arguments.ts';
import { modulesOf } from '#core/campaign.ts';
import { requireNotDead } from '#core/characters.ts';
import type { Play } from '#core/game.ts';
import { say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import type { Character } from '#shared/records.ts';
import { DAY } from '#shared/time.ts';
import { AP_A_TURN, FIGHTER } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const ABSENT = spec({
  verb: 'absent',
  summary: 'Mark a missed post: no AP this turn, and more hunger and thirst',
  params: { who: WHO },
});

function markAbsent(play: Play, who: Character): void {
  const own = FIGHTER.edit(who);
  play.require(who.side === 'player', `${who.name} is not a player character.`);
  requireNotDead(play, who);
  play.require(!own.absent, `${who.name} is already marked absent this turn.`);
  own.absent = true;
  own.ap = 0;
  who.hunger += RULINGS.absentHunger.of(play);
  who.thirst += RULINGS.absentThirst.of(play);
  if (RULINGS.turnLength.of(play) >= DAY) for (const module of modulesOf(play)) module.onDayMissed?.(play, who);
  play.tell('absent', say`${who} is absent, stays put, and grows hungry and thirsty`, {
    rulings: [RULINGS.absentHunger, RULINGS.absentThirst],
  });
}

export const absent = rule(ABSENT, (play, { who }) => markAbsent(play, who));

export function missTurn(play: Play, who: Character): boolean {
  if (FIGHTER.of(who).absent) return false;
  markAbsent(play, who);
  return true;
}

export function refill(play: Play): void {
  const keepsSpare = RULINGS.spareAp.of(play) === 'kept';
  for (const character of play.all('character', ({ life }) => life !== 'dead')) {
    const own = FIGHTER.edit(character);
    own.ap = AP_A_TURN + (keepsSpare ? own.ap : 0);
    own.absent = false;
  }
}
