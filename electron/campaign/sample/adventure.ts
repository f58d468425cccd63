// "The Last Ferry", the sample campaign, as console lines. A chapter is left out of a build that lacks its rule set.
import { consoleWord } from '#shared/commands/command.ts';

export const TITLE = 'The Last Ferry';

export interface Chapter {
  ruleSet: string;
  /** The GM's preparation. */
  lines: string[];
  /** What needs the chapter before to be there too. */
  joining?: string[];
}

/** Its lines are wrapped and indented here, and are not in the journal. */
function page(title: string, text: string, secrecy = ''): string {
  const unwrapped = text.replace(/^ +/gm, '').replace(/(?<=\S)\n(?!\n|- |\d\. )/g, ' ');
  return `note ${consoleWord(title)} ${consoleWord(unwrapped)} ${secrecy}`;
}

function map(name: string, ruleSet: string, rows: string): string {
  return `type map ${consoleWord(name)} ${consoleWord(rows.trim().split(/\s+/).join('/'))} rules=${ruleSet}`;
}

export const BEGINNING = [
  page(
    '1. Start here',
    `Four survivors have until dawn on day 3 to reach the last ferry out of Sallow. They are halfway through a
    gunfight, and it is your move. This copy is yours, and **Ctrl+Z** (⌘Z on a Mac) takes back anything.

    ## Play a turn

    1. On [[The Toll Bridge]], click **Odile**. The blue squares are where she can go.
    2. Point at a raider to see her odds, then click to shoot. Everyone has 4 AP: spend the others' too.
    3. Press **Log**, above this page, and click a die there. It opens to its arithmetic.
    4. Press **How deadly is this?**, then **Play the opposition's turn**, then **End turn**.

    ## See what the players see

    5. Someone is hiding by the toll booth, in a violet ring. Press **S** on the map: the players cannot see him.
    6. The monitor in the top bar opens a screen for the players. Show them the [[Ferry notice]].
    7. To roll real dice, choose **Players roll** under **App rolls**.

    ## Look back, and go on

    8. In **Timeline**, press **Scrub** and drag through the fight so far.
    9. Read the rest of [[2. The toll]]. The manual is under Help, or **F1**.`,
    'secret',
  ),
  page(
    'Ferry notice',
    `> **LAST CROSSING**: Sallow boathouse, day 3, at first light.

    > Bring what you can carry. Anyone bitten stays ashore. We will check.

    Underneath, in pencil: *Ansel, if you read this, I kept you a seat. N.*`,
  ),
  'add Odile gear=Pistol,Backpack,Ammo*8,Medkit*2,Food*2,Water*2',
  'add Brannock gear=Shotgun,Axe,Backpack,Ammo*6,Food*2,Water*2',
  'add Wren gear=Rifle,Backpack,Ammo*5,Food,Water*2',
  'add Ansel gear=Pistol,Crowbar,Backpack,Ammo*4,Food*2,Water*2',
];

export const CHAPTERS: Chapter[] = [
  {
    ruleSet: 'skirmish',
    lines: [
      page(
        '2. The toll',
        `[[Captain Voss]] holds the only bridge into Sallow, and wants half of everyone's food. The party said no.

        - [[Pike]] hides by the booth. When anyone passes the middle of the bridge, right-click him, show him, and let him **Strike first**.
        - Voss gives up once he is alone. He knows that the boathouse is not as safe as the notice says.
        - A search of the booth finds his takings.

        Afterwards press **Ceasefire**, then right-click the steps at the east end of the road and take the party to Sallow.`,
        'secret',
      ),
      map(
        'The Toll Bridge',
        'skirmish',
        `",,,",,,~~~~~~,,",,BBBB
        ,,",,,,,~~~~~~,,,,,BBBB
        ,,,,,,",~~~~~~,....,,,"
        ,,,o,,,,~~~~~~,....,,,,
        ........######.........
        ==OO=========%====OO===
        ==========o============
        =====OO====%====o======
        ........######.........
        ,,,",,,,~~~~~~,,,,,",,,
        ,BBB,,,,~~~~~~,",,,,,,"
        ,BBB,",,~~~~~~,,,,",,,,`,
      ),
      'room P3:S4',
      'door 16,4:17,4',
      'window 15,3:15,4',
      'loot R3 hidden=Food*4,Water*4,Medkit,Ammo*6',
      'pin R3 Takings "A strongbox under the counter. A search of this square finds it." secret',
      'edit page "1. Start here" map="The Toll Bridge"',
      'place Odile D7',
      'place Brannock E7',
      'place Wren C7',
      'set Wren attack=7 defense=8',
      'set Brannock defense=10',
      'add "Captain Voss" side=npc at=R7 gear=Rifle,Ammo*4 attack=3 defense=11',
      'add "Raider 1" side=npc at=O6 gear=Pistol maxHealth=60 attack=4',
      'add "Raider 2" side=npc at=P8 gear=Pistol maxHealth=60 attack=4',
      'add Pike side=npc at=U4 gear=Shotgun maxHealth=60 hidden=on',
    ],
  },
  {
    ruleSet: 'overland',
    lines: [
      page(
        '3. Through Sallow',
        `Choose **Game → New Chapter**, and cross [[Sallow]] to the boathouse in the north-east. A turn here is six hours.

        - Select a survivor and click a square: everyone there moves together. Press **H** to see the danger.
        - The high street is quick, and a horde stands on it. The woods are slow and quiet.
        - The clinic is worth a **Scavenge**. So is any house, once the food runs low: watch the **Party** view.
        - When a horde finds them, play its round, or zoom in and fight it figure by figure.`,
        'secret',
      ),
      map(
        'Sallow',
        'overland',
        `ffff..ff...~~~
        fff.uu.ff.|x~~
        ~f..uu|u..|.~~
        ~..uxx|xu-+u.~
        ~.uuxX|Xx.|uu~
        ------+---+u.~
        ~.uuxX|xu....~
        ~..uux|uu.ff~~
        ~f..u.|..fff~~
        ~ff...|.ffff~~`,
      ),
      'edit page "3. Through Sallow" map=Sallow',
      'horde G6 9',
      'horde K4 4',
      'pin F5 Clinic',
      'pin H5 "Town hall" "The mayor left a list of ferry passengers. Ansel is not on it."',
      'fog on',
      'set Brannock class=Soldier',
      'set Wren class=Rancher',
      'set Ansel class=Responder',
    ],
    joining: ['link A6 "The Toll Bridge" W7 label="East road"', 'pin A6 "The bridge"'],
  },
  {
    ruleSet: 'survival',
    lines: [
      page(
        '4. The boathouse',
        `[[Noor]] has kept the ferry fuelled, and has shut the other passengers in the net store since one of them turned.

        - [[Ansel]] was bitten the night before the bridge, and has told nobody. His fever comes in the last night, with a note for his player alone, and he collapses an hour after the ferry sails. The **Party** view counts down to it.
        - When the party reaches [[The Boathouse]], open the store's door. **Zombies act** moves them all.
        - Noor checks everyone for bites. She kept the last seat for Ansel, who is her brother.

        The ferry leaves at 06:00 on day 3, with whoever is on the jetty. Click the clock to let the time pass.`,
        'secret',
      ),
      map(
        'The Boathouse',
        'survival',
        `",,,,,,,,,,,,~~~~~
        ,,,......,,",~~~~~
        ,",......,,,,~~~~~
        ,,,...o..,,,,~~~~~
        ,,,,,,,,,,o,.....~
        ===========......~
        ,,,,,%,,,,,,,~~~~~
        ,,",,,,,OO,,,~~~~~
        ,,,,,",,,,,",,~~~~
        ,",,,,,,,,,,,,~~~~`,
      ),
      'room D2:I4',
      'door 4.619,4.5:5.196,4.5',
      'spawn 4 E3 name=Passenger',
      'add Noor side=npc at=P5 gear=Shotgun,Ammo*2',
      // An NPC who shares the party's group fights on its side.
      'set Odile,Brannock,Wren,Ansel,Noor group=Ferry',
      'pin Q6 "The ferry"',
      'set Odile skills=Medical',
      // An infection runs the course of the game that is played where its bearer stands.
      'place Ansel A6',
      'set Ansel infected=on dice=6,6',
      'delay Ansel 35h',
      'set Ansel at=none',
      'fog on',
      'schedule "day 3 06:00" "The ferry sounds its horn, and casts off"',
    ],
    joining: ['link A6 Sallow L2 label=Boathouse', 'pin A6 "Sallow road"'],
  },
];

/** The dice are given, so that every copy opens on the same fight. */
export const PLAY_SO_FAR = [
  'scene "The Toll Bridge"',
  'place Ansel D8',
  'chapter "The toll"',
  'story "Captain Voss names his price. Brannock laughs at him"',
  'bookmark "Before the shooting"',
  'attack "Raider 1" Brannock dice=8,15',
  'walk Brannock G7',
  'attack Brannock "Raider 1" dice=5,14',
  'walk Ansel E8',
  'crouch Ansel',
  'turn',
  'run Odile H6',
  'attack Wren "Raider 2" dice=16,3',
  'attack Wren "Raider 2" dice=9,12',
  'attack "Captain Voss" Brannock dice=4,6',
  'attack "Raider 2" Odile dice=7,5',
  'turn',
  'heal Odile Brannock',
  'run Wren H7 force',
  'undo',
  'attack "Raider 1" Odile dice=19,2',
  'turn',
];
