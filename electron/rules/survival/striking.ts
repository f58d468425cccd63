import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import type { Circumstances } from '#engine/modifiers.ts';
import { mapOf, placeOf } from '#engine/places.ts';
import type { Words } from '#engine/say.ts';
import { say, unlessHidden } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import { checkUnder, figuresAt, hasSight } from '#world/board/board.ts';
import { checkTarget, wield } from '#world/characters/acting.ts';
import type { Blast } from '#world/characters/blasts.ts';
import { blastAt, tellBlast } from '#world/characters/blasts.ts';
import { noteAttack, noteMoment, requireNotDead } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { SURVIVAL_STATS } from './body.ts';
import { type CheckTerms, checkModifiers, DIFFICULTY, type Harm, rollDamage, SKILL, warnIfHopeless } from './checks.ts';
import { act, FIGHT } from './fights.ts';
import { isRanged, SURVIVAL } from './gear.ts';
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
  target: Pick<Character, 'name' | 'at'>,
  weapon: Item | null,
): string | undefined {
  const [from, to] = [placeOf(attacker), placeOf(target)];
  if (!isRanged(weapon) && HEXES.distance(from, to) > 1)
    return `${target.name} is out of reach: a strike with ${weapon ? `the ${weapon.name}` : 'bare hands'} is into the same hex or the next.`;
  return hasSight(game, from, to) ? undefined : `${attacker.name} cannot see ${target.name}.`;
}

/** Pays for a strike and rolls To Hit. `target` is whoever is aimed at, if anyone is. */
function rollToHit(
  context: RuleContext,
  attacker: Character,
  aim: Pick<Character, 'name' | 'at'>,
  { weapon = null, target }: Circumstances,
  terms: CheckTerms,
): boolean {
  const from = placeOf(attacker);
  FIGHT.edit(mapOf(context, from)).fight = true;
  act(context, attacker);
  if (target) requireNotDead(context, target);
  if (weapon) wield(context, attacker, weapon);
  const obstacle = outOfReach(context, attacker, aim, weapon);
  if (obstacle) context.require(false, obstacle);
  const range = isRanged(weapon) ? [rangePart(HEXES.distance(from, placeOf(aim)))] : [];
  const modifiers = checkModifiers(context, attacker, terms, range, { weapon, target });
  const needs = RULINGS.toHit.of(context);
  warnIfHopeless(context, attacker, modifiers, '', needs);
  return context.roll({ label: 'to hit', by: attacker, sides: 6, modifiers, atLeast: needs }).passed === true;
}

/** Rolls Damage for each, and then their effects answer. */
function land(
  context: RuleContext,
  attacker: Character,
  weapon: Item | null,
  struck: Character[],
  opening: (target: Character) => Words,
  places?: Place[],
): Harm[] {
  const harms = struck.map((target): Harm => {
    if (places && target.life === 'dead') return 'death';
    const modifiers = modifiersFor(context, attacker, SURVIVAL_STATS.damage, { weapon, target });
    const harm = rollDamage(context, target, {
      by: attacker,
      modifiers,
      opening: opening(target),
      isOneOfMany: places !== undefined,
    });
    if (harm === 'injury' && attacker.side === 'zombie') riskInfection(context, target);
    noteAttack(context, attacker, target);
    return harm;
  });
  noteMoment(context, { when: 'hit', self: attacker, others: struck, item: weapon, places });
  for (const [index, self] of struck.entries())
    if (harms[index] === 'injury') noteMoment(context, { when: 'hurt', self, others: [attacker] });
  return harms;
}

function burst(context: RuleContext, who: Character, weapon: Item, area: Blast, terms: CheckTerms): Harm[] | undefined {
  const lands = rollToHit(
    context,
    who,
    { name: cellName(area.centre), at: area.centre },
    { weapon, target: figuresAt(context, area.centre)[0] },
    terms,
  );
  tellBlast(context, who, weapon, area, lands);
  return lands
    ? land(context, who, weapon, area.characters, (target) => say`The blast catches ${target}: `, area.places)
    : undefined;
}

export function blast(context: RuleContext, who: Character, weapon: Item, area: Blast): boolean {
  return burst(context, who, weapon, area, {}) !== undefined;
}

export function strikeAt(
  context: RuleContext,
  attacker: Character,
  target: Character,
  weapon: Item | null,
  terms: CheckTerms = {},
): 'miss' | Harm {
  if (weapon?.blast) {
    const area = blastAt(context, weapon, placeOf(target));
    return burst(context, attacker, weapon, area, terms)?.[area.characters.indexOf(target)] ?? 'miss';
  }
  const armed = unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '');
  if (rollToHit(context, attacker, target, { weapon, target }, terms))
    return land(context, attacker, weapon, [target], () => say`${attacker} hits ${target}${armed}: `)[0] ?? 'miss';
  context.tell('players', 'attack', say`${attacker} strikes at ${target}${armed} and misses`);
  noteAttack(context, attacker, target);
  return 'miss';
}

export const strike = rule(STRIKE, (context, { who, target, with: chosen, ...terms }) => {
  checkTarget(context, who, target, 'strike');
  checkUnder(context, who, SURVIVAL);
  context.aim({ title: `Strike ${target.name}`, hope: { outcome: ['injury', 'death'], stake: 'to injure or kill' } });
  return { outcome: strikeAt(context, who, target, chosen === undefined ? weaponInHand(context, who) : chosen, terms) };
});
