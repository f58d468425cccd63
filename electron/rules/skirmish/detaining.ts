import { rule } from '#engine/arguments.ts';
import type { Rule } from '#engine/context.ts';
import type { Status } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { TARGET, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { isBeside } from '#world/board/board.ts';
import { checkTarget, checkTotal } from '#world/characters/acting.ts';
import { requireNotDead } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import type { Outcome } from './attack.ts';
import { contest } from './attack.ts';
import { disengageFrom } from './engagement.ts';
import { act, defenseOf, FIGHTER, spend } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const DETAIN_AP = 1;

export const DETAIN = spec({
  verb: 'detain',
  summary: 'Try to detain someone beside (1 AP)',
  params: { who: WHO, target: TARGET },
  result: returns<{ outcome: Outcome }>(),
});
export const ESCAPE = spec({
  verb: 'escape',
  summary: 'Try to get free: a d20 at or under Defense (1 AP)',
  params: { who: WHO },
  result: returns<{ outcome: 'escaped' | 'failed' }>(),
});
export const RELEASE = spec({ verb: 'release', summary: 'Let a detained character go', params: { who: WHO } });

export const DETAINED = {
  name: 'detained',
  holds: (_, character) => FIGHTER.of(character).detained,
  set(context, character, on) {
    FIGHTER.edit(character).detained = on;
    if (on) disengageFrom(context, character);
  },
} satisfies Status;

const detain = rule(DETAIN, (context, { who, target }) => {
  checkTarget(context, who, target, 'detain');
  context.aim({ title: `Detain ${target.name}`, hope: { outcome: 'hit', stake: 'to detain' } });
  act(context, who, DETAIN_AP);
  requireNotDead(context, target);
  context.require(!FIGHTER.of(target).detained, `${target.name} is already detained.`);
  context.require(isBeside(context, who.at, target.at), `${target.name} is not beside ${who.name}.`);

  const outcome = contest(context, who, target, weaponInHand(context, who));
  if (outcome === 'hit') DETAINED.set(context, target, true);
  const words = {
    miss: say`${who} grabs at ${target} and misses`,
    defended: say`${who} grabs at ${target}, who breaks free`,
    hit: say`${who} detains ${target}`,
  };
  context.tell('players', 'detain', words[outcome], [RULINGS.detain]);
  return { outcome };
});

function checkDetained(character: Character): void {
  if (!FIGHTER.of(character).detained) throw new InvalidInput(`${character.name} is not detained.`);
}

const tryEscape = rule(ESCAPE, (context, { who }) => {
  checkDetained(who);
  context.aim({ title: 'Escape', hope: { outcome: 'escaped', stake: 'to get free' } });
  spend(context, who, RULINGS.escape.of(context));
  const { passed } = context.roll({
    label: 'escape',
    by: who,
    sides: 20,
    atMost: checkTotal(context, who, defenseOf(context, who)),
  });
  if (passed) DETAINED.set(context, who, false);
  context.tell('players', 'escape', passed ? say`${who} escapes` : say`${who} struggles, and is still held`, [
    RULINGS.escape,
  ]);
  return { outcome: passed ? 'escaped' : 'failed' };
});

const release = rule(RELEASE, (context, { who }) => {
  checkDetained(who);
  DETAINED.set(context, who, false);
  context.tell('players', 'release', say`${who} is released`);
});

export const DETAINING: Rule[] = [detain, tryEscape, release];
