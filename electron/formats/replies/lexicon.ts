// The English that the reply reader knows, besides verbs and names. Any other word in an order becomes a question.

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const NUMBERS = [
  ...wordSet(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty`),
];

/** A sentence with one of these is no plain order. */
export const UNSURE = wordSet(`if unless or maybe perhaps otherwise either might whether not don't dont won't wont can't
  cant never no shouldn't wouldn't didn't doesn't until should could yesterday tomorrow when whenever`);
export const ANOTHER_TIME = /\b(but first|(last|next|previous) (turn|round|post|time))\b/;
/** What follows one of these may replace what came before it. */
export const CORRECTIONS = wordSet('edit edited eta actually instead correction scratch cancel nevermind meant oops');

export const ROLL = wordSet('roll rolls rolled rolling die dice nat natural');
export const ATTACK_LABELS = wordSet('attack attacks atk att hit shot shots swing swings');
export const DEFENCE_LABELS = wordSet('defense defence def defend defends defending defended');
export const DAMAGE = wordSet('damage dmg');
/** A number beside one of these is no die. */
export const STATS = wordSet('hp health');
/** Nor is a number after one of these. */
export const COUNTERS = wordSet('ap turn day round action need needs needed needing under');

export const DISTANCES = wordSet('square squares space spaces cell cells hex hexes step steps tile tiles');
export const BEARING = /^((north|south)(east|west)?|east|west|left|right|up|down)$/;
export const FOES = wordSet('zombie zombies zed walker enemy foe guy bastard thing');
export const AIMING = wordSet('aim aims aiming');
/** They say what part the next name plays. */
export const LEADS = wordSet('at to on for from with using out');

/** They change nothing about an order. */
const FILLER =
  wordSet(`i i'm i'll i'd im ill me my myself self a an the some another in into onto of use uses it its him
  his her he she they them their s is am are will would want wants like try tries attempt attempts decide decides gonna
  going let lets now next first second third 1st 2nd 3rd 4th last finally also again so just too that this there here up
  over back after afterwards ok okay alright right well thanks thank you gm hi hello all cheers please good luck got
  get post orders order actions more time times total result results -> → = nearest closest rest remaining one ooc ic do does
  go pls plz v vs versus against each x spend spends own lol quickly quietly carefully slowly calmly immediately desperately
  cautiously simply keep keeps continue continues`);

const KNOWN = [FILLER, CORRECTIONS, ROLL, DEFENCE_LABELS, DAMAGE, STATS, COUNTERS, DISTANCES, AIMING, LEADS];

export function isHarmless(word: string): boolean {
  return KNOWN.some((words) => words.has(word));
}
