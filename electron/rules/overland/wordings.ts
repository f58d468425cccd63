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

const SCRAPE = 'scrape scrapes cs wound wounds heal healing';
const MOVE: Wording = {
  ...GO,
  phrases: [...GO.phrases, ...WALKING, ...RUNNING, 'drive', 'drove'],
  verbs: ['move'],
  rolls: true,
  stride: 1,
};
const SCAVENGE: Wording = { ...SEARCH, verbs: ['scavenge'], isDoneThere: true };
const HUNT: Wording = { phrases: phrases('hunt, fish'), verbs: ['hunt'], rolls: true, seeks: true };
const CAMP: Wording = {
  phrases: phrases('camp, make camp, made camp, set up camp, pitch camp, set camp, build camp, pitch tent'),
  verbs: ['camp'],
  isDoneThere: true,
};
const FIGHTS = attackWordings('fight');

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
  {
    ...HEAL,
    phrases: [...HEAL.phrases, 'medic'],
    verbs: ['medic'],
    objects: ['friend'],
    actions: ['heal'],
    flags: { ap: 'ap' },
    usually: 'scrape',
  },
  ...SUPPLY_WORDINGS,
  HUNT,
  CAMP,
  {
    phrases: phrases('rest, sleep, slept, nap, rest up, take it easy, improved rest'),
    faint: phrases('heal, remove, clear, recover, shake off, get rid, sleep off, patch, patch up'),
    cues: 'scrape scrapes cs',
    verbs: ['rest'],
    flags: { scrape: SCRAPE },
    isDoneThere: true,
  },
  // A horde's round is fought with the weapon in hand.
  { phrases: [], faint: phrases('defend, use'), verbs: ['equip'], objects: ['weapon'], standing: true },
  ...bySkill(MOVE, [...ROWS.move.slice(1), ...ROWS.map]),
  ...bySkill(SCAVENGE, ROWS.scavenge.slice(1)),
  ...bySkill(HUNT, ROWS.hunt.slice(1)),
  ...bySkill(CAMP, ROWS.camp.slice(1)),
  ...bySkill(FIGHTS[0], ROWS.fight.slice(1)),
];
