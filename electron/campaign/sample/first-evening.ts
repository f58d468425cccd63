// Over the bridge, into the town, and to the pharmacy for the ferry's battery.
import { each, page, type Scene, typedMap } from './script.ts';

const BRIDGE = [
  typedMap(
    'The Toll Bridge',
    'skirmish',
    `",,,",,,~~~~~~,,",,,,,,
    ,,",,,,,~~~~~~,,,,,,,,,
    ,,,,,,",~~~~~~,....,,,"
    ,,,o,,,,~~~~~~,....,,,,
    ........######.........
    ==OO=========%====OO===
    ==========o============
    =====OO====%====o======
    ........######.........
    ,,,,,,,,~~~~~~,,,,,,,,,
    ,,,,,,,,~~~~~~,",,,,,,,
    ,,,,,,,,~~~~~~,,,,,,,,,
    ,,,,,,,"~~~~~~,,,,,,,,,
    ,,,,,,,,~~~~~~~,,,,,,,,
    ,,",,,,,~~~~~~~,",,,,,"`,
  ),
  'edit page "1. Start here" map="The Toll Bridge"',
  ...each('room', 'P3:S4, B11:F14'),
  ...each('door', '16,4:17,4, 3,10:4,10 open'),
  ...each('window', '15,3:15,4, 6,11:6,13, 1,11:1,12'),
  ...each('paint', 'lino P3:S4, boards B11:F14, flagstones D10, dirt Q10:V14, dirt T1:W2'),
  ...each(
    'prop',
    `desk S3, chair S4, locker P3, bus T1, tyres T2, barrel W2, sign R5 label=TOLL, streetlight H5, streetlight O9,
    streetlight B9, blood F7, blood N7, body J8, litter I7, litter L6, litter B6, litter U8, oil M7, oil V6,
    patrol R13, cot U11, cot U13, crate Q11, barrel V10, litter T12, body O12, fence W11 turn=1, fence W12 turn=1,
    fence W13 turn=1, bed B14, stove F11, sink E11, rug C12, table E14, chair E13, wardrobe B11 loot=Painkillers,
    blood D11, tree B2, tree F2, tree Q1, tree A10, tree G15, tree U15, bench F4`,
  ),
  'apply Fire S11',
  'loot R3 hidden=Food*4,Water*4,Medkit*3,Ammo*12',
  'pin R3 Takings "A strongbox under the counter. A search of this square finds it." secret',
  'place Odile D7',
  'place Brannock E7',
  'place Wren C7',
  'set Wren attack=7 defense=8',
  'set Brannock defense=10',
  'add "Captain Voss" side=npc at=R7 gear=Rifle,Ammo*4 attack=3 defense=11 group=Tollmen',
  'add "Raider 1" side=npc at=O6 gear=Pistol maxHealth=60 attack=4 group=Tollmen',
  'add "Raider 2" side=npc at=P8 gear=Pistol maxHealth=60 attack=4 group=Tollmen',
  'add Pike side=npc at=U4 gear=Shotgun maxHealth=60 hidden=on group=Tollmen',
  'face "Captain Voss" masculine',
  page(
    '2. The toll',
    `[[Captain Voss]] inspected bus tickets until three weeks ago. Now his [[Tollmen]] hold the only bridge into Sallow,
    and want half of everyone's food. The party said no.

    - [ ] When anyone passes the middle of the bridge, right-click [[Pike]], show him, and let him **Strike first**.
    - [ ] Voss gives up once two of his men are down. Gunfire draws the dead, and he knows it.

    > "Take the road, then. Try St Anne's, they still have a door. And if you meet my Dace at the garage, tell her that
    I put up a fight."

    - [ ] Press **Ceasefire**, and have someone search the booth for his takings.
    - [ ] If Voss lives, open [[Tollmen]] and set them to **wary**.
    - [ ] Right-click **East road**, and take the party to Sallow.`,
  ),
  page(
    'Tollmen',
    `What is left of the Sallow bus depot. They have all the diesel in town and no boat, and they have read the
    [[Ferry notice]] too.

    [[Captain Voss]] has the hat. His daughter Dace has the brains, and keeps the garage. They keep a bargain to the
    letter, and write out a ticket for it.`,
  ),
];

const TOWN = [
  typedMap(
    'Sallow',
    'overland',
    `ffff..ff...~~~
    fff.uu.ff.|x~~
    ~f..uu|u..|.~~
    ~..uxx|x--+u.~
    ~.uuxX|xx.|uu~
    ------+---+u.~
    ~.uuxX|xu....~
    ~..uux|uu.ff~~
    ~f..u.|..fff~~
    ~ff...|.ffff~~`,
  ),
  ...each('horde', 'G9 7, L5 4, E2 3'),
  'pin F7 School "The register is still on the desk. It was taken every day, and gets shorter."',
  'fog on',
  'set Brannock class=Soldier',
  'set Brannock maxAp=3 ap=3',
  'set Wren class=Rancher',
  'set Ansel class=Responder',
  'table "Sallow streets" "1. A washing line, pegged out and still dripping | 2. ALL GONE TO NANS, in gloss paint, on a garage door | 3. A dog that follows for one street, and will not cross the next | 4. A milk float, its crates untouched [Water] | 5. A telephone rings indoors, and somebody picks it up | 6. A pram with no baby in it, packed with tins [Food]"',
  page(
    '3. Through Sallow',
    `> Every door has a chalk cross on it. Some have been rubbed out from the inside.

    A turn here is six hours. Select a survivor and click a square, and they all move. **H** shows the danger. The
    numbers are hordes, which go toward noise: an axe is quiet, and guns are not. For colour, roll on
    [[Sallow streets]].

    To go into a place, reach its square, right-click it, and take the party in.

    ## First evening

    - [ ] From the road they see an ambulance outside the **Pharmacy**. It has a battery.
    - [ ] Reach **St Anne's**. Select someone there, and choose **Claim this as the haven**.
    - [ ] Go in and meet its people, then end the session.

    ## Second evening

    - [ ] In **Haven**, stow the stores, hand out jobs and build walls. **Game → Sleep Until Dawn** passes the night.
    - [ ] On day 2, get diesel from the **Garage**. **Scavenge** on the way.
    - [ ] Be inside St Anne's by 20:00, when [[The dead gather]] fills.

    ## Third evening

    - [ ] Run for the **Boathouse** before 06:00. Eating and drinking each give 1 AP. Do not end the turn after 02:00,
    or the ferry goes without them.`,
    'Sallow',
  ),
];

const PHARMACY = [
  'link A6 "The Toll Bridge" W7 label="East road"',
  'pin A6 "The bridge"',
  'generate pharmacy rules=skirmish size=24x16 seed=4 name=Pharmacy',
  'dark on',
  'fog on',
  'item Battery description="From an ambulance. It weighs as much as a child."',
  'item "Trial Dose" description="Twelve hours more, says the label. It does not say a cure."',
  'edit prop D14 loot=Battery,"Trauma Kit"*2',
  'pin E15 Battery "Search the ambulance." secret',
  'pin Q9 "Trial Dose" "In Dr Imre\'s desk, with her note." loot="Trial Dose" secret',
  'apply Fire O15:P15',
  'spawn 3 J7 name=Customer',
  'recruit Runner at=W13',
  'recruit Bloater at=R9',
  'recruit Crawler at=C15',
  'set "Crawler 1" hidden=on',
  'link J13 Sallow E5 label=Pharmacy',
  'pin J13 "High street"',
  page(
    '4. The pharmacy',
    `> The tyre depot has been burning for nine days, and its smoke lies along the high street. At noon it is as dark as
    a cellar. A green cross still glows. Behind the glass, three people are waiting their turn.

    The party sees only what is lit. Press **S** to check what that is.

    - [ ] **Search** the ambulance for the battery, and add one to [[Ready the ferry]] on **Home**.
    - [ ] Right-click the **Crawler** that lies under it, and show it. It grabs whoever it hits.
    - [ ] Lifting the battery sets off one whoop of the siren. Right-click there, **Make a noise here**, and play the
    opposition's turn. The **Runner** comes first.
    - [ ] The **Bloater** in the office was Dr Imre. It bursts, so kill it from the door. Her desk holds the Trial Dose,
    and [[Dr Imre's note]]. Watch who picks it up.

    A violet bag marks furniture that is worth a search. Leave by **High street**, after a **Ceasefire**.`,
    'Pharmacy',
  ),
  page(
    "Dr Imre's note",
    `> Two doses came, and I have had one. It holds the fever off for twelve hours. You look well. You feel well. You
    would pass any examination that I know how to give.

    > It is not a cure. I am writing that down because by the tenth hour I had begun to believe that it was.`,
  ),
];

export const FIRST_EVENING: Scene[] = [
  { needs: ['skirmish'], lines: BRIDGE },
  { needs: ['overland'], lines: TOWN },
  { needs: ['skirmish', 'overland'], lines: PHARMACY },
];
