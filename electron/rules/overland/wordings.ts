import type { Wording } from '#core/game.ts';
import { attackWordings, GOING, HEALING, RUNNING, SEARCHING, WALKING } from '#core/wordings.ts';

export const WORDINGS: Wording[] = [
  { phrases: [...GOING, ...WALKING, ...RUNNING, 'drive', 'drove', 'hike'], verbs: ['move'], rolls: true },
  ...attackWordings('fight'),
  { phrases: SEARCHING, verbs: ['scavenge'], rolls: true },
  { phrases: HEALING, verbs: ['medic'], args: { aid: 'scrape' } },
  { phrases: ['hunt'], verbs: ['hunt'], rolls: true },
  { phrases: ['camp', 'make camp', 'set up camp', 'pitch camp'], verbs: ['camp'] },
  { phrases: ['rest', 'sleep'], verbs: ['rest'] },
];
