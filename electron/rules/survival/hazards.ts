// Plain checks, hazards, falls and fire. They work on any map, or none.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import { say, type Words } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { countOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { payForWork, requireBeside } from '#world/characters/acting.ts';
import { isStanding, requireNotDead, statusOf } from '#world/characters/characters.ts';
import type { Passing } from '#world/characters/hooks.ts';
import type { Body } from './body.ts';
import { BODY } from './body.ts';
import type { Harm } from './checks.ts';
import { type CheckTerms, DIFFICULTY, makeCheck, rollDamage, TERMS } from './checks.ts';
import { act, isFighting } from './fights.ts';
import { RULINGS } from './rulings.ts';

interface Endured {
  outcome: 'unhurt' | Harm;
}

export const CHECK = spec({
  verb: 'check',
  summary: 'Make a check: d6 and modifiers, passing on 4',
  params: { who: WHO, ...TERMS },
  result: returns<{ outcome: 'pass' | 'fail' }>(),
});
export const HAZARD = spec({
  verb: 'hazard',
  summary: 'A check to be unhurt, and Damage if it fails',
  params: { who: WHO, ...TERMS, damage: { ...DIFFICULTY, label: 'Added to the Damage' } },
  result: returns<Endured>(),
});
export const FALL = spec({
  verb: 'fall',
  summary: 'Fall so many feet',
  params: { who: WHO, feet: { type: 'number', label: 'Feet', min: 0, max: 100_000 }, ...TERMS },
  result: returns<Endured>(),
});
export const IGNITE = spec({ verb: 'ignite', summary: 'Set a character on fire', params: { who: WHO } });
export const EXTINGUISH = spec({
  verb: 'extinguish',
  summary: 'Try to put oneself out, once a round; with by=, someone beside tries instead',
  params: { who: WHO, by: { ...WHO, label: 'Helped by', keyed: true, optional: true }, ...TERMS },
  result: returns<{ outcome: 'out' | 'burning' | Harm }>(),
});

const HARMLESS_FEET = 6;
const FEET_TO_A_POINT = 20;
/** The last round in which a fire is still at 0. */
const MILD_ROUNDS = { table: 2, prose: 3 };

function complexityRulings({ complexity = 1 }: CheckTerms): Ruling[] {
  return complexity > 1 ? [RULINGS.complexity] : [];
}

const check = rule(CHECK, (context, { who, ...terms }) => {
  context.aim({ title: 'Check', hope: { outcome: 'pass', stake: 'to pass' } });
  act(context, who);
  const passed = makeCheck(context, who, 'check', terms);
  context.tell('players', 'check', say`${who} ${passed ? 'passes' : 'fails'} the check`, complexityRulings(terms));
  return { outcome: passed ? 'pass' : 'fail' };
});

/** Anyone gets this check, whatever state they are in, and it costs no action. */
function endure(
  context: RuleContext,
  who: Character,
  what: Words,
  terms: CheckTerms,
  shift: Part,
  rulings: Ruling[] = [],
): Endured {
  context.aim({ hope: { outcome: 'unhurt', stake: 'to be unhurt' } });
  requireNotDead(context, who);
  const used = [...rulings, ...complexityRulings(terms)];
  if (!makeCheck(context, who, 'check', terms))
    return { outcome: rollDamage(context, who, { modifiers: [shift], opening: say`${what}: `, rulings: used }) };
  context.tell('players', 'hazard', say`${what}, and is unhurt`, used);
  return { outcome: 'unhurt' };
}

const hazard = rule(HAZARD, (context, { who, damage = 0, ...terms }) => {
  context.aim({ title: 'Hazard' });
  return endure(context, who, say`${who} meets a hazard`, terms, { label: 'hazard', value: damage });
});

const fall = rule(FALL, (context, { who, feet, ...terms }) => {
  const falls = say`${who} falls ${countOf(feet, 'foot', 'feet')}`;
  context.aim({ title: `Fall ${countOf(feet, 'foot', 'feet')}` });
  if (feet > HARMLESS_FEET)
    return endure(
      context,
      who,
      falls,
      terms,
      { label: `${feet} feet`, value: Math.ceil(feet / FEET_TO_A_POINT) - 1 },
      feet === 100 ? [RULINGS.falls] : [],
    );
  requireNotDead(context, who);
  context.tell('players', 'hazard', say`${falls}, and is unhurt`);
  return { outcome: 'unhurt' };
});

export function setBurning(character: Character, burning: boolean): void {
  const body = BODY.edit(character);
  body.fire = burning ? (body.fire ?? { round: 1, tried: false, failed: false }) : null;
}

const ignite = rule(IGNITE, (context, { who }) => {
  if (BODY.of(who).fire) throw new InvalidInput(`${who.name} is already on fire.`);
  requireNotDead(context, who);
  setBurning(who, true);
  context.tell('players', 'fire', say`${who} catches fire`);
});

const extinguish = rule(EXTINGUISH, (context, { who, by, ...terms }) => {
  const body = BODY.edit(who);
  const { fire } = body;
  if (!fire) throw new InvalidInput(`${who.name} is not on fire.`);
  context.aim({ title: 'Put the fire out', hope: { outcome: 'out', stake: 'to put it out' } });
  const helper = by?.id === who.id ? undefined : by;
  if (helper) {
    payForWork(context, helper);
    requireBeside(context, helper, who);
  } else {
    context.require(
      isStanding(context, who),
      `${who.name} is ${statusOf(context, who)}. Someone else must put the fire out.`,
    );
    if (isFighting(context, who)) {
      context.require(!fire.tried, `${who.name} has already tried this round.`);
      context.charge('the action');
      body.acted = true;
    } else if (fire.tried) fire.round += 1;
    fire.tried = true;
  }
  const worsening = {
    label: `round ${fire.round} of burning`,
    value: -Math.max(0, Math.min(3, fire.round - MILD_ROUNDS[RULINGS.fire.of(context)])),
  };
  const rulings = [RULINGS.fire, RULINGS.fireCheck];
  if (makeCheck(context, helper ?? who, 'check', terms, [worsening])) {
    body.fire = null;
    context.tell(
      'players',
      'fire',
      helper ? say`${helper} puts out the fire on ${who}` : say`${who} puts the fire out`,
      rulings,
    );
    return { outcome: 'out' };
  }
  if (!helper) return { outcome: burn(context, who, fire) };
  context.tell('players', 'fire', say`${helper} fails to put out the fire on ${who}`, rulings);
  return { outcome: 'burning' };
});

/** Only a fire's first round does no harm. */
function burn(context: RuleContext, who: Character, fire: NonNullable<Body['fire']>): 'burning' | Harm {
  const rulings = [RULINGS.fire, RULINGS.fireCheck];
  if (fire.failed || fire.round > 1)
    return rollDamage(context, who, { modifiers: [], opening: say`${who} burns on: `, rulings });
  fire.failed = true;
  context.tell('players', 'fire', say`${who} is still burning, but not yet harmed`, rulings);
  return 'burning';
}

function burning(game: Game): Character[] {
  return figures(game, (one) => BODY.of(one).fire !== null);
}

/** A fire's check is once a round, so no longer time can pass while anyone burns. */
export function fireOwed(game: Game, { turnOf }: Passing): string | undefined {
  const isRound = turnOf !== undefined && governingRuleSet(game).onCeasefire !== undefined;
  const [owing] = burning(game).filter((one) => !isRound || (!BODY.of(one).fire?.tried && isStanding(game, one)));
  return owing && `${owing.name} is on fire, and ${isRound ? 'has not yet tried to put it out' : 'that cannot wait'}.`;
}

export function burnOn(context: RuleContext): void {
  for (const who of burning(context)) {
    const { fire } = BODY.edit(who);
    if (fire && !fire.tried && !isStanding(context, who)) burn(context, who, fire);
    if (fire) Object.assign(fire, { round: fire.round + 1, tried: false });
  }
}

export const HAZARDS: Rule[] = [check, hazard, fall, ignite, extinguish];
