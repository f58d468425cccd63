import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modifiersFor } from '#engine/in-force.ts';
import { placeOf } from '#engine/places.ts';
import { aside, ifParty, say, unlessHidden, type Words } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { TARGET, WHO, WITH } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, Item } from '#shared/model/records.ts';
import type { Total } from '#shared/model/totals.ts';
import { sumOf } from '#shared/model/totals.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { signed } from '#shared/words.ts';
import { figuresAt, hasSight, isBeside } from '#world/board/board.ts';
import { COMMON_STATS, checkTarget, wield } from '#world/characters/acting.ts';
import type { Blast } from '#world/characters/blasts.ts';
import { blastAt, tellBlast } from '#world/characters/blasts.ts';
import { noteAttack, noteMoment, requireNotDead } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { engage } from './engagement.ts';
import { act, attackOf, defenseOf, FIGHTER, HARM, strengthOf } from './fighter.ts';
import { RULINGS } from './rulings.ts';
import { profileOf } from './weapons.ts';

export const ATTACK_AP = 1;
export const ATTACK = spec({
  verb: 'attack',
  summary: 'Attack with the weapon in hand, or another (1 AP)',
  params: { who: WHO, target: TARGET, with: WITH },
  result: returns<{ outcome: Outcome }>(),
});

export type Outcome = 'miss' | 'defended' | 'hit';

/** Why the weapon cannot reach the target, if it cannot. A cell can be one too. */
export function outOfReach(
  game: Game,
  attacker: Character,
  target: Pick<Character, 'name' | 'at'>,
  weapon: Item | null,
): string | undefined {
  const [from, to] = [placeOf(attacker), placeOf(target)];
  const { reach } = profileOf(weapon);
  const range = RULINGS.range.of(game);
  if (reach === 'melee' && !isBeside(game, from, to)) {
    return `${target.name} is out of reach: they must be beside ${attacker.name} for an attack with ${weapon ? `the ${weapon.name}` : 'bare hands'}.`;
  }
  if (range > 0 && distance(from, to) > range)
    return `${target.name} is ${distance(from, to)} squares away, and the range is ${range}.`;
  if (reach !== 'launched' && !hasSight(game, from, to)) return `${attacker.name} cannot see ${target.name}.`;
  return undefined;
}

export function takesAmmo(game: Game, weapon: Item): boolean {
  return RULINGS.ammo.of(game) && !weapon.usedUp && profileOf(weapon).reach !== 'melee';
}

function rollAttack(context: RuleContext, by: Character, weapon: Item | null, target?: Character): boolean {
  return (
    context.roll({ label: 'attack', by, sides: 20, atMost: attackOf(context, by, weapon, target) }).passed === true
  );
}

function rollDefense(context: RuleContext, attacker: Character, target: Character, lands: boolean): Outcome {
  const guide = `${attacker.name}'s attack on ${target.name} ${lands ? 'is on target' : 'has missed'}`;
  const stopped = context.roll({
    label: 'defend',
    by: target,
    sides: 20,
    atMost: defenseOf(context, target),
    guide,
    isMoot: !lands,
  }).passed;
  if (attacker.id !== target.id) engage(attacker, target);
  if (!lands) return 'miss';
  return stopped ? 'defended' : 'hit';
}

/** The defender rolls after every attempt, a miss too. */
export function contest(context: RuleContext, attacker: Character, target: Character, weapon: Item | null): Outcome {
  return rollDefense(context, attacker, target, rollAttack(context, attacker, weapon, target));
}

export function damageOf(game: Game, attacker: Character, weapon: Item | null, target?: Character): Total {
  const armour = target ? modifiersFor(game, target, COMMON_STATS.armour) : [];
  const parts = [
    ...strengthOf(game, attacker, weapon).parts,
    ...armour.map((part) => ({ ...part, value: -part.value })),
  ];
  return { value: Math.max(0, sumOf(parts)), parts };
}

/** Deals the damage of an attack that has been rolled, and tells it, beginning with `opening`. */
function land(
  context: RuleContext,
  { attacker, target, weapon }: Blow,
  outcome: Outcome,
  opening: Words,
  rulings: Ruling[] = [],
): void {
  if (outcome !== 'hit') {
    context.tell(
      'players',
      'attack',
      outcome === 'miss' ? say`${opening} and misses` : say`${opening}, but ${target} defends`,
      rulings,
    );
    noteAttack(context, attacker, target);
    return;
  }
  const damage = damageOf(context, attacker, weapon, target).value;
  const victim = FIGHTER.edit(target);
  const taken = Math.min(damage, victim.health);
  victim.health -= taken;
  const armour = modifiersFor(context, target, COMMON_STATS.armour).flatMap(({ label, value, secret }) =>
    (secret ? aside : (text: string): Words => ifParty(target, text))(` (${signed(-value)} ${label})`),
  );
  const left = victim.health > 0 ? `, leaving ${victim.health} Health` : '';
  context.tell('players', 'attack', say`${opening} and hits for ${damage}${armour}${ifParty(target, left)}`, rulings);
  HARM.settle?.(context, target, attacker);
  noteAttack(context, attacker, target, taken);
}

interface Blow {
  attacker: Character;
  target: Character;
  weapon: Item | null;
}

/** The attacker's effects answer first, then those of whoever lost Health. */
function noteHits(
  context: RuleContext,
  attacker: Character,
  weapon: Item | null,
  struck: Character[],
  places?: Place[],
): void {
  noteMoment(context, { when: 'hit', self: attacker, others: struck, item: weapon, places });
  for (const self of struck)
    if (damageOf(context, attacker, weapon, self).value > 0)
      noteMoment(context, { when: 'hurt', self, others: [attacker] });
}

/** One roll lands it, and each who is caught defends for themselves. Answers their outcomes, unless it went wide. */
function burst(context: RuleContext, attacker: Character, weapon: Item, area: Blast): Map<string, Outcome> | undefined {
  const lands = rollAttack(context, attacker, weapon, figuresAt(context, area.centre)[0]);
  tellBlast(context, attacker, weapon, area, lands);
  if (!lands) return undefined;
  const outcomes = new Map<string, Outcome>();
  for (const target of area.characters) {
    if (target.life === 'dead') continue;
    const outcome = rollDefense(context, attacker, target, true);
    outcomes.set(target.id, outcome);
    land(context, { attacker, target, weapon }, outcome, say`The blast catches ${target}`);
  }
  noteHits(
    context,
    attacker,
    weapon,
    area.characters.filter(({ id }) => outcomes.get(id) === 'hit'),
    area.places,
  );
  return outcomes;
}

/** Rolls the attack, deals its damage, and tells it, beginning with `opening`. */
export function strike(
  context: RuleContext,
  blow: Blow,
  opening: Words,
  rulings?: Ruling[],
  onOutcome?: (outcome: Outcome) => void,
): Outcome {
  const { attacker, target, weapon } = blow;
  if (weapon?.blast)
    return burst(context, attacker, weapon, blastAt(context, weapon, placeOf(target)))?.get(target.id) ?? 'miss';
  const outcome = contest(context, attacker, target, weapon);
  onOutcome?.(outcome);
  land(
    context,
    blow,
    outcome,
    say`${opening}${unlessHidden(attacker, weapon ? ` with the ${weapon.name}` : '')}`,
    rulings,
  );
  if (outcome === 'hit') noteHits(context, attacker, weapon, [target]);
  return outcome;
}

function takeAim(
  context: RuleContext,
  who: Character,
  target: Pick<Character, 'name' | 'at'>,
  weapon: Item | null,
): void {
  if (weapon) wield(context, who, weapon);
  const obstacle = outOfReach(context, who, target, weapon);
  if (obstacle) context.require(false, obstacle);
}

export function blast(context: RuleContext, who: Character, weapon: Item, area: Blast): boolean {
  act(context, who, ATTACK_AP);
  takeAim(context, who, { name: cellName(area.centre), at: area.centre }, weapon);
  return burst(context, who, weapon, area) !== undefined;
}

export function attackWith(
  context: RuleContext,
  who: Character,
  target: Character,
  weapon: Item | null,
  onOutcome?: (outcome: Outcome) => void,
): Outcome {
  act(context, who, ATTACK_AP);
  requireNotDead(context, target);
  takeAim(context, who, target, weapon);
  return strike(context, { attacker: who, target, weapon }, say`${who} attacks ${target}`, [], onOutcome);
}

export const attack = rule(ATTACK, (context, { who, target, with: chosen }) => {
  const weapon = chosen === undefined ? weaponInHand(context, who) : chosen;
  checkTarget(context, who, target, 'attack');
  context.aim({
    title: `Attack ${target.name}`,
    area: weapon?.blast ? blastAt(context, weapon, placeOf(target)).places : undefined,
    hope: { outcome: 'hit', stake: `to deal ${damageOf(context, who, weapon, target).value}` },
  });
  return { outcome: attackWith(context, who, target, weapon, (outcome) => context.settle(outcome)) };
});
