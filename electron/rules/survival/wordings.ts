import type { Wording } from '#core/game.ts';
import { attackWordings, GOING, HEALING, RUNNING, WALKING } from '#core/wordings.ts';

export const WORDINGS: Wording[] = [
  { phrases: [...GOING, ...WALKING, ...RUNNING], verbs: ['step'] },
  ...attackWordings('strike'),
  { phrases: HEALING, verbs: ['treat'], rolls: true },
  { phrases: ['revive', 'help up', 'wake', 'wake up'], verbs: ['revive'] },
  { phrases: ['extinguish', 'put out', 'put out fire'], verbs: ['extinguish'], rolls: true },
];
