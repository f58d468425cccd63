import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import { say, unlessHidden } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import { checkUnder, hasSight } from '#world/board/board.ts';
import { checkTarget, wield } from '#world/characters/acting.ts';
import { noteAttack, requireNotDead } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { SURVIVAL, SURVIVAL_STATS } from './body.ts';
import { type CheckTerms, checkModifiers, DIFFICULTY, type Harm, rollDamage, SKILL, warnIfHopeless } from './checks.ts';
import { act, FIGHT } from './fights.ts';
import { isRanged } from './gear.ts';
import { riskInfection } from './infection.ts';
import { RULINGS } from './rulings.ts';

export const STRIKE = spec({
  verb: 'strike',
  summary: 'Strike with the weapon in hand, or another: To Hit, then Damage',
  params: { who: WHO, target: TARGET, with: WITH, difficulty: DIFFICULTY, skill: SKILL },
  result: returns<{ outcome: 'miss' | Harm }>(),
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
  context: RuleContext,
  attacker: Character,
  target: Character,
  weapon: Item | null,
  terms: CheckTerms = {},
): 'miss' | Harm {
  const from = placeOf(attacker);
  FIGHT.edit(mapOf(context, from)).fight = true;
  act(context, attacker);
  requireNotDead(context, target);
  if (weapon) wield(context, attacker, weapon);
  const obstacle = outOfReach(context, attacker, target, weapon);
  if (obstacle) context.require(false, obstacle);

  const force = modifiersFor(context, attacker, SURVIVAL_STATS.damage, { weapon, target });
  const range = isRanged(weapon) ? [rangePart(HEXES.distance(from, placeOf(target)))] : [];
  const modifiers = checkModifiers(context, attacker, terms, range, { weapon, target });
  const needs = RULINGS.toHit.of(context);
  warnIfHopeless(context, attacker, modifiers, '', needs);
  const armed = unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '');
  const hits = context.roll({ label: 'to hit', by: attacker, sides: 6, modifiers, atLeast: needs }).passed;
  if (!hits) context.tell('players', 'attack', say`${attacker} strikes at ${target}${armed} and misses`);
  const outcome = hits
    ? rollDamage(context, target, {
        by: attacker,
        modifiers: force,
        opening: say`${attacker} hits ${target}${armed}: `,
      })
    : 'miss';
  if (outcome === 'injury' && attacker.side === 'zombie') riskInfection(context, target);
  noteAttack(context, attacker, target);
  return outcome;
}

export const strike = rule(STRIKE, (context, { who, target, with: chosen, ...terms }) => {
  checkTarget(context, who, target, 'strike');
  checkUnder(context, who, SURVIVAL);
  context.aim({ title: `Strike ${target.name}`, hope: { outcome: ['injury', 'death'], stake: 'to injure or kill' } });
  return { outcome: strikeAt(context, who, target, chosen === undefined ? weaponInHand(context, who) : chosen, terms) };
});
