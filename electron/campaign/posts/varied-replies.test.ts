// Every reply here is made up for these tests, and model-labelled. None is a real player's.
import { expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { newTable } from '../../testing/table.ts';

/** Among a reply's lines, it means that the GM must be asked something. */
const ASK = '?';

const YARD = `map Yard skirmish 24x10
  paint crate B4
  add Zoé at=C3 health=40 gear=Pistol,Machete,Medkit*3,Food*3,Water*2,Ammo*6,Cloth*4,Alcohol,Bottle,Fuel,Wood*2,"Raw Food","Dirty Water",Brick
  add "Dr. Kim" at=C2 health=50 gear=Water*3,Rifle
  add Hunter at=B3 health=50 gear=Food
  add Will at=A8
  add Z1 side=zombie at=H3 maxHealth=200 health=200
  add Z2 side=zombie at=H6
  add "Raider Chief" side=npc at=K3
  add José side=npc at=D4`;
const [Z1, Z2, CHIEF] = ['attack Zoé Z1', 'attack Zoé Z2', 'attack Zoé "Raider Chief"'];

const SKIRMISH = [
  ['zoe shoots z1', Z1],
  ['Walk to D2 and befuddle Z1', 'walk Zoé D2', ASK],
  ['Walk to D2, then boogie', 'walk Zoé D2', ASK],
  ['Two shots at Z1, and one at his friend', Z1, Z1, ASK],
  ['Shoot Z1, but not with the pistol', Z1, ASK],
  ['Walk to D2, shoot Z1. Edit: skip the walk', 'walk Zoé D2', Z1, ASK],
  ['Shoot Z1. Only if it moves.', ASK],
  ['Shoot Z1, rolled 4 (ignore the 17, misclick)', ASK],
  ['Shoot Z1... no, the chief', CHIEF],
  ['Too far to run to F3, so I shoot Z1', Z1],
  ['She could run to F3, but she shoots Z1', Z1],
  ['I shoot Z1 once I have walked to D2', 'walk Zoé D2', Z1],
  ['Shoot Z1 then Z2', Z1, Z2],
  ['keep shooting Z1', Z1],
  ['I keep the Medkit', ASK],
  ['I duck back to C4', 'walk Zoé C4'],
  ['I fire at Z1 and Z2 once each', Z1, Z2],
  ['Shoot Z1 and Z2 twice each', Z1, Z1, Z2, Z2],
  ['Two shots at Z1, one at Z2', Z1, Z1, Z2],
  ['2x attack on the chief', CHIEF, CHIEF],
  ['Action 1: shoot Z1\nAction 2: shoot Z2\nAction 3: walk to C4', Z1, Z2, 'walk Zoé C4'],
  ['AP1: walk to D2\nAP2: shoot Z1', 'walk Zoé D2', Z1],
  ['1 AP - walk to D2\n2 AP - shoot Z1', 'walk Zoé D2', Z1, Z1],
  ['Walk to D2 (1 AP), shoot Z1 (1 AP). 2 AP left.', 'walk Zoé D2', Z1],
  ['I spend 2 AP shooting Z1', Z1, Z1],
  ['I shoot Z1 with both barrels', ASK],
  ['I shoot Z1 until it drops', Z1, Z1, Z1, Z1],
  ['I shoot Z1 a couple of times', Z1, Z1],
  ['I shoot Z1 a few times', ASK],
  ['I shoot Z1 in the head', Z1],
  ['I aim at Z1 and fire', Z1],
  ['I open fire on the raider chief!!!', CHIEF],
  ['I shoot both zombies', ASK],
  ['I shoot everyone except Z1', ASK],
  ['I shoot the one behind Z1', ASK],
  ['I shoot the zombie next to Z2', Z1],
  ['I shoot Z1. Then I shoot the other one.', Z1, ASK],
  ['I stab Jose with the machete', 'attack Zoé José with=Machete'],
  ['I machete José', 'attack Zoé José with=Machete'],
  ['I throw the brick at josé', 'attack Zoé José with=Brick'],
  ['I toss Hunter a medkit', 'trade Zoé Hunter Medkit'],
  ['I throw my pistol to Hunter', 'trade Zoé Hunter Pistol'],
  ['I stab José', 'attack Zoé José with=Machete'],
  ['I cover Hunter and shoot Z1', Z1],
  ['I shoot past Hunter at Z1', Z1],
  ['Shoot Z1 [roll]1d20[/roll] = 12', `${Z1} dice=12,*`],
  ['Shoot Z1. [dice]1d20 = 5[/dice] [dice]1d20 = 17[/dice]', `${Z1} dice=5,17`],
  ['Shoot Z1: d20 -> 8, d20 -> 11', `${Z1} dice=8,11`],
  ['Shoot Z1, 2d20: (6, 14)', `${Z1} dice=6,14`],
  ['Shoot Z1, 2d20 = 20', ASK],
  ['Shoot Z1. Atk 6 / Def 14', `${Z1} dice=6,14`],
  ['shoot z1, nat 1!', `${Z1} dice=1,*`],
  ['Shoot Z1, I rolled a one', `${Z1} dice=1,*`],
  ['Shoot Z1, rolled twelve and seventeen', `${Z1} dice=12,17`],
  ['Shoot Z1, rolled 9 (need 12)', `${Z1} dice=9,*`],
  ['Shoot Z1, rolled 9 vs my Attack of 12', ASK],
  ['Shoot Z1, 1d20+2 = 11', ASK],
  ['Shoot Z1, rolled 9+2', ASK],
  ['Rolled 4 and 16. I shoot Z1.', `${Z1} dice=4,16`],
  ['Shoot Z1 twice. Attack rolls: 3, 9. Defense rolls: 15, 18.', `${Z1} dice=3,15`, `${Z1} dice=9,18`],
  ['Shoot Z1 then Z2. Rolls: 3, 15, 9, 18', `${Z1} dice=3,15`, `${Z2} dice=9,18`],
  ['Shoot Z1 🎲 7 🎲 15', `${Z1} dice=7,15`],
  ['I shoot Z1. HP: 12/100', Z1],
  ['I shoot Z1\n\nHealth 40 | Ammo 6 | Food 3', Z1],
  ['I shoot Z1. Posted at 10:15', Z1],
  ['I shoot Z1, GM please roll for me', Z1],
  ['I heal Dr. Kim', 'heal Zoé "Dr. Kim"'],
  ['patch up kim', 'heal Zoé "Dr. Kim"'],
  ['I use 2 medkits on Hunter', 'heal Zoé Hunter 2'],
  ['I heal Hunter and myself', 'heal Zoé Hunter', 'heal Zoé Zoé'],
  ["I bandage Hunter's leg", 'heal Zoé Hunter'],
  ['I will give Hunter 2 water', 'trade Zoé Hunter Water 2'],
  ['I will shoot Z1', Z1],
  ['I give Hunter all my food', 'trade Zoé Hunter Food 3'],
  ['I give Hunter half my ammo', ASK],
  ['I trade 1 food to Kim for 2 water', 'trade Zoé "Dr. Kim" Food for=Water*2'],
  ['I give Kim my pistol in exchange for her rifle', 'trade Zoé "Dr. Kim" Pistol for=Rifle'],
  ['Give Hunter food x2', 'trade Zoé Hunter Food 2'],
  ['I give food to Hunter and Kim', 'trade Zoé Hunter Food', 'trade Zoé "Dr. Kim" Food'],
  ['I give Hunter 2 food and 1 water', 'trade Zoé Hunter Food 2', 'trade Zoé Hunter Water'],
  ['I take the rifle from Kim', ASK],
  ['I eat 2 food', 'eat Zoé', 'eat Zoé'],
  ['I eat the raw food', ASK],
  ['I drink the alcohol', ASK],
  ['I craft a molotov', 'craft Zoé Molotov'],
  ['Craft a medkit (rolled 9)', 'craft Zoé Medkit dice=9'],
  ['I make a molotov out of the bottle, cloth and fuel', 'craft Zoé Molotov'],
  ['I cook a stew, d20: 3', 'cook Zoé Stew dice=3'],
  ['I boil the dirty water', 'cook Zoé "Boiled water"'],
  ['I cook the raw food', 'cook Zoé Stew'],
  ['I make a run for F3', 'run Zoé F3'],
  ['I try to detain José, rolled 3 and 18', 'detain Zoé José dice=3,18'],
  ['I tie José up', 'detain Zoé José'],
  ['I grab José', ASK],
  ['I kick the door', ASK],
  ['I search the crate', 'search Zoé B4'],
  ['I search B4 for ammo', 'search Zoé B4'],
  ['I search here', 'search Zoé'],
  ['I run away from H3', ASK],
  ['I move towards H3', ASK],
  ['I move next to E3', ASK],
  ['I move to E-3', 'walk Zoé E3'],
  ['I walk 2 north and 1 east', 'walk Zoé D1'],
  ['I move up 2', 'walk Zoé C1'],
  ['I walk to E3 via D3', ASK],
  ['Before shooting Z1, I walk to D2', 'walk Zoé D2', Z1],
  ['I shoot Z1 after walking to D2', 'walk Zoé D2', Z1],
  ['I shoot Z1, but first I walk to D2', 'walk Zoé D2', Z1],
  ['I shoot Z1 from D2', ASK],
  ['I shoot Z1.\n\nEDIT: actually, shoot Z2', Z2],
  ['Walk to D2. Scratch that, walk to D3.', 'walk Zoé D3'],
  ['Walk to D2\nEdit: D3, sorry', 'walk Zoé D3'],
  ['Last turn I shot Z1. Now I shoot Z2.', Z2],
  ['Next turn I will shoot Z2', ASK],
  ['I shoot Z1 when it gets closer', ASK],
  ['I refuse to shoot Z1', ASK],
  ['I think about shooting Z1', ASK],
  ['I stop shooting Z1', ASK],
  ['I hold my fire'],
  ['Z1 attacks me', ASK],
  ['The zombie hits me hard', ASK],
  ['Hunter and I walk to D2', ASK],
  ['Hunter, shoot Z1!', ASK],
  ['Zoé wipes the sweat from her brow, raises her pistol and fires at Z1.', Z1],
  ['I wait by the door and reload', ASK],
  ['I stay crouched', 'crouch Zoé'],
  ['((OOC: I shoot Z1, rolled 7 and 15)) "Die!" Zoé crouches.', `${Z1} dice=7,15`, ASK],
  ['[quote]Your move\nI shoot Z1', ASK],
  ['Walk to D2\n--\nShoot Z1', 'walk Zoé D2', ASK],
  ['> walk to D2\n> shoot Z1', ASK],
  ['Same as last turn', ASK],
  ['Je tire sur Z1', ASK],
  ['Hunter', ASK],
  ['👍', ASK],
  ['Heal me, Kim!', ASK],
  ['They run to F3', ASK],
  ['Shoot Z1 and Z2 twice', ASK],
  ["I'm going to shoot Z1", Z1],
  ['I was going to shoot Z1', ASK],
  ['Shot 1: Z1, 7 v 15\nShot 2: Z2, 9 v 2', `${Z1} dice=7,15`, `${Z2} dice=9,2`],
  ['Moving to E3. Attacking Z2. Rolled: 11 (atk), 4 (def)', 'walk Zoé E3', `${Z2} dice=11,4`],
  ['Give Kim 1 of my medkits', 'trade Zoé "Dr. Kim" Medkit'],
  ['Second, shoot Z1. First walk to D2.', 'walk Zoé D2', Z1],
  ['Second, shoot Z1. First, walk to D2.', 'walk Zoé D2', Z1],
  ['Shoot Z1. Walk to D2 first.', 'walk Zoé D2', Z1],
  ['I pass Hunter a medkit', 'trade Zoé Hunter Medkit'],
  ['*sighs* "Not again." Zoé runs to F3.', 'run Zoé F3'],
];

const COUNTY = `map County overland 8x8
  paint small B2
  add Hunter at=B2 gear=Axe,Pistol,Ammo*4,Food*2,Water*2,Medkit ap=6 scrapes=1 skills=Hunt,Fight,Medic
  add Ana at=B2 scrapes=1
  horde B3 4`;

const OVERLAND = [
  ['I scavenge twice and then set up camp', 'scavenge Hunter', 'scavenge Hunter', 'camp Hunter'],
  ['I head north', 'move Hunter B1'],
  ['Not going south, too many Zs. I scavenge.', 'scavenge Hunter'],
  ['Travel to C2, then D2', 'move Hunter C2', 'move Hunter D2'],
  ['I attack the horde at B3 with my pistol', 'fight Hunter B3 with=Pistol'],
  ['I fight the horde', 'fight Hunter B3'],
  ['I rest to remove a scrape', 'rest Hunter scrape'],
  ['I rest', 'rest Hunter'],
  ['I patch Ana up', 'medic Hunter Ana scrape'],
  ['Ana and I move to C2', 'move Hunter,Ana C2'],
  ['I move to C2 with Ana', 'move Hunter,Ana C2'],
  ['I scavenge at C2', 'move Hunter C2', ASK],
  ['I camp at C2', 'move Hunter C2', 'camp Hunter'],
  ['I scavenge using Eagle Eye for a medkit', ASK],
  ['I eat and drink, then rest for the rest of the day', 'eat Hunter', 'drink Hunter', 'rest Hunter'],
];

const HUNTS = [
  ['Hunter hunts', 'hunt Hunter'],
  ['I go hunting', 'hunt Hunter'],
];

const BARN = `map Barn survival 10x8
  add Renée at=C3 gear=Axe,Pistol,Ammo*4,Medkit skills=Medical
  add "O'Neil" at=C2 injuries=1
  spawn 1 D3
  spawn 1 H6`;
const STRIKE = 'strike Renée "Zombie 1"';

const SURVIVAL = [
  ['Renee swings at zombie 1, to hit 5, damage 4', `${STRIKE} dice=5,4`],
  ['I hit Zombie 1 with the axe: 6 to hit, 3 damage', `${STRIKE} dice=6,3`],
  ['I attack the nearest zombie', STRIKE],
  ['I attack zombie #1 (d6: 2)', `${STRIKE} dice=2`],
  ['I shoot zombie 2', 'strike Renée "Zombie 2" with=Pistol'],
  ['I shoot Z2 with my pistol', 'strike Renée "Zombie 2" with=Pistol'],
  ['I treat O’Neil', "treat Renée O'Neil"],
  ['I treat ONeil with makeshift bandages', "treat Renée O'Neil makeshift"],
  ['I back away to B3', 'step Renée B3'],
  ['I step two hexes east', ASK],
  ['I attack the zombie', STRIKE],
];

test.each([
  ['skirmish', YARD, 'Zoé', SKIRMISH],
  ['overland', COUNTY, 'Hunter', OVERLAND],
  ['overland', `${COUNTY}\npaint forest B2`, 'Hunter', HUNTS],
  ['survival', BARN, 'Renée', SURVIVAL],
])('varied replies under %s are read rightly, or asked about', async (rules, scene, who, replies) => {
  const table = await newTable(rules, scene);
  for (const [reply, ...lines] of replies) {
    const { plan, questions } = await table.play(`orders ${who} ${consoleWord(reply)}`.replaceAll('\n', '\r'));
    const wanted = { plan: lines.filter((line) => line !== ASK), asks: lines.includes(ASK) };
    expect.soft({ plan, asks: questions.length > 0 }, `${reply} ${questions}`).toEqual(wanted);
  }
});
