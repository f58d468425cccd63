import {
  attackWordings,
  GOING,
  HEAL,
  RUNNING,
  SEARCH,
  SUPPLY_WORDINGS,
  WALKING,
  type Wording,
} from '#world/characters/wordings.ts';
import { isRanged } from './gear.ts';

export const WORDINGS: Wording[] = [
  { phrases: [...GOING, ...WALKING, ...RUNNING], verbs: ['step'] },
  ...attackWordings('strike', (weapon) => !isRanged(weapon), { rollsDamage: true }),
  { ...HEAL, verbs: ['treat'], rolls: true, flags: { makeshift: 'makeshift improvised' } },
  { ...SEARCH, verbs: ['search'] },
  ...SUPPLY_WORDINGS,
  { phrases: ['revive', 'help up', 'wake', 'wake up'], verbs: ['revive'] },
  { phrases: ['extinguish', 'put out', 'put out fire'], verbs: ['extinguish'], rolls: true },
];
