// The starter shelf. An amount such as 5/0 is 5 Health, or no Injuries or Close Scrapes.

import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import type { NamedKind } from '#engine/lookup.ts';
import { findNamed } from '#engine/lookup.ts';
import { say } from '#engine/say.ts';
import { ADD_SHELF } from '#shared/commands/effects.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Side } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import type { LibraryPack } from '../../formats/packs/library-pack.ts';
import { addPackToLibrary } from './packs.ts';

type Pack = LibraryPack;
type Listed = [string, number][];

/** Each is a name, then what `effect` takes, with a bar between. */
const EFFECTS = [
  // Conditions
  'Dazed|attack=-2|rolls=-1|lasts=2',
  'Stunned|stops=on|lasts=1',
  'Bleeding|when=turn|then=hurt self 5/0|rolls=-1|lasts=3',
  'Prone|defense=-3|speed=-1|lasts=1',
  'Grabbed|speed=-6|defense=-2|lasts=1',
  'Blinded|attack=-4|rolls=-2|lasts=2',
  'Terrified|rolls=-1|speed=1|lasts=2',
  'Exhausted|speed=-1|rolls=-1|lasts=8h',
  'Poisoned|when=turn|on=5/d6|then=hurt self 15/1|lasts=4',
  'Aiming|attack=2|rolls=1|lasts=1',
  'In cover|defense=3|armour=1|lasts=1',
  'Adrenaline|ap=1|speed=1|lasts=2',
  // Zones
  'Fire|look=fire|light=3|when=enter,turn|then=hurt self 15/1',
  'Smoke|look=smoke|rolls=-2|defense=2|lasts=3',
  'Gas|look=gas|rolls=-1|when=turn|on=4/d6|then=hurt self 10/1',
  'Flooded|look=water|speed=-1|defense=-1',
  'Broken glass|look=rubble|when=enter|on=4/d6|then=hurt self 5/0; noise 2',
  'Razor wire|look=wire|speed=-1|when=enter|then=hurt self 10/1',
  'Flare light|look=glow|light=6|lasts=10',
  // What makes a foe
  'Fast|speed=2',
  'Hulking|strength=15|damage=1|armour=1|speed=-1',
  'Bursts|when=death|then=hurt near 15/1; apply Gas ground lasts=3',
  'Shrieks|when=hurt|on=4/d6|then=noise 4; recruit Crawler near',
  'Clutches|speed=-1|when=hit|then=apply Grabbed other',
  'Riot gear|defense=5|armour=2',
  'Trained|attack=1|rolls=1',
  'Frenzied|ap=1|defense=-2',
  // What gear does
  'Armoured|defense=2|armour=1',
  'Padded|defense=1',
  'Shielded|defense=4|attack=-1',
  'Jagged|when=hit|on=5/d6|then=apply Bleeding other',
  'Concussive|when=hit|on=6/d6|then=apply Stunned other lasts=2',
  'Shocking|when=hit|then=apply Stunned other lasts=2',
  'Incendiary|when=hit|then=apply Fire ground lasts=3',
  'Smoking|when=use|then=apply Smoke ground',
  'Flaring|when=use|then=apply Flare light ground; noise 1',
  'Bright|light=5',
  'Dimly lit|light=3',
  'Staunching|when=use|then=lift Bleeding self; mend self 10/0',
  'Numbing|when=use|then=mend self 15/1',
  'Cleansing|when=use|then=lift Poisoned self',
  'Rush|when=use|then=apply Adrenaline self',
  'Sure-footed|speed=1',
  'Watchful|ss=1',
];

interface Arms {
  attack: number;
  strength: number;
  reach: 'melee' | 'ranged' | 'launched';
  class: string;
}

function item(name: string, description: string, more: Partial<Pack['items'][number]> = {}): Pack['items'][number] {
  return { name, description, weapon: false, usedUp: false, profiles: {}, ...more };
}

function weapon(
  name: string,
  description: string,
  { class: kind, ...skirmish }: Arms,
  more: Partial<Pack['items'][number]> = {},
): Pack['items'][number] {
  const survival = { reach: skirmish.reach === 'melee' ? 'melee' : 'ranged', slots: null, holds: 0 };
  return item(name, description, {
    weapon: true,
    profiles: { skirmish, overland: { class: kind }, survival },
    ...more,
  });
}

const dose = (effect: string): Partial<Pack['items'][number]> => ({ usedUp: true, effects: [effect] });

const ITEMS = [
  weapon(
    'Baseball Bat',
    'Signed by somebody who is past caring.',
    { attack: 6, strength: 8, reach: 'melee', class: 'hand weapon' },
    { effects: ['Concussive'] },
  ),
  weapon(
    'Kitchen Knife',
    'Quiet, and you have to be very close.',
    { attack: 6, strength: 0, reach: 'melee', class: 'tool' },
    { effects: ['Jagged'] },
  ),
  weapon(
    'Nail Board',
    'Ten minutes of carpentry.',
    { attack: 4, strength: 10, reach: 'melee', class: 'hand weapon' },
    { effects: ['Jagged'] },
  ),
  weapon('Pipe Wrench', 'It still does its old job too.', { attack: 4, strength: 15, reach: 'melee', class: 'heavy' }),
  weapon(
    'Crossbow',
    'Slow, and nothing hears it.',
    { attack: 5, strength: 12, reach: 'ranged', class: 'thrown' },
    { quiet: true },
  ),
  weapon('Revolver', 'Six chances.', { attack: 5, strength: 18, reach: 'ranged', class: 'long ranged' }),
  weapon('Taser', 'One cartridge.', { attack: 6, strength: -15, reach: 'ranged', class: 'thrown' }, dose('Shocking')),
  weapon(
    'Pipe Bomb',
    'The fuse is a guess.',
    { attack: 6, strength: 20, reach: 'launched', class: 'explosive' },
    { usedUp: true, blast: 2 },
  ),
  weapon(
    'Firebomb',
    'It leaves the ground burning.',
    { attack: 6, strength: 0, reach: 'launched', class: 'explosive' },
    { ...dose('Incendiary'), blast: 1 },
  ),
  item('Stab Vest', 'It covers everything that they do not go for.', { effects: ['Armoured'] }),
  item('Bike Helmet', 'Better than hair.', { effects: ['Padded'] }),
  item('Riot Shield', 'Scratched all over, from the outside.', { effects: ['Shielded'] }),
  item('Running Shoes', 'Somebody else has broken them in.', { effects: ['Sure-footed'] }),
  item('Binoculars', 'For deciding not to go there.', { effects: ['Watchful'] }),
  item('Flashlight', 'You see them, and they see you.', { effects: ['Bright'] }),
  item('Candle Lantern', 'Enough to read a label by.', { effects: ['Dimly lit'] }),
  item('Road Flare', 'Ten turns of red daylight.', dose('Flaring')),
  item('Smoke Bomb', 'From a shop that sold fireworks.', dose('Smoking')),
  item('Bandage', 'Clean, for now.', dose('Staunching')),
  item('Painkillers', 'Two at most, says the box.', dose('Numbing')),
  item('Antibiotics', 'Good against everything but the bite.', dose('Cleansing')),
  item('Adrenaline Shot', 'Into the thigh, through the trousers.', dose('Rush')),
  item('Trauma Kit', 'From the back of an ambulance.', { as: 'medkit' }),
  item('Tinned Peaches', 'Worth more than the car.', { as: 'food' }),
  item('Energy Bars', 'They never tasted of anything.', { as: 'food' }),
  item('Soda', 'Warm and flat.', { as: 'water' }),
  item('Jerry Can', 'Twenty litres, and it sloshes.', { as: 'fuel' }),
  item('Van', "A plumber's, with his name on the side.", { as: 'car' }),
  item('Canoe', 'Room for two, and no engine to hear.', { as: 'boat' }),
  item('Duffel Bag', 'It holds more than you can run with.', {
    profiles: { survival: { reach: 'melee', slots: null, holds: 4 } },
  }),
];

function foe(
  name: string,
  side: Side,
  effects: string[],
  fields: Record<string, number>,
  gear: Listed = [],
): Pack['templates'][number] {
  return { name, side, effects, gear, fields: Object.entries(fields).map(([key, value]) => [key, String(value)]) };
}

const TEMPLATES = [
  foe('Runner', 'zombie', ['Fast'], { defense: 6 }),
  foe('Brute', 'zombie', ['Hulking'], { health: 90 }),
  foe('Bloater', 'zombie', ['Bursts'], { defense: 1 }),
  foe('Screamer', 'zombie', ['Shrieks'], { health: 45, strength: 5 }),
  foe('Crawler', 'zombie', ['Clutches'], { strength: 10 }),
  foe('Riot Zombie', 'zombie', ['Riot gear'], { health: 40 }),
  foe('Looter', 'npc', [], { defense: 8 }, [
    ['Baseball Bat', 1],
    ['Energy Bars', 1],
  ]),
  foe('Deserter', 'npc', ['Trained'], {}, [
    ['Rifle', 1],
    ['Ammo', 6],
    ['Stab Vest', 1],
    ['Painkillers', 1],
  ]),
  foe('Zealot', 'npc', ['Frenzied'], {}, [['Kitchen Knife', 1]]),
  foe('Firebug', 'npc', [], { defense: 7 }, [
    ['Firebomb', 2],
    ['Nail Board', 1],
  ]),
];

/** Each row is its words, then what it gives. */
const SEARCHES: Record<string, [string, ...(string | number)[]][]> = {
  Pharmacy: [
    ['Empty boxes, every one opened.'],
    ['Behind the counter, in a bag with a name on it.', 'Antibiotics'],
    ['The bottom shelf, where nobody knelt to look.', 'Bandage', 2],
    ['A blister pack, under the till.', 'Painkillers'],
    ['Surgical spirit, by the litre.', 'Alcohol'],
    ['The staff room had its own.', 'Medkit'],
    ['In the fridge, which is no longer cold.', 'Adrenaline Shot'],
    ['A delivery that was never unpacked.', 'Trauma Kit'],
  ],
  Grocer: [
    ['Only the cat food is left, and somebody has tried it.'],
    ['It rolled under the shelving.', 'Tinned Peaches'],
    ['The rack by the till.', 'Energy Bars', 2],
    ['The flavour that nobody liked.', 'Soda', 2],
    ['A sack of potatoes, only half sprouted.', 'Raw Food', 2],
    ["The butcher's block.", 'Kitchen Knife'],
    ['A pallet in the stock room, still in its wrap.', 'Water', 3],
    ["The manager's own hoard.", 'Food', 3],
  ],
  'Police station': [
    ['Forms. They kept filling them in to the end.'],
    ['A desk drawer, under the sandwiches.', 'Ammo', 3],
    ['On the charging rack.', 'Flashlight'],
    ['From the boot of a patrol car.', 'Road Flare', 2],
    ["In a locker with a child's drawing on the door.", 'Stab Vest'],
    ['Signed out, and never signed back.', 'Taser'],
    ['Stacked by the back door, ready to go.', 'Riot Shield'],
    ['Exhibit C.', 'Revolver'],
  ],
  Garage: [
    ['Oil, on everything.'],
    ['A bin of parts that might have come in useful.', 'Scrap', 2],
    ['Rags, only slightly flammable.', 'Cloth', 2],
    ['On the bench, where it was put down.', 'Pipe Wrench'],
    ['Siphoned from the car on the lift.', 'Fuel'],
    ['The breakdown kit.', 'Road Flare'],
    ['Hidden behind the tyres.', 'Jerry Can'],
    ['The keys are on the hook, tagged "ready".', 'Van'],
  ],
  School: [
    ['Thirty paintings of the same sunflower.'],
    ['Confiscated, and labelled with the date.', 'Soda'],
    ['Lost property.', 'Running Shoes'],
    ['From the bicycle shed.', 'Bike Helmet'],
    ['The sports cupboard.', 'Baseball Bat'],
    ['The nurse had one drawer that locked.', 'Bandage', 2],
    ['The chemistry teacher had been preparing.', 'Smoke Bomb'],
    ['Packed for a field trip.', 'Binoculars'],
  ],
  'Hardware store': [
    ['Paint, in four hundred colours.'],
    ['Offcuts, free to a good home.', 'Wood', 2],
    ['Fence boards, by the bundle.', 'Wood', 4],
    ['Somebody was making these in aisle six.', 'Nail Board'],
    ['The camping corner.', 'Candle Lantern'],
    ['Returned, with its receipt.', 'Duffel Bag'],
    ['On the wall, above a sign that says to ask for help.', 'Axe'],
    ['In the back office, with a list of what it needed.', 'Pipe Bomb'],
  ],
};

const SHELF: Pack = {
  effects: EFFECTS.map((line) => {
    const [name = '', ...fields] = line.split('|');
    return {
      name,
      fields: fields.map((field) => [field.slice(0, field.indexOf('=')), field.slice(field.indexOf('=') + 1)]),
    };
  }),
  items: ITEMS,
  templates: TEMPLATES,
  tables: Object.entries(SEARCHES).map(([name, rows]) => ({
    name,
    rows: rows.map(([text, found, count = 1]) => ({ text, goods: found ? [[String(found), Number(count)]] : [] })),
  })),
  recipes: [],
  rulings: [],
};

/** What the library has already stays as it is. Answers how many things were added. */
export function addShelf(context: RuleContext): number {
  const fresh = <T extends { name: string }>(kind: NamedKind, list: T[]): T[] =>
    list.filter(({ name }) => !findNamed(context, kind, name));
  const pack = {
    ...SHELF,
    ...{ effects: fresh('effect', SHELF.effects), items: fresh('item', SHELF.items) },
    ...{ templates: fresh('template', SHELF.templates), tables: fresh('table', SHELF.tables) },
  };
  // It names some of the items that campaigns start with, which the GM may have renamed or deleted.
  addPackToLibrary(context, pack, (name) => context.get('item', name.toLowerCase().replace(' ', '-')));
  return pack.effects.length + pack.items.length + pack.templates.length + pack.tables.length;
}

export const shelf = rule(ADD_SHELF, (context) => {
  const added = addShelf(context);
  if (added === 0) throw new InvalidInput('The library has all of the starter shelf already.');
  context.tell('gm', 'library', say`The starter shelf adds ${countOf(added, 'thing')} to the library`);
});
