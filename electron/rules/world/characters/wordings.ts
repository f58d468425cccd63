// What players write for things that more than one rule set has a verb for.

import type { Command } from '#shared/commands/command.ts';
import type { Item } from '#shared/model/records.ts';
import { MEDKIT } from './ruled-items.ts';

/** What players write in a reply when they want a verb. Any other word beside it becomes a question. */
export interface Wording {
  /** The first word of each is known with its endings too. */
  phrases: readonly string[];
  /** The first that the rules allow is taken. With none, the player asks for nothing. */
  verbs: readonly string[];
  /** What the GM is offered when those are refused. */
  actions?: readonly string[];
  args?: Command['args'];
  /** Numbers after it are dice. */
  rolls?: boolean;
  /** It is done to a foe. */
  hostile?: boolean;
  /** Words that add nothing to it, with spaces between. */
  about?: string;
  /** The id of an item that it uses without being told. */
  uses?: string;
  /** It looks for something, so "for ammo" is only a hope. */
  seeks?: boolean;
  /** Words that turn on one of its command's flags, by the flag. */
  flags?: Record<string, string>;
  /** How many cells "north" is, with no number. */
  stride?: number;
  /** Damage is a die of its own, and not just a result. */
  rollsDamage?: boolean;
  /** It can be done with this weapon. */
  suits?(weapon: Item | null): boolean;
}

export const GOING = [
  'move',
  'go',
  'went',
  'head',
  'advance',
  'retreat',
  'fall back',
  'duck back',
  'pull back',
  'back away',
  'back off',
  'sneak',
  'crawl',
  'creep',
  'travel',
  'make way',
];
export const WALKING = ['walk', 'step', 'stroll'];
export const RUNNING = ['run', 'ran', 'sprint', 'dash', 'rush', 'bolt', 'jog', 'make run', 'make dash', 'make break'];
const HEALING = [
  'heal',
  'use medkit',
  'use medkits',
  'use med kit',
  'patch',
  'patch up',
  'bandage',
  'treat',
  'first aid',
];
const SEARCHING = [
  'search',
  'loot',
  'rummage',
  'scavenge',
  'look through',
  'look around',
  'look for',
  'forage',
  'go scavenging',
];

const SHOOTING = ['shoot', 'shot', 'take shot', 'take shots', 'fire', 'open fire', 'blast', 'unload'];
const SWINGING = ['stab', 'slash', 'swing', 'swung', 'take swing', 'take swings', 'chop', 'bash', 'smash', 'hack'];
const BODY_PARTS = 'head face skull chest gut leg legs arm arms shoulder hand foot neck';

export const HEAL: Omit<Wording, 'verbs'> = {
  phrases: HEALING,
  uses: MEDKIT,
  about: `${BODY_PARTS} wound wounds injury injuries bandages supplies close scrape`,
};
export const SEARCH: Omit<Wording, 'verbs'> = {
  phrases: SEARCHING,
  rolls: true,
  seeks: true,
  about: 'area around supplies loot anything something useful',
};

export const SUPPLY_WORDINGS: Wording[] = [
  {
    phrases: ['give', 'gave', 'hand', 'hand over', 'trade', 'swap', 'sell', 'sold'],
    verbs: ['trade'],
    about: 'exchange return',
  },
  { phrases: ['craft', 'make', 'made', 'build'], verbs: ['craft', 'cook'], rolls: true },
  { phrases: ['cook', 'boil'], verbs: ['cook'], rolls: true },
  { phrases: ['carry', 'drag'], verbs: ['carry'] },
];

/** With `isMelee`, a stab with a pistol in hand is asked about. */
export function attackWordings(
  verb: string,
  isMelee?: (weapon: Item | null) => boolean,
  more: Partial<Wording> = {},
): Wording[] {
  const about = `${BODY_PARTS} zombie zed walker enemy foe guy bastard thing horde gun fist fists bare hands hard miss`;
  const attack = { verbs: [verb], rolls: true, hostile: true, about, ...more };
  return [
    { ...attack, phrases: ['attack', 'hit', 'strike', 'struck', 'fight'] },
    { ...attack, phrases: SHOOTING, suits: isMelee && ((weapon) => !isMelee(weapon)) },
    { ...attack, phrases: SWINGING, suits: isMelee },
    { ...attack, phrases: ['throw', 'threw', 'toss', 'lob', 'hurl'], suits: (weapon) => weapon?.usedUp === true },
    { ...attack, phrases: ['punch', 'kick', 'headbutt'], args: { with: 'none' } },
  ];
}
