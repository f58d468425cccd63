import { checkTarget } from '#core/acting.ts';
import { rule } from '#core/arguments.ts';
import { requireNotDead } from '#core/characters.ts';
import type { Rule, Status } from '#core/game.ts';
import { isBeside } from '#core/maps.ts';
import { weaponInHand } from '#core/packs.ts';
import { say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { TARGET, WHO } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character } from '#shared/records.ts';
import { contest } from './attack.ts';
import { disengageFrom } from './engagement.ts';
import { act, defenseOf, FIGHTER, spend } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const DETAIN_AP = 1;

export const DETAIN = spec({
  verb: 'detain',
  summary: 'Try to detain someone beside (1 AP)',
  params: { who: WHO, target: TARGET },
});
export const ESCAPE = spec({
  verb: 'escape',
  summary: 'Try to get free: a d20 at or under Defense (1 AP)',
  params: { who: WHO },
});
export const RELEASE = spec({ verb: 'release', summary: 'Let a detained character go', params: { who: WHO } });

export const DETAINED = {
  name: 'detained',
  holds: (_, character) => FIGHTER.of(character).detained,
  set(play, character, on) {
    FIGHTER.edit(character).detained = on;
    if (on) disengageFrom(play, character);
  },
} satisfies Status;

const detain = rule(DETAIN, (play, { who, target }) => {
  checkTarget(play, who, target, 'detain');
  play.aim({ title: `Detain ${target.name}`, hope: { outcome: 'hit', stake: 'to detain' } });
  act(play, who, DETAIN_AP);
  requireNotDead(play, target);
  play.require(!FIGHTER.of(target).detained, `${target.name} is already detained.`);
  play.require(isBeside(play, who.at, target.at), `${target.name} is not beside ${who.name}.`);

  const outcome = contest(play, who, target, weaponInHand(play, who));
  if (outcome === 'hit') DETAINED.set(play, target, true);
  const words = {
    miss: say`${who} grabs at ${target} and misses`,
    defended: say`${who} grabs at ${target}, who breaks free`,
    hit: say`${who} detains ${target}`,
  };
  play.tell('detain', words[outcome], { rulings: [RULINGS.detain] });
  return { outcome };
});

function checkDetained(character: Character): void {
  if (!FIGHTER.of(character).detained) throw new Mistake(`${character.name} is not detained.`);
}

const tryEscape = rule(ESCAPE, (play, { who }) => {
  checkDetained(who);
  play.aim({ title: 'Escape', hope: { outcome: 'escaped', stake: 'to get free' } });
  spend(play, who, RULINGS.escape.of(play));
  const { passed } = play.roll({ label: 'escape', by: who, sides: 20, atMost: defenseOf(play, who) });
  if (passed) DETAINED.set(play, who, false);
  play.tell('escape', passed ? say`${who} escapes` : say`${who} struggles, and is still held`, {
    rulings: [RULINGS.escape],
  });
  return { outcome: passed ? 'escaped' : 'failed' };
});

const release = rule(RELEASE, (play, { who }) => {
  checkDetained(who);
  DETAINED.set(play, who, false);
  play.tell('release', say`${who} is released`);
});

export const DETAINING: Rule[] = [detain, tryEscape, release];
