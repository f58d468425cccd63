// What players write for things that more than one rule set has a verb for.

import type { Command } from '#shared/commands/command.ts';
import type { Item } from '#shared/model/records.ts';
import { MEDKIT } from './ruled-items.ts';

/** What players write in a reply when they want a verb. A phrase may be in several, and the words round it choose. */
export interface Wording {
  /** The first word of each is known with its endings too. */
  phrases: readonly string[];
  /** Everyday words, which mean it only beside its objects and, if it has any cues, one of those. */
  faint?: readonly string[];
  /** The first that the rules allow is taken. With none, the player asks for nothing. */
  verbs: readonly string[];
  /** What it is done to or with. An attack has a foe first, and a move a place. */
  objects?: readonly ('foe' | 'friend' | 'weapon' | 'item' | 'recipe' | 'place')[];
  /** Words that are evidence for it, with spaces between. */
  cues?: string;
  /** Its objects and cues can stand for it with no verb, as in "3 north" and "medkit on Frank". */
  implied?: boolean;
  /** What the GM is offered when its verbs are refused. */
  actions?: readonly string[];
  args?: Command['args'];
  /** Numbers after it are dice. */
  rolls?: boolean;
  /** The id of an item that it uses without being told. */
  uses?: string;
  /** It looks for something, so "for ammo" is only a hope. */
  seeks?: boolean;
  /** Words that turn on one of its command's flags or choices, by the flag or choice. */
  flags?: Record<string, string>;
  /** The choice that is taken when none is said. */
  usually?: string;
  /** How many cells "north" is, with no number. */
  stride?: number;
  /** A place that is named with it is gone to first. */
  isDoneThere?: boolean;
  /** It holds for whatever may come, so an "if" does not put it in doubt. */
  standing?: boolean;
  /** Damage is a die of its own, and not just a result. */
  rollsDamage?: boolean;
  /** It can be done with this weapon. */
  suits?(weapon: Item | null): boolean;
}

/** Phrases with commas between. */
export function phrases(list: string): string[] {
  return list.trim().split(/\s*,\s*/);
}

export const GO: Omit<Wording, 'verbs'> = {
  phrases:
    phrases(`move, go, went, head, advance, retreat, fall back, fell back, duck back, pull back, back away, back off,
    sneak, snuck, crawl, creep, crept, travel, make way, reposition, relocate, follow, approach, flee, fled, withdraw, mv`),
  faint:
    phrases(`get, got, slip, slide, slid, edge, inch, ease, shift, shuffle, scoot, scurry, scramble, hurry, hustle, limp,
    stagger, stumble, dart, dive, dove, duck, hop, back, back up, sidestep, press on, push on, push, continue, proceed,
    return, enter, cross, trudge, trek, hike, march, wander, amble, mosey, ride, rode, plod, stride, strode, set off, set out,
    make for, made for, leg it, join, close in, cut across, slink, sidle, come, came, strike out, tag along, catch up`),
  objects: ['place'],
  implied: true,
};
export const WALKING = phrases('walk, step, stroll, take step, take steps');
export const RUNNING = phrases('run, ran, sprint, dash, rush, bolt, jog, make run, make dash, make break, made run');

export const HEAL: Omit<Wording, 'verbs'> = {
  phrases: phrases('heal, patch, patch up, bandage, treat, first aid, stitch'),
  faint: phrases(
    `use, apply, slap, tend, dress, bind, wrap, clean, fix, fix up, pop, spend, burn, crack open, work, see to`,
  ),
  cues: 'medkit wound wounds injury injuries bleeding gash bandages',
  implied: true,
  uses: MEDKIT,
};
export const SEARCH: Omit<Wording, 'verbs'> = {
  phrases:
    phrases(`search, loot, rummage, scavenge, scav, scrounge, ransack, look through, forage, rifle through, scour,
    pick through, root through, dig through, comb, turn place over`),
  faint: phrases('look, look around, look for, check, raid, poke around, go through, toss, hunt for'),
  cues: 'supplies loot useful shelves cupboards cabinets food ammo medkit',
  rolls: true,
  seeks: true,
};

export const SUPPLY_WORDINGS: Wording[] = [
  {
    phrases: phrases('trade, sell, sold'),
    faint: phrases(
      'give, gave, hand, hand over, pass, toss, throw, threw, swap, share, offer, lend, slip, slide, chuck, press',
    ),
    verbs: ['trade'],
    objects: ['item', 'friend'],
  },
  { phrases: [], faint: phrases('give, gave, hand, hand over'), verbs: ['trade'], objects: ['item'] },
  {
    phrases: ['craft'],
    faint: phrases(
      'make, made, build, built, assemble, put together, rig, rig up, mix, whip up, prepare, fashion, improvise',
    ),
    verbs: ['craft', 'cook'],
    objects: ['recipe'],
    rolls: true,
  },
  { phrases: phrases('cook, boil, purify'), verbs: ['cook'], objects: ['recipe'], rolls: true },
  { phrases: [], faint: phrases('carry, drag'), verbs: ['carry'], objects: ['friend'] },
];

/** With `isMelee`, a stab with a pistol in hand is with the blade that they carry. */
export function attackWordings(
  verb: string,
  isMelee?: (weapon: Item | null) => boolean,
  more: Partial<Wording> = {},
): Wording[] {
  const attack: Omit<Wording, 'phrases'> = { verbs: [verb], rolls: true, objects: ['foe'], ...more };
  return [
    {
      ...attack,
      phrases: phrases('attack, atk, strike, struck, fight, fought'),
      faint: phrases(`hit, kill, finish, finish off, engage, take out, take on, take down, go for, went for, lay into,
        let have, nail, thin, thin out, clear, clear out, pick off, light up, focus fire, target`),
    },
    {
      ...attack,
      phrases: [],
      faint:
        phrases(`use, put, send, sent, empty, pump, squeeze, squeeze off, pull, let off, let loose, bury, bring, brought,
        drive, drove, sink, sank, plant, plunge, ram, slam, give`),
      cues: 'shot shots round rounds bullet bullets trigger lead magazine clip swing blade',
      implied: true,
    },
    {
      ...attack,
      phrases: phrases(`shoot, shot, take shot, take shots, took shot, fire, open fire, return fire, blast, snipe,
        pull trigger, squeeze trigger`),
      faint: phrases('unload, plug, pop, gun down, open up'),
      suits: isMelee && ((weapon) => !isMelee(weapon)),
    },
    {
      ...attack,
      phrases: phrases('stab, slash, swing, swung, take swing, take swings, hack, melee'),
      faint: phrases('chop, bash, smash, whack, club, slice, cleave, lunge, swipe, brain, clobber, lash out, cut down'),
      suits: isMelee,
    },
    {
      ...attack,
      phrases: ['lob'],
      faint: phrases('throw, threw, toss, hurl, chuck, fling, flung'),
      verbs: [verb, 'throw'],
      objects: ['foe', 'weapon'],
      suits: (weapon) => weapon?.usedUp === true,
    },
    { ...attack, phrases: phrases('punch, headbutt'), faint: ['kick'], args: { with: 'none' } },
  ];
}
