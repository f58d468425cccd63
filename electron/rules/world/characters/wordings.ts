// What players write for things that more than one rule set has a verb for.

import type { Game } from '#engine/context.ts';
import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import type { Character, Item } from '#shared/model/records.ts';
import { MEDKIT } from './ruled-items.ts';

export interface Wording extends VerbTraits {
  /** Its words mean it only while this holds. */
  applies?(game: Game, who: Character): boolean;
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
    sneak, snuck, crawl, creep, crept, travel, make way, reposition, relocate, follow, approach, flee, fled, withdraw, mv, take road, flank, push deeper, push further`),
  faint:
    phrases(`get, got, slip, slide, slid, edge, inch, ease, shift, shuffle, scoot, scurry, scramble, hurry, hustle, limp, lumber, lead,
    stagger, stumble, dart, dive, dove, duck, hop, back, back up, sidestep, press on, push on, push, continue, proceed,
    return, enter, cross, trudge, trek, hike, march, wander, amble, mosey, ride, rode, plod, stride, strode, set off, set out,
    make for, made for, leg it, join, close in, cut across, slink, sidle, come, came, strike out, tag along, catch up,
    reach, turn into, turn up into, finish in, finish at, end in, end at, end up, tuck in, check in, settle in, settle into, post up, take up position, displace, hobble, lurch, lope, trot, saunter, stalk, prowl, tiptoe, pad, skirt, weave, wade, tramp, traipse, stomp, scuttle,
    scamper, scarper, skedaddle, hightail, hoof it, peel off, bug out, pop over, nip, zip, retire, regroup, link up, meet, meet up,
    rejoin, carry on, keep going, keep on, backtrack, double back, circle, venture, journey, visit, check out, make tracks, swing by, stop by, hit, hit up, roll out, haul ass, beeline, make beeline, take off`),
  objects: ['place'],
  implied: true,
};
export const WALKING = phrases('walk, step, stroll, take step, take steps');
export const RUNNING = phrases('run, ran, sprint, dash, rush, bolt, jog, make run, make dash, make break, made run');

export const HEAL: Omit<Wording, 'verbs'> = {
  phrases: phrases(
    'heal, patch, patch up, bandage, treat, first aid, stitch, tend to, tape up, sew up, bind up, bound up, splint, start treatment, begin treatment',
  ),
  faint: phrases(
    `use, apply, slap, tend, dress, bind, wrap, clean, fix, fix up, pop, spend, burn, crack open, work, see to,
    get to work, jab, stick, sew, mend, tape, disinfect, administer, break out, look after, take care, sort out, help`,
  ),
  cues: 'medkit wound wounds injury injuries bleeding gash bandage bandages dressing gauze plaster tourniquet',
  implied: true,
  uses: MEDKIT,
};
export const SEARCH: Omit<Wording, 'verbs'> = {
  phrases:
    phrases(`search, loot, rummage, scavenge, scav, scrounge, ransack, look through, forage, rifle through, scour,
    pick through, root through, dig through, comb, turn place over, turn it inside out, turn it upside down, turn place upside down, see what i can find, see what he can find,
    see what she can find, have look round, have look around, have root, have nose, have poke about, have poke around`),
  faint: phrases(
    'look, look around, look for, check, raid, poke around, poke about, poke through, go through, went through, toss, hunt for, dig, root, sift, sweep, explore, pick over, try houses, try house, try shops, strip, nose around, turn over, investigate, inspect, examine, peek',
  ),
  cues: 'supplies loot useful shelves cupboards cabinets food ammo medkit houses house building buildings drawers shops stores rooms goodies lockers bins ruins meds medicine items gear stuff anything something',
  rolls: true,
  seeks: true,
};

export const SUPPLY_WORDINGS: Wording[] = [
  {
    phrases: phrases('trade, sell'),
    faint: phrases(
      'give, gave, hand, hand over, pass, toss, throw, threw, swap, share, offer, lend, slip, slide, chuck, press, donate, lob, deliver, transfer, gift, spare',
    ),
    verbs: ['trade'],
    objects: ['item', 'friend'],
    implied: true,
  },
  { phrases: [], faint: phrases('give, gave, hand, hand over'), verbs: ['trade'], objects: ['item'] },
  {
    phrases: ['craft'],
    faint: phrases(
      'make, build, built, combine, assemble, put together, slap together, throw together, cobble together, knock up, knock together, whip together, rig, rig up, mix, whip up, prepare, fashion, improvise',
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
        let have, march on, go to work on, have go, go after, full send, go all out, go all in, nail, thin, thin out, clear, clear out, pick off, light up, focus fire, target, smite, waste, smoke, end, dispatch, execute, put down,
        assault, tear into, rip into, wade into, go at, have at, let fly, mow down, cull, farm, drop, ice, off with, hammer`),
    },
    {
      ...attack,
      phrases: [],
      faint:
        phrases(`use, put, send, sent, empty, pump, squeeze, squeeze off, pull, let off, let loose, bury, bring, brought,
        drive, drove, sink, sank, plant, plunge, ram, slam, give, loose, crack off, pop off, dump, spend, land, deliver, feed,
        take, try out, test, snap off, meet, greet, introduce, let fly, fire off, rattle off`),
      cues: 'gun shot shots round rounds bullet bullets trigger lead magazine mag clip swing blade volley burst shell shells slug slugs headshot potshot buckshot',
      implied: true,
      verbs: [verb, 'throw'],
    },
    {
      ...attack,
      phrases:
        phrases(`shoot, shot, take shot, take shots, took shot, fire, have pop, open fire, return fire, trade fire, trade shots, exchange fire, blast, snipe,
        pull trigger, squeeze trigger`),
      faint: phrases(
        'pew pew, hose, unload, plug, pop, gun down, open up, cap, blow away, pepper, spray, plink, drill, riddle, headshot, blaze away',
      ),
      suits: isMelee && ((weapon) => !isMelee(weapon)),
    },
    {
      ...attack,
      phrases: phrases(
        'stab, slash, swing, swung, take swing, take swings, take swipe, take chop, take stab, take whack, hack, melee',
      ),
      faint: phrases(
        'chop, cut at, bash, smash, whack, club, slice, cleave, lunge, swipe, brain, clobber, lash out, cut down, bonk, wallop, thwack, smack, bludgeon, batter, beat, belt, clock, crack, thump, carve, skewer, impale, gut, decapitate, behead, hew, jab, thrust, split, cave in, wail on, whale on, pummel, shank',
      ),
      suits: isMelee,
    },
    {
      ...attack,
      phrases: ['lob'],
      faint: phrases(
        'throw, threw, toss, hurl, chuck, fling, flung, yeet, pitch, heave, bowl, launch, sling, roll, huck, bung',
      ),
      verbs: [verb, 'throw'],
      objects: ['foe', 'weapon'],
      suits: (weapon) => weapon?.usedUp === true,
    },
    {
      ...attack,
      phrases: phrases('punch, headbutt'),
      faint: phrases('kick, deck, sock, elbow, stomp'),
      args: { with: 'none' },
    },
  ];
}
