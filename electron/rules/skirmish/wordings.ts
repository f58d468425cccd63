import { attackWordings, GOING, HEAL, RUNNING, SEARCH, WALKING, type Wording } from '#world/characters/wordings.ts';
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
  {
    phrases: ['give', 'gave', 'hand', 'hand over', 'trade', 'swap', 'sell', 'sold'],
    verbs: ['trade'],
    about: 'exchange return',
  },
  { phrases: ['craft', 'make', 'made', 'build'], verbs: ['craft', 'cook'], rolls: true },
  { phrases: ['cook', 'boil'], verbs: ['cook'], rolls: true },
  { phrases: ['leave map', 'exit map', 'leave area'], verbs: ['leave'] },
];
