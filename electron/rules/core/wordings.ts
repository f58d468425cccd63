// What players write for things that more than one rule set has a verb for.
import type { Wording } from './game.ts';

export const GOING = [
  'move',
  'go',
  'went',
  'head',
  'advance',
  'retreat',
  'fall back',
  'sneak',
  'crawl',
  'creep',
  'travel',
  'make way',
];
export const WALKING = ['walk', 'step', 'stroll'];
export const RUNNING = ['run', 'ran', 'sprint', 'dash', 'rush', 'bolt', 'jog'];
export const HEALING = [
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
export const SEARCHING = ['search', 'loot', 'rummage', 'scavenge', 'look through', 'look around', 'look for', 'forage'];

const ATTACKING = `attack,shoot,shot,take shot,take shots,fire,open fire,hit,strike,struck,stab,slash,swing,swung,chop,bash,blast,throw,threw,toss,lob,fight,unload`;

export function attackWordings(verb: string): Wording[] {
  return [
    { phrases: ATTACKING.split(','), verbs: [verb], rolls: true, hostile: true },
    { phrases: ['punch', 'kick', 'headbutt'], verbs: [verb], args: { with: 'none' }, rolls: true, hostile: true },
  ];
}
