// "The Last Ferry", the sample campaign: its party, its three evenings, and the fight that it opens in.
import { FIRST_EVENING } from './first-evening.ts';
import { handout, page, type Scene } from './script.ts';
import { SECOND_EVENING } from './second-evening.ts';
import { THIRD_EVENING } from './third-evening.ts';

export const TITLE = 'The Last Ferry';

const BEGINNING = [
  page(
    '1. Start here',
    `Four survivors have two days to reach the last ferry out of Sallow. They are halfway through a gunfight.

    ## Play a turn

    - [ ] Click **Odile**, on [[The Toll Bridge]].
    - [ ] Point at **Raider 1** for her odds. Click him to shoot. Everyone has 4 AP.
    - [ ] Press **Play the opposition's turn**, then **End turn**.

    **Ctrl+Z** (⌘Z on a Mac) takes back anything. Win the fight, then read [[2. The toll]].

    ## Along the way

    - [ ] Press **Log**, and click a die for its arithmetic.
    - [ ] Press **How deadly is this?**
    - [ ] Someone in a violet ring is hiding by the booth. Press **S** on the map: the players cannot see him.

    ## When the players come

    - [ ] Deal out [[The survivors]].
    - [ ] The monitor in the top bar opens their screen. Show them the [[Ferry notice]].
    - [ ] The phone beside it gives each player their sheet. A whisper is waiting on Ansel's.
    - [ ] For real dice, choose **Players roll** under **App rolls**.

    All three evenings are in [[Tonight's prep]], on **Home**. The manual is **F1**.`,
  ),
  page(
    "Tonight's prep",
    `The ferry needs a battery, diesel and a key: one for each evening. It holds nine, and ten will want to board.
    [[Ansel]] is bitten. Each map opens its own page, so there is nothing to read ahead.

    - [ ] **First evening.** Cross the bridge, take the battery from outside the pharmacy, and claim St Anne's.
    - [ ] **Second evening.** Bargain for diesel at the garage, then hold the church through the night.
    - [ ] **Third evening.** Run for the boathouse, get the key, and decide who sails.

    End each with **End session**, and Holdout drafts its recap.

    Fights on squares cost only Health here. For a crueller game, in which any bite can infect, type
    \`rule bridge.wounds on\`.`,
  ),
  handout(
    'The survivors',
    `**[[Odile]]** was a district nurse. She still writes down the name of everyone that she could not help.

    **[[Brannock]]** did twelve years in the army, all of them in catering. People assume, and he lets them.

    **[[Wren]]** is nineteen, and kept foxes off her father's lambs. She has not said where her father is.

    **[[Ansel]]** drove an ambulance. His sister Noor skippers the ferry, and he has talked of nothing else for sixty
    miles. %%He was bitten last night, above the left wrist. Only his player may know. His fever comes at 01:00
    on day 3, and he collapses an hour after the ferry sails.%%`,
  ),
  handout(
    'Ferry notice',
    `> **LAST CROSSING**: Sallow boathouse, day 3, at first light.

    > Nine places. She will not go without a **battery** and two cans of **diesel**, so bring those before you bring
    your photographs.

    > Anyone bitten stays ashore. I will check.

    Underneath, in pencil: *Ansel, if you read this, I kept you a seat. N.*`,
  ),
  'add Odile gear=Pistol,Backpack,Ammo*8,Medkit*2,Food*2,Water*2,Flashlight',
  'add Brannock gear=Shotgun,Axe,Backpack,Ammo*6,Food*2,Water*2',
  'add Wren gear=Rifle,Backpack,Ammo*5,Food*2,Water*2,"Road Flare"',
  'add Ansel gear=Pistol,Crowbar,Backpack,Ammo*4,Food*2,Water*2,Flashlight',
  ...['Odile feminine', 'Brannock masculine', 'Wren feminine', 'Ansel masculine'].map((who) => `face ${who}`),
  'track "Ready the ferry" 3',
  'whisper Ansel "Last night, at the pump, one of them got its teeth into your left wrist. Nobody saw. It hardly hurts."',
];

/** The dice are given, so that every copy opens on the same fight. */
const PLAY_SO_FAR = [
  'scene "The Toll Bridge"',
  'place Ansel D8',
  'session start "The toll"',
  'chapter "The toll"',
  'story "Captain Voss names his price. Brannock laughs at him"',
  'bookmark "Before the shooting"',
  'attack "Raider 1" Brannock dice=8,15',
  'walk Brannock G7',
  'attack Brannock "Raider 1" dice=5,14',
  'walk Ansel E8',
  'crouch Ansel',
  'turn dice=2',
  'run Odile H6',
  'attack Wren "Raider 2" dice=16,3',
  'attack Wren "Raider 2" dice=9,12',
  'attack "Captain Voss" Brannock dice=4,6',
  'attack "Raider 2" Odile dice=7,5',
  'turn dice=4',
  'heal Odile Brannock',
  'run Wren H7 force',
  'undo',
  'attack "Raider 1" Odile dice=19,2',
  'turn dice=1',
  'story "Voss shouts that the price has gone up"',
];

export const SCENES: Scene[] = [
  { needs: [], lines: BEGINNING },
  ...FIRST_EVENING,
  ...SECOND_EVENING,
  ...THIRD_EVENING,
  // With it on, the siege leaves a party too injured to win on hexes, and Ansel's is seldom the only bite.
  { needs: ['skirmish', 'survival'], lines: ['rule bridge.wounds off'] },
  { needs: ['skirmish'], lines: PLAY_SO_FAR },
];
