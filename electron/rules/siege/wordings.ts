import type { Game } from '#engine/context.ts';
import { WOOD } from '#world/characters/ruled-items.ts';
import { phrases, type Wording } from '#world/characters/wordings.ts';
import { havenOf } from './haven.ts';

const WORKS = {
  walls: 'wall walls palisade',
  'rain barrel': 'barrel barrels',
  garden: 'garden',
  infirmary: 'infirmary sickbay',
  lookout: 'lookout watchtower',
};
const JOBS = {
  guard: 'guard sentry',
  builder: 'builder building construction',
  forager: 'forager foraging',
  gardener: 'gardener gardening',
  medic: 'medic',
};
const TAKING_A_JOB = phrases(
  'be, become, work as, act as, serve as, sign up as, sign on as, volunteer as, job as, job to, put me down as',
);

function hasHaven(game: Game): boolean {
  return havenOf(game) !== undefined;
}

export const WORDINGS: Wording[] = [
  {
    phrases: phrases(
      'barricade, board up, board it up, put up barricade, build barricade, add barricade, throw up barricade',
    ),
    faint: phrases('board, reinforce, fortify, nail, hammer, shore up, plank, seal, block, brace'),
    cues: 'door window',
    verbs: ['barricade'],
    uses: WOOD,
  },
  { phrases: [], faint: phrases('nail, hammer'), cues: 'wood', verbs: ['barricade'], uses: WOOD },
  {
    phrases: [],
    faint: phrases('use, put, add, slap, spend'),
    cues: 'door window',
    objects: ['item'],
    verbs: ['barricade'],
    uses: WOOD,
    implied: true,
  },
  {
    phrases: [],
    faint: phrases('use, put, take, swing'),
    cues: 'door window',
    objects: ['weapon'],
    verbs: ['batter'],
    rolls: true,
  },
  {
    phrases: ['batter', 'break down'],
    faint: phrases('kick, bash, smash, break, force, ram, pry, lever, boot, bust, shoulder, pound'),
    cues: 'door window',
    verbs: ['batter'],
    rolls: true,
  },
  {
    phrases: ['claim'],
    faint: phrases('make, declare, establish, found'),
    cues: 'haven base home',
    verbs: ['claim'],
    applies: (game) => !hasHaven(game),
  },
  {
    phrases: [],
    faint: phrases(
      'build, built, start, begin, get, put up, raise, plant, construct, make, dig, set up, work on, erect, rig',
    ),
    cues: Object.values(WORKS).join(' '),
    verbs: ['build'],
    flags: WORKS,
    applies: hasHaven,
  },
  {
    phrases: [
      'stand guard',
      ...Object.values(JOBS).flatMap((words) =>
        words.split(' ').flatMap((job) => [`${job} duty`, `${job} job`, `${job} detail`]),
      ),
      ...Object.keys(JOBS).flatMap((job) => TAKING_A_JOB.map((taking) => `${taking} ${job}`)),
    ],
    faint: phrases('assign, put, make, take, set, volunteer, job'),
    cues: 'guard sentry builder forager gardener',
    implied: true,
    isTelling: true,
    verbs: ['job'],
    flags: JOBS,
    applies: hasHaven,
  },
  {
    phrases: phrases('off duty, quit job'),
    verbs: ['job'],
    args: { job: 'none' },
    applies: hasHaven,
  },
  {
    phrases: [],
    faint: phrases('stow, stash, store, put, dump, deposit, unload, empty, add'),
    cues: 'stash supplies stores stockpile everything',
    verbs: ['stow'],
    applies: hasHaven,
  },
  // It may follow the claim in one reply.
  { phrases: phrases('stow supplies, stash supplies, stow everything'), verbs: ['stow'] },
  { phrases: [], faint: phrases('abandon, give up'), cues: 'haven base place', verbs: ['abandon'], applies: hasHaven },
  {
    phrases: ['sleep', 'rest', 'bed down'].flatMap((verb) =>
      phrases('till morning, until morning, till dawn, until dawn, til morning, til dawn, through night').map(
        (end) => `${verb} ${end}`,
      ),
    ),
    faint: phrases('sleep, bed down, turn in, go to bed, go to sleep, call it night'),
    cues: "we we'll let's everyone everybody watch night",
    verbs: ['sleep'],
    isWatched: true,
  },
];
