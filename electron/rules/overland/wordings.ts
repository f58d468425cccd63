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

export const WORDINGS: Wording[] = [
  { phrases: [...GOING, ...WALKING, ...RUNNING, 'drive', 'drove', 'hike'], verbs: ['move'], rolls: true, stride: 1 },
  ...attackWordings('fight'),
  { ...SEARCH, verbs: ['scavenge'] },
  { ...HEAL, verbs: ['medic'], actions: ['heal'], args: { aid: 'scrape' } },
  ...SUPPLY_WORDINGS,
  { phrases: ['hunt', 'go hunting'], verbs: ['hunt'], rolls: true, seeks: true },
  { phrases: ['camp', 'make camp', 'set up camp', 'pitch camp'], verbs: ['camp'] },
  {
    phrases: ['rest', 'sleep'],
    verbs: ['rest'],
    about: 'night remove recover close',
    flags: { scrape: 'scrape scrapes' },
  },
];
