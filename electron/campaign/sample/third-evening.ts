// The boathouse, the key to the boom, and who sails.
import { each, page, type Scene, typedMap } from './script.ts';

const BOATHOUSE = [
  typedMap(
    'The Boathouse',
    'survival',
    `",,,,,,,,,,,,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ============,,~~~~~~~~
    ============,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ,,,,,,,,,,,,,,~~~~~~~~
    ,",,,,,,,,,,,~~~~~~~~~
    ,,,,,,",,,,,,~~~~~~~~~
    ,,,",,,,,,",~~~~~~~~~~`,
  ),
  ...each('paint', 'cobbles L2:N9, boards D2:K4, paving C5:K5, dirt D9:I10, concrete O6:Q7, boards R3:T10, boards S2'),
  'wall 2.742,1.25:9.67,1.25:9.67,4.25:2.742,4.25:2.742,1.25',
  'door 5.34,4.25:6.206,4.25',
  ...each('window', '3.6,4.25:4.5,4.25, 7.9,4.25:8.8,4.25, 9.67,2:9.67,3'),
  'wall 14.75,5.75:14.75,3:15.3,1.9:16.165,1.4:17.03,1.9:17.6,3:17.6,10.25:14.75,10.25:14.75,7.25',
  'window 15.6,4.25:17.6,4.25',
  ...each(
    'prop',
    `workbench D2, crate K2, crate J2, barrel K4, cot G2, blood F3, blood H4, litter E4, body I3,
    sign H5 label="SALLOW FERRY", streetlight C5, streetlight M8, car E9, car H10, trolley K8, litter D7, litter J6,
    oil G7, blood G5, barrel N2, barrel N3, crate M2, tyres N9, bench J9, tree A2, tree B9, tree F12, tree L11,
    desk S3, bench S8, bench S9, barrel R10, tyres T10`,
  ),
  ...each('lamp', 'C5 3, G6 3, M8 4, S6 4, G3 3'),
  'effect Beacon look=glow light=6',
  'apply Beacon P7',
  'dark on',
  'add Passenger side=zombie at=E3',
  'item "Boom Key" description="As long as a hand, on a cork float."',
  'add Harbourmaster side=zombie at=I2 gear="Boom Key"',
  'add Noor side=npc at=P6 gear=Shotgun,Ammo*12 group=Crew',
  'face Noor feminine',
  'attitude Crew allied',
  'pin S6 "The ferry"',
  'set Odile skills=Medical',
  // An infection runs the course of the game that is played where its bearer stands.
  'place Ansel A6',
  'set Ansel infected=on dice=6,6',
  'delay Ansel 35h',
  'set Ansel at=none',
  'fog on',
  'schedule "day 3 06:00" "The ferry sounds its horn, and casts off"',
  page(
    '7. The boathouse',
    `> A flare burns on the jetty. Behind it is the ferry, smaller than anyone had pictured, and a woman with a shotgun
    who is counting heads. When she gets to Ansel she has to start again.

    A chain boom shuts the harbour. Its key is on the [[Harbourmaster]], whom [[Noor]] shut in the net store with the
    first passenger. She let that one through without looking, and will not do that twice.

    Fights here are on hexes, under Survival: one action each, and **any blow can kill**. Tell the players so.

    - [ ] Let them plan. They can shoot through the windows, or open the door and stand back. Noor will help.
    - [ ] **Zombies act** moves them both. Then **End turn**.
    - [ ] Shots may draw more from the road. Nobody has to kill those: the key is all that they need.
    - [ ] **Take** the Boom Key, and fill [[Ready the ferry]].
    - [ ] Press **Ceasefire**, and turn to [[8. Nine places]].`,
    'The Boathouse',
  ),
  page(
    '8. Nine places',
    `> The engine catches on the third try. Up the hill, every street begins to move. Noor stands at the gangway with a
    torch. "Sleeves," she says.

    Count the living, and everyone who was promised a place. Then put the dice down, and let them talk. Noor checks her
    brother last. She finds the bite unless he has had the Trial Dose, and then she sees only a scratch that she wants
    to believe in. Anyone else who is infected has it on their sheet.

    ## If Ansel stays

    > He works the boom, since somebody has to. He is still waving when the mist takes the jetty, and then there is the
    bell of St Anne's, a long way off, drawing them all away from the water.

    ## If Ansel sails

    > He sleeps with his head on his sister's coat. The far bank has fences, and washing, and children who run down to
    take the rope. Somebody asks whether everyone has been checked.

    Ask who answers.

    ## If Noor will not leave him

    > She shows Wren the throttle, and which side of the buoys to keep. It takes under a minute. Then she steps ashore,
    and there is a place to spare.

    ## If they miss it

    > The horn sounds once, downriver. There is food at St Anne's for a week, and a garden could be dug.

    The town and the haven play on for as long as you like.

    ## Afterwards

    - [ ] Click the clock, and wait until 06:00.
    - [ ] Ask each player for one thing that their survivor does on the first day after.
    - [ ] End the session. **The book…** on **Home** makes a PDF of it all for the players.`,
  ),
];

export const THIRD_EVENING: Scene[] = [
  { needs: ['survival'], lines: BOATHOUSE },
  { needs: ['survival', 'overland'], lines: ['link A6 Sallow L2 label=Boathouse', 'pin A6 "Sallow road"'] },
];
