import { checkTarget, wield } from '#core/acting.ts';
import { rule } from '#core/arguments.ts';
import { noteAttack, requireNotDead } from '#core/characters.ts';
import type { Game, Play } from '#core/game.ts';
import { checkUnder, hasSight, mapOf, placeOf } from '#core/maps.ts';
import { weaponInHand } from '#core/packs.ts';
import { say, unlessHidden } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import type { Character, Item } from '#shared/records.ts';
import type { Part } from '#shared/totals.ts';
import { penaltiesOf, SURVIVAL } from './body.ts';
import { type CheckTerms, checkModifiers, DIFFICULTY, type Harm, rollDamage, SKILL, warnIfHopeless } from './checks.ts';
import { act, FIGHT } from './fights.ts';
import { isRanged } from './gear.ts';
import { riskInfection } from './infection.ts';
import { RULINGS } from './rulings.ts';

export const STRIKE = spec({
  verb: 'strike',
  summary: 'Strike with the weapon in hand, or another: To Hit, then Damage',
  params: { who: WHO, target: TARGET, with: WITH, difficulty: DIFFICULTY, skill: SKILL },
});

const HEXES_TO_A_BAND = 6;

function rangePart(hexes: number): Part {
  return { label: `range ${hexes}`, value: -Math.max(0, Math.min(3, Math.ceil(hexes / HEXES_TO_A_BAND) - 1)) };
}

/** Why the weapon cannot reach the target, if it cannot. */
export function outOfReach(
  game: Game,
  attacker: Character,
  target: Character,
  weapon: Item | null,
): string | undefined {
  const [from, to] = [placeOf(attacker), placeOf(target)];
  if (!isRanged(weapon) && HEXES.distance(from, to) > 1)
    return `${target.name} is out of reach: a strike with ${weapon ? `the ${weapon.name}` : 'bare hands'} is into the same hex or the next.`;
  return hasSight(game, from, to) ? undefined : `${attacker.name} cannot see ${target.name}.`;
}

export function strikeAt(
  play: Play,
  attacker: Character,
  target: Character,
  weapon: Item | null,
  terms: CheckTerms = {},
): 'miss' | Harm {
  const from = placeOf(attacker);
  FIGHT.edit(mapOf(play, from)).fight = true;
  act(play, attacker);
  requireNotDead(play, target);
  if (weapon) wield(play, attacker, weapon);
  const obstacle = outOfReach(play, attacker, target, weapon);
  if (obstacle) play.require(false, obstacle);

  const penalties = penaltiesOf(play, attacker);
  const range = isRanged(weapon) ? [rangePart(HEXES.distance(from, placeOf(target)))] : [];
  const modifiers = checkModifiers(play, attacker, terms, range);
  const needs = RULINGS.toHit.of(play);
  warnIfHopeless(play, attacker, modifiers, '', needs);
  const armed = unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '');
  const hits = play.roll({ label: 'to hit', by: attacker, sides: 6, modifiers, atLeast: needs }).passed;
  if (!hits) play.tell('attack', say`${attacker} strikes at ${target}${armed} and misses`);
  const outcome = hits
    ? rollDamage(play, target, {
        by: attacker,
        modifiers: penalties,
        opening: say`${attacker} hits ${target}${armed}: `,
      })
    : 'miss';
  if (outcome === 'injury' && attacker.side === 'zombie') riskInfection(play, target);
  noteAttack(play, attacker, target);
  return outcome;
}

export const strike = rule(STRIKE, (play, { who, target, with: chosen, ...terms }) => {
  checkTarget(play, who, target, 'strike');
  checkUnder(play, who, SURVIVAL);
  play.aim({ title: `Strike ${target.name}`, hope: { outcome: ['injury', 'death'], stake: 'to injure or kill' } });
  return { outcome: strikeAt(play, who, target, chosen === undefined ? weaponInHand(play, who) : chosen, terms) };
});
