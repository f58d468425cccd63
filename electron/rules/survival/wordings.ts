import { attackWordings, GOING, HEAL, RUNNING, WALKING, type Wording } from '#world/characters/wordings.ts';
import { isRanged } from './gear.ts';

export const WORDINGS: Wording[] = [
  { phrases: [...GOING, ...WALKING, ...RUNNING], verbs: ['step'] },
  ...attackWordings('strike', (weapon) => !isRanged(weapon), { rollsDamage: true }),
  { ...HEAL, verbs: ['treat'], rolls: true, flags: { makeshift: 'makeshift improvised' } },
  { phrases: ['revive', 'help up', 'wake', 'wake up'], verbs: ['revive'] },
  { phrases: ['extinguish', 'put out', 'put out fire'], verbs: ['extinguish'], rolls: true },
];
