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
import { profileOf } from './weapons.ts';

export const WORDINGS: Wording[] = [
  { phrases: WALKING, verbs: ['walk'], objects: ['place'], actions: ['run'] },
  {
    phrases: RUNNING,
    faint: phrases('race, charge, leg it, book it'),
    verbs: ['run'],
    objects: ['place'],
    actions: ['walk'],
  },
  { ...GO, verbs: ['walk', 'run'] },
  ...attackWordings('attack', (weapon) => profileOf(weapon).reach === 'melee'),
  {
    phrases: phrases(
      'crouch, crouch down, take cover, took cover, get down, hunker, hunker down, duck down, squat, hit deck, hit dirt, go prone, get low, stay low, keep low, keep head down, get head down, take knee',
    ),
    faint: phrases('duck, kneel, knelt, drop, get, stay, keep, hide, tuck, sink, huddle, shelter, flatten, cower'),
    cues: 'behind cover low crouch',
    verbs: ['crouch'],
    isDoneThere: true,
  },
  { ...HEAL, verbs: ['heal'] },
  { ...SEARCH, verbs: ['search'] },
  {
    phrases: phrases('detain, restrain, tie up, subdue, grapple'),
    faint: phrases('tie, tackle, capture, pin, cuff, wrestle, handcuff, arrest, hogtie, apprehend, truss, zip tie'),
    verbs: ['detain'],
    rolls: true,
    objects: ['foe'],
  },
  { phrases: phrases('escape, break free, struggle free, wriggle free'), verbs: ['escape'], rolls: true },
  ...SUPPLY_WORDINGS,
  {
    phrases: [
      ...['leave', 'left', 'exit', 'off', 'flee', 'quit'].flatMap((verb) =>
        ['map', 'board', 'area', 'field', 'scene'].map((place) => `${verb} ${place}`),
      ),
      ...phrases('off edge, off edge of map, off edge of board'),
    ],
    faint: phrases('leave, exit, depart'),
    verbs: ['leave'],
  },
];
