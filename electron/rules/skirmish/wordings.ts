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
import { profileOf } from './weapons.ts';

export const WORDINGS: Wording[] = [
  { phrases: WALKING, verbs: ['walk'], actions: ['run'] },
  { phrases: RUNNING, verbs: ['run'], actions: ['walk'] },
  { phrases: GOING, verbs: ['walk', 'run'] },
  ...attackWordings('attack', (weapon) => profileOf(weapon).reach === 'melee'),
  {
    phrases: ['crouch', 'crouch down', 'duck', 'take cover', 'took cover', 'get down', 'hunker', 'kneel'],
    verbs: ['crouch'],
    about: 'behind beside by down low cover crate crates wall barricade',
  },
  { ...HEAL, verbs: ['heal'] },
  { ...SEARCH, verbs: ['search'] },
  {
    phrases: ['detain', 'restrain', 'tie', 'tie up', 'tackle', 'subdue', 'capture', 'grapple'],
    verbs: ['detain'],
    rolls: true,
    hostile: true,
    about: 'ground down',
  },
  { phrases: ['escape', 'break free', 'struggle'], verbs: ['escape'], rolls: true },
  ...SUPPLY_WORDINGS,
  { phrases: ['leave map', 'exit map', 'leave area'], verbs: ['leave'] },
];
