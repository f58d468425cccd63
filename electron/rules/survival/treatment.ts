// Treating Injuries, and reviving the Downed.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { ifParty, say } from '#engine/say.ts';
import type { ResultOf } from '#shared/commands/command.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { isWithinTouch, payForWork } from '#world/characters/acting.ts';
import { requireNotDead } from '#world/characters/characters.ts';
import type { Care } from '#world/characters/hooks.ts';
import { noticeInfection } from '#world/characters/infection.ts';
import { consume } from '#world/characters/packs.ts';
import { MEDKIT } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { BODY, isMedical } from './body.ts';
import type { CheckTerms } from './checks.ts';
import { COMPLEXITY, checkModifiers, DIFFICULTY, makeCheck, warnIfHopeless } from './checks.ts';
import { isFighting } from './fights.ts';
import { RULINGS } from './rulings.ts';

const PATIENT = { type: 'character', label: 'Patient' } as const;

export const TREAT = spec({
  verb: 'treat',
  summary: 'Treat one Injury of someone near, with a Medkit; in a fight it takes five actions. The unhurt are examined',
  params: {
    who: WHO,
    patient: PATIENT,
    makeshift: { type: 'flag', label: 'With makeshift supplies', optional: true },
    difficulty: DIFFICULTY,
    complexity: COMPLEXITY,
  },
  result: returns<{ outcome: 'examined' | 'treating' | 'healed' | 'failed'; rounds?: number }>(),
});
export const REVIVE = spec({
  verb: 'revive',
  summary: 'After a fight, get someone Downed back on their feet',
  params: { who: WHO, patient: PATIENT },
});

export const TREATMENT_ROUNDS = 5;

function approach(context: RuleContext, helper: Character, patient: Character, verb: string): void {
  context.require(helper.id !== patient.id, `Someone else must ${verb} ${patient.name}.`);
  payForWork(context, helper);
  requireNotDead(context, patient);
  context.require(isWithinTouch(context, helper, patient), `${patient.name} is not beside ${helper.name}.`);
}

export function medkitHolder(game: Game, healer: Character, patient: Character): Character | undefined {
  return [healer, patient].find(({ pack }) => supplyIn(game, pack, MEDKIT) >= 1);
}

function treat(
  context: RuleContext,
  {
    who: healer,
    patient,
    makeshift = false,
    ...terms
  }: { who: Character; patient: Character; makeshift?: boolean } & CheckTerms,
): ResultOf<typeof TREAT> {
  const body = BODY.edit(patient);
  context.aim({ title: `Treat ${patient.name}` });
  approach(context, healer, patient, 'treat');
  // Anyone can be examined, or a refusal would say who has no symptoms.
  if (body.injuries === 0 && !context.forced) {
    context.tell('players', 'treat', say`${healer} examines ${patient}, who has no Injury`);
    noticeInfection(context, healer, patient);
    return { outcome: 'examined' };
  }
  context.require(
    !body.failedHealers.includes(healer.id),
    `${healer.name} has failed with ${patient.name}, and someone else must try first.`,
  );
  const holder = makeshift ? undefined : medkitHolder(context, healer, patient);
  if (makeshift)
    context.require(isMedical(healer), `Makeshift supplies take the Medical skill, which ${healer.name} lacks.`);
  else context.require(holder !== undefined, `Neither ${healer.name} nor ${patient.name} has a Medkit.`);

  const medical = isMedical(healer) ? [{ label: 'Medical', value: 1 }] : [];
  const waste = holder ? ' The Medkit is wasted.' : '';
  const rounds = isFighting(context, healer) ? (body.treatment[healer.id] ?? 0) + 1 : TREATMENT_ROUNDS;
  if (rounds < TREATMENT_ROUNDS) {
    body.treatment[healer.id] = rounds;
    warnIfHopeless(context, healer, checkModifiers(context, healer, terms, medical), waste);
    context.tell('players', 'treat', say`${healer} treats ${patient}: round ${rounds} of ${TREATMENT_ROUNDS}`);
    noticeInfection(context, healer, patient);
    return { outcome: 'treating', rounds };
  }

  context.aim({ hope: { outcome: 'healed', stake: 'to heal an Injury' } });
  delete body.treatment[healer.id];
  if (holder) consume(context, holder, { [MEDKIT]: 1 });
  const healed = makeCheck(context, healer, 'treat', terms, medical, waste);
  if (healed) Object.assign(body, { injuries: Math.max(0, body.injuries - 1), failedHealers: [] });
  else body.failedHealers.push(healer.id);
  const supplies = !holder ? 'makeshift supplies' : holder.id === healer.id ? 'a Medkit' : "the patient's own Medkit";
  const result = healed ? say`heals an Injury${ifParty(patient, `, leaving ${body.injuries || 'none'}`)}` : 'fails';
  context.tell(
    'players',
    'treat',
    say`${healer} treats ${patient} with ${supplies}, and ${result}`,
    holder ? [RULINGS.medkit] : [],
  );
  noticeInfection(context, healer, patient);
  return { outcome: healed ? 'healed' : 'failed' };
}

export const CARE: Care = {
  isNeeded: (patient) => BODY.of(patient).injuries > 0,
  isListed: true,
  give(context, who, patient, medkits) {
    if (medkits > 1) throw new InvalidInput('Injuries are treated one at a time.');
    treat(context, { who, patient });
  },
};

const revive = rule(REVIVE, (context, { who, patient }) => {
  if (!BODY.of(patient).downed) throw new InvalidInput(`${patient.name} is not Downed.`);
  context.aim({ title: `Revive ${patient.name}` });
  context.require(!isFighting(context, patient), 'Nobody can be revived until the fight is over.');
  approach(context, who, patient, 'revive');
  Object.assign(BODY.edit(patient), { downed: false, wounds: 0 });
  context.tell('players', 'revive', say`${who} works on ${patient} for 10 rounds, and gets them back on their feet`, [
    RULINGS.shortTasks,
  ]);
  noticeInfection(context, who, patient);
});

export const TREATMENT: Rule[] = [rule(TREAT, treat), revive];
