import {
  attackWordings,
  GO,
  HEAL,
  phrases,
  RUNNING,
  SEARCH,
  SUPPLY_WORDINGS,
  WALKING,
  type Wording,
} from '#world/characters/wordings.ts';
import { isRanged } from './gear.ts';

export const WORDINGS: Wording[] = [
  { ...GO, phrases: [...GO.phrases, ...WALKING, ...RUNNING], verbs: ['step'] },
  ...attackWordings('strike', (weapon) => !isRanged(weapon), { rollsDamage: true }),
  { ...HEAL, verbs: ['treat'], rolls: true, flags: { makeshift: 'makeshift improvised' } },
  { ...SEARCH, verbs: ['search'] },
  ...SUPPLY_WORDINGS,
  { phrases: ['revive'], faint: phrases('help up, wake, wake up'), verbs: ['revive'], objects: ['friend'] },
  { phrases: ['extinguish', 'put out', 'put out fire'], verbs: ['extinguish'], rolls: true },
];
