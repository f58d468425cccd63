// The find charts that a new campaign starts with. The game leaves them empty, so these are Holdout's own.
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { RollTable } from '#shared/model/records.ts';

export function chartId(terrain: string): string {
  return `finds-${terrain}`;
}

export function chart(terrain: string, name: string, rows: [text: string, goods: Goods][]): RollTable {
  return { id: chartId(terrain), name, rows: rows.map(([text, goods]) => ({ text, goods })) };
}

export const CHARTS: RollTable[] = [
  chart('small', 'Finds in small buildings', [
    ['The barber left mid-shave. His towels are still folded in thirds.', { cloth: 2 }],
    [
      'One seat in the diner was wedged under the door handle. It did not help them, but it might help you.',
      { chair: 1 },
    ],
    ['The till is full. Someone emptied the gum rack instead.', { money: 40 }],
    ["The launderette's last load finished weeks ago, and is very clean.", { cloth: 3 }],
    [
      "Whatever came through the jeweller's window is still lying in the display, between two rings.",
      { brick: 1, money: 15 },
    ],
    ["The florist's buckets have outlived the flowers.", { 'dirty-water': 2 }],
    ['Behind the bar, a bottle with a strip of tape on it: "Not until it\'s over."', { alcohol: 1, bottle: 1 }],
    ['The vending machine gives in on the fourth kick.', { food: 1, water: 1 }],
    ['The bakery smells terrible, but the sacks in the loft are dry.', { 'raw-food': 2 }],
    ["A dentist's waiting room. The water cooler gulps, and everyone jumps.", { water: 2 }],
    ['Under the garage pit, a can marked "customer\'s, do not use".', { fuel: 1, scrap: 1 }],
    ["The corner shop's owner hid the good tins behind the cat food.", { food: 2 }],
    ['Someone had nearly got the pawnshop shutter open. They left the tool in the gap.', { crowbar: 1 }],
    ["A courier's bag, still full of parcels for people who will not be in.", { backpack: 1 }],
    ["The vet's cabinet. The doses on the labels are all for large dogs.", { medkit: 1 }],
    ['In the garden shop, one blade has been taken off the wall, sharpened, and put back.', { machete: 1 }],
    [
      'A patrolman sits in the phone shop with the door locked. He kept count of his rounds on his sleeve.',
      { ammo: 4 },
    ],
    ['The pharmacy was stripped by people who never thought to look in the delivery van.', { medkit: 2 }],
    ['Taped under the liquor store counter, next to a photograph of two girls.', { shotgun: 1, ammo: 3 }],
    ['The repair ticket says "ready Tuesday". The keys are on the hook, and it starts.', { car: 1 }],
  ]),
  chart('large', 'Finds in large buildings', [
    ['Four hundred office chairs, and one of them has a good heft.', { chair: 1 }],
    ['Floor nine built a barricade out of desks, from the wrong side.', { wood: 2, scrap: 2 }],
    ['The bank vault stands open. You have never wanted anything less.', { money: 500 }],
    ['The roof tank is half full, if you do not mind the pigeon.', { 'dirty-water': 3 }],
    ['A hotel corridor, every minibar unlocked with the same small key.', { alcohol: 2, water: 1 }],
    ['Lost property at the station: ninety umbrellas and one thing worth having.', { backpack: 1, cloth: 1 }],
    ['The school kitchen planned its menus to the end of term.', { food: 3 }],
    ['IN CASE OF EMERGENCY BREAK GLASS. Somehow, nobody felt that this counted.', { axe: 1 }],
    ["The builders' hoist stopped between floors, with the tools still aboard.", { sledgehammer: 1 }],
    ['In the basement a generator is running for a freezer with nothing in it.', { fuel: 2 }],
    ['A relief pallet, signed for, stamped twice, and never opened.', { food: 2, water: 3 }],
    ['Students held the library for a week. They have left you their homework.', { molotov: 2 }],
    ['The night guard kept a log. The last line says where he put the spare.', { pistol: 1, ammo: 4 }],
    ['Ward C is chained shut from outside. The supply trolley is on your side of the chain.', { medkit: 2 }],
    ['The sporting goods floor is bare, except for the one in the hands of the mannequin.', { rifle: 1, ammo: 3 }],
    ['An evidence locker, each bag labelled for a trial that has been put off.', { ammo: 8 }],
    [
      'Top of the car park, nose to the ramp, packed for a trip. The driver went back for something.',
      { car: 1, food: 1 },
    ],
    ['The checkpoint in the lobby faced the street. They came from the lifts.', { 'machine-gun': 1, ammo: 6 }],
    ['A soldier has written "pin is stiff" on each of these in marker pen.', { grenade: 2 }],
    [
      'On the command post roof, a long case under a tarpaulin, and a note: "Hope you have better luck."',
      { 'grenade-launcher': 1, ammo: 2 },
    ],
  ]),
  chart('suburb', 'Finds in the suburbs', [
    ['The washing is still on the line, and has been rained clean several times.', { cloth: 2 }],
    ['A half-built barbecue. He always said that he would finish it.', { brick: 2 }],
    ['The recycling was put out on the right day, rinsed and sorted.', { bottle: 2, scrap: 1 }],
    ['A tree house with the ladder pulled up. Nobody answers. The lower planks come away easily.', { wood: 2 }],
    ['A swear jar, and it was a bad last week.', { money: 25 }],
    ['They filled the bath to the brim, as the radio told them to.', { 'dirty-water': 2, water: 1 }],
    ['The vegetable patch has never done better.', { 'raw-food': 2 }],
    ['The table is laid for five. You take what was for afters.', { food: 1 }],
    ['A lunchbox by the front door, with a note: "Good luck with the spelling test."', { food: 1, water: 1 }],
    ['The mower has a full tank, and the lawn is up to your knees.', { fuel: 1 }],
    ['A cellar of jam, every jar dated in the same careful hand.', { food: 3 }],
    ['Behind the encyclopedias: so that is what Grandfather was reading.', { alcohol: 1, bottle: 1 }],
    ['A school bag, repacked by a child for the end of the world. You leave the rabbit.', { backpack: 1, water: 1 }],
    ['Every tool in this shed has its outline painted on the wall. One is still in its outline.', { crowbar: 1 }],
    ['The bathroom cabinet of someone who worried about everything, and was right.', { medkit: 1 }],
    ['It is sunk in the chopping block, beside a winter of logs that nobody will burn.', { axe: 1, wood: 1 }],
    ['A shoebox on top of the wardrobe, where the children could not reach.', { pistol: 1, ammo: 3 }],
    ['The neighbours laughed at his bunker. He was at work when it started.', { food: 2, water: 2, ammo: 4 }],
    ['On a trailer in the drive, named Second Wind, and never once wet.', { boat: 1 }],
    ['The family wagon, with a stick family on the back window. Someone has scraped off all but the dog.', { car: 1 }],
  ]),
];
