import type { Wording } from '#core/game.ts';
import { attackWordings, GOING, HEALING, RUNNING, SEARCHING, WALKING } from '#core/wordings.ts';

export const WORDINGS: Wording[] = [
  { phrases: WALKING, verbs: ['walk'], offers: ['run'] },
  { phrases: RUNNING, verbs: ['run'], offers: ['walk'] },
  { phrases: GOING, verbs: ['walk', 'run'] },
  ...attackWordings('attack'),
  {
    phrases: ['crouch', 'crouch down', 'duck', 'take cover', 'took cover', 'get down', 'hunker', 'kneel'],
    verbs: ['crouch'],
  },
  { phrases: HEALING, verbs: ['heal'] },
  { phrases: SEARCHING, verbs: ['search'], rolls: true },
  {
    phrases: ['detain', 'restrain', 'tie', 'tie up', 'tackle', 'subdue', 'capture', 'grapple'],
    verbs: ['detain'],
    rolls: true,
    hostile: true,
  },
  { phrases: ['escape', 'break free', 'struggle'], verbs: ['escape'], rolls: true },
  { phrases: ['give', 'gave', 'hand', 'hand over'], verbs: ['trade'] },
  { phrases: ['craft', 'make', 'made', 'build'], verbs: ['craft', 'cook'], rolls: true },
  { phrases: ['cook', 'boil'], verbs: ['cook'], rolls: true },
  { phrases: ['leave map', 'exit map', 'leave area'], verbs: ['leave'] },
];
