import { ifParty, say } from '#engine/say.ts';
import type { Care } from '#world/characters/hooks.ts';
import { noticeInfection } from '#world/characters/infection.ts';
import { spendMedkits } from '#world/gear/supplies.ts';
import { FIGHTER } from './fighter.ts';
import { RULINGS } from './rulings.ts';

export const CARE: Care = {
  isNeeded: (patient) => FIGHTER.of(patient).health < FIGHTER.of(patient).maxHealth,
  give(context, healer, patient, medkits) {
    const body = FIGHTER.edit(patient);
    const restored = Math.max(0, Math.min(medkits * RULINGS.heal.of(context), body.maxHealth - body.health));
    context.aim({ title: `Heal ${patient.name} for ${restored}` });
    spendMedkits(context, healer, patient, medkits);
    context.require(restored > 0, `${patient.name} is not hurt.`);
    body.health += restored;
    const amount = ` for ${restored}, to ${body.health} Health`;
    const words = say`${healer} heals ${healer.id === patient.id ? 'themselves' : patient}${ifParty(patient, amount)}`;
    context.tell('players', 'heal', words, [RULINGS.heal]);
    noticeInfection(context, healer, patient);
  },
};
