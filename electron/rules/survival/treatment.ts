// Treating Injuries, and reviving the Downed.

import { rule } from '#core/arguments.ts';
import { requireNotDead } from '#core/characters.ts';
import type { Game, Play, Rule } from '#core/game.ts';
import { isBeside } from '#core/maps.ts';
import { countIn, lose } from '#core/packs.ts';
import { MEDKIT } from '#core/ruled-items.ts';
import { ifParty, say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character } from '#shared/records.ts';
import { BODY, isMedical } from './body.ts';
import { COMPLEXITY, checkModifiers, DIFFICULTY, makeCheck, warnIfHopeless } from './checks.ts';
import { act, isFighting } from './fights.ts';
import { noticeSymptoms } from './infection.ts';
import { RULINGS } from './rulings.ts';

const PATIENT = { type: 'character', label: 'Patient' } as const;

export const TREAT = spec({
  verb: 'treat',
  summary: 'Treat one Injury of someone near, with a Medkit; in a fight it takes five actions',
  params: {
    who: WHO,
    patient: PATIENT,
    makeshift: { type: 'flag', label: 'With makeshift supplies', optional: true },
    difficulty: DIFFICULTY,
    complexity: COMPLEXITY,
  },
});
export const REVIVE = spec({
  verb: 'revive',
  summary: 'After a fight, get someone Downed back on their feet',
  params: { who: WHO, patient: PATIENT },
});

export const TREATMENT_ROUNDS = 5;

/** Two who are both on no map are taken to be together. */
export function isWithinTouch(game: Game, one: Character, other: Character): boolean {
  return (!one.at && !other.at) || isBeside(game, one.at, other.at);
}

function approach(play: Play, helper: Character, patient: Character, verb: string): void {
  play.require(helper.id !== patient.id, `Someone else must ${verb} ${patient.name}.`);
  act(play, helper);
  requireNotDead(play, patient);
  play.require(isWithinTouch(play, helper, patient), `${patient.name} is not beside ${helper.name}.`);
}

export function medkitHolder(healer: Character, patient: Character): Character | undefined {
  return [healer, patient].find(({ pack }) => countIn(pack, MEDKIT) >= 1);
}

const treat = rule(TREAT, (play, { who: healer, patient, makeshift = false, ...terms }) => {
  const body = BODY.edit(patient);
  play.aim({ title: `Treat ${patient.name}` });
  approach(play, healer, patient, 'treat');
  play.require(body.injuries > 0, `${patient.name} has no Injury.`);
  play.require(
    !body.failedHealers.includes(healer.id),
    `${healer.name} has failed with ${patient.name}, and someone else must try first.`,
  );
  const holder = makeshift ? undefined : medkitHolder(healer, patient);
  if (makeshift)
    play.require(isMedical(healer), `Makeshift supplies take the Medical skill, which ${healer.name} lacks.`);
  else play.require(holder !== undefined, `Neither ${healer.name} nor ${patient.name} has a Medkit.`);

  const medical = isMedical(healer) ? [{ label: 'Medical', value: 1 }] : [];
  const waste = holder ? ' The Medkit is wasted.' : '';
  const rounds = isFighting(play, healer) ? (body.treatment[healer.id] ?? 0) + 1 : TREATMENT_ROUNDS;
  if (rounds < TREATMENT_ROUNDS) {
    body.treatment[healer.id] = rounds;
    warnIfHopeless(play, healer, checkModifiers(play, healer, terms, medical), waste);
    play.tell('treat', say`${healer} treats ${patient}: round ${rounds} of ${TREATMENT_ROUNDS}`);
    noticeSymptoms(play, healer, patient);
    return { outcome: 'treating', rounds };
  }

  play.aim({ hope: { outcome: 'healed', stake: 'to heal an Injury' } });
  delete body.treatment[healer.id];
  if (holder) lose(play, holder, { [MEDKIT]: 1 });
  const healed = makeCheck(play, healer, 'treat', terms, medical, waste);
  if (healed) Object.assign(body, { injuries: Math.max(0, body.injuries - 1), failedHealers: [] });
  else body.failedHealers.push(healer.id);
  const supplies = !holder ? 'makeshift supplies' : holder.id === healer.id ? 'a Medkit' : "the patient's own Medkit";
  const result = healed ? say`heals an Injury${ifParty(patient, `, leaving ${body.injuries || 'none'}`)}` : 'fails';
  play.tell('treat', say`${healer} treats ${patient} with ${supplies}, and ${result}`, {
    rulings: holder ? [RULINGS.medkit] : [],
  });
  noticeSymptoms(play, healer, patient);
  return { outcome: healed ? 'healed' : 'failed' };
});

const revive = rule(REVIVE, (play, { who, patient }) => {
  if (!BODY.of(patient).downed) throw new Mistake(`${patient.name} is not Downed.`);
  play.aim({ title: `Revive ${patient.name}` });
  play.require(!isFighting(play, patient), 'Nobody can be revived until the fight is over.');
  approach(play, who, patient, 'revive');
  Object.assign(BODY.edit(patient), { downed: false, wounds: 0 });
  play.tell('revive', say`${who} works on ${patient} for 10 rounds, and gets them back on their feet`, {
    rulings: [RULINGS.shortTasks],
  });
});

export const TREATMENT: Rule[] = [treat, revive];
