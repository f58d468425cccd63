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
import { ROWS } from './skills.ts';
import { squareAt } from './square.ts';
import { statPointsOf } from './survivor.ts';
import { isMelee } from './weapons.ts';

const SCRAPE = 'scrape scrapes cs wound wounds heal healing clear remove rid';
const STAT_WORDS = { tt: 'toughitude tt', ba: 'badassery ba', ss: 'smarts ss', ap: 'ap' };
const MOVE: Wording = {
  ...GO,
  phrases: [...GO.phrases, ...WALKING, ...RUNNING, 'drive', 'drove'],
  verbs: ['move'],
  rolls: true,
  stride: 1,
};
const SCAVENGE: Wording = { ...SEARCH, verbs: ['scavenge'], isDoneThere: true };
const HUNT: Wording = {
  phrases: phrases(
    'hunt, fish, wet line, cast line, drop line, set snares, set traps, see what i can bag, see what he can bag, see what she can bag, see what i can catch, see what he can catch, see what she can catch',
  ),
  faint: phrases('look for, find, track, stalk, bag, catch, get, snare, trap, shoot, go after, rustle up'),
  cues: 'dinner supper game deer rabbit rabbits venison meat squirrel squirrels',
  verbs: ['hunt'],
  rolls: true,
  seeks: true,
};
const CAMP: Wording = {
  phrases: phrases(
    'camp, make camp, made camp, set up camp, pitch camp, set camp, build camp, pitch tent, bivouac, put up tent, set up tent, throw up tent, call it camp',
  ),
  verbs: ['camp'],
  isDoneThere: true,
};
const MEDKIT_USE: Wording = {
  ...HEAL,
  phrases: [],
  faint: [...HEAL.phrases, ...(HEAL.faint ?? [])],
  cues: 'medkit',
  verbs: ['heal'],
};
const FIGHTS = attackWordings('fight', isMelee);

/** A skill's name asks for its action, done with that skill. */
function bySkill(wording: Wording | undefined, skills: readonly string[]): Wording[] {
  return skills.flatMap((skill) =>
    wording
      ? {
          ...wording,
          phrases: [skill === 'Map' ? 'use map' : skill.toLowerCase()],
          faint: [],
          implied: false,
          args: { skill },
        }
      : [],
  );
}

export const WORDINGS: Wording[] = [
  MOVE,
  ...FIGHTS,
  SCAVENGE,
  { ...MEDKIT_USE, objects: ['friend'] },
  MEDKIT_USE,
  {
    ...HEAL,
    phrases: [...HEAL.phrases, 'medic'],
    verbs: ['medic', 'heal'],
    objects: ['friend'],
    flags: { ap: 'ap' },
    usually: 'scrape',
  },
  ...SUPPLY_WORDINGS,
  HUNT,
  CAMP,
  {
    phrases: phrases(
      'rest, sleep, slept, nap, rest up, take it easy, improved rest, take breather, put feet up, kip, have lie down, get shut eye, get some shuteye, snooze, doze, recuperate',
    ),
    faint: phrases('heal, remove, clear, recover, shake off, get rid, get rid of, sleep off, patch, patch up'),
    cues: 'scrape scrapes cs',
    verbs: ['rest'],
    flags: { scrape: SCRAPE },
    isDoneThere: true,
  },
  { phrases: phrases('rest it off, sleep it off'), verbs: ['rest'], args: { scrape: 'on' }, isDoneThere: true },
  // A horde's round is fought with the weapon in hand.
  {
    phrases: [],
    faint: phrases('defend, use, hold them off, hold off, fend them off, fend off, stick with, stick to, go with'),
    verbs: ['equip'],
    objects: ['weapon'],
    standing: true,
  },
  {
    phrases: [],
    cues: 'defence defense defending',
    verbs: ['equip'],
    objects: ['weapon'],
    standing: true,
    implied: true,
    isTelling: true,
  },
  {
    phrases: [],
    verbs: ['equip'],
    objects: ['weapon'],
    standing: true,
    implied: true,
    applies: (game, { at }) => Boolean(at && squareAt(game, at).horde),
  },
  {
    phrases: [
      ...phrases('level up, lvl up'),
      ...['in', 'into', 'to'].flatMap((lead) =>
        phrases('toughitude, badassery, street smarts').map((stat) => `${lead} ${stat}`),
      ),
    ],
    faint: phrases('put, spend, raise, train, increase, bump, boost, add, take, level'),
    cues: 'toughitude badassery smarts',
    verbs: ['train'],
    flags: STAT_WORDS,
    implied: true,
    isTelling: true,
    applies: (_, who) => statPointsOf(who) > 0,
  },
  {
    phrases: [],
    faint: phrases('take, pick, choose, put, raise'),
    cues: 'tt ba ss',
    verbs: ['train'],
    flags: STAT_WORDS,
    applies: (_, who) => statPointsOf(who) > 0,
  },
  ...bySkill(MOVE, [...ROWS.move.slice(1), ...ROWS.map]),
  ...bySkill(SCAVENGE, ROWS.scavenge.slice(1)),
  ...bySkill(HUNT, ROWS.hunt.slice(1)),
  ...bySkill(CAMP, ROWS.camp.slice(1)),
  ...bySkill(FIGHTS[0], ROWS.fight.slice(1)),
];
