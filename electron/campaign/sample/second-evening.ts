// A haven, a bargain for the ferry's diesel, and a night's siege.
import { each, page, type Scene } from './script.ts';

const CHURCH = [
  'generate church rules=skirmish size=26x17 seed=4 name="St Anne\'s"',
  'dark night',
  'fog on',
  'add "Mrs Okafor" side=npc at=I4 gear="Baseball Bat","Candle Lantern" group=Parish',
  'add Tuck side=npc at=Q4 maxHealth=50 group=Parish',
  ...each('face', '"Mrs Okafor" feminine, Tuck masculine'),
  'attitude Parish allied',
  'loot L10 lying=Wood*10,Scrap*2',
  'loot E3 lying=Food*6,Water*8,Medkit*4',
  'pin M3 "Bell rope"',
  'spawn 10 M16 name=Parishioner hidden',
  ...each('recruit', 'Brute at=V16, Runner 2 at=Y16, Screamer at=A15'),
  'set "Brute 1","Runner 2","Runner 3","Screamer 1" hidden=on',
  'link I13 Sallow H4 label="St Anne\'s"',
  'pin I13 "Church Lane"',
  'track "The dead gather" 6 every=6h secret',
  page(
    "5. St Anne's",
    `> The door opens as far as its chain. "Wipe your feet," says a voice, "and show me your hands."

    [[Mrs Okafor]], the verger, has buried forty people and kept the brass polished. She shares her stores, and asks for
    two places on the ferry. [[Tuck]], who is eleven, has a mother who went out for bread. She told him that if he was
    ever lost, he should ring the bell. Mrs Okafor has hidden the rope.

    ## The night of day 2

    When [[The dead gather]] fills, Tuck finds the rope.

    > One stroke, so loud that dust comes off the rafters. Then another. All over Sallow, things that were standing
    still turn round.

    - [ ] Give them three turns. They can **Take** the Wood by the door, **Barricade** doors and windows, and **Push** pews.
    - [ ] Shift-drag round the **Parishioners**, right-click one, and show them.
    - [ ] Right-click the bell rope, and **Make a noise here**. Now play the opposition's turn, each turn.
    - [ ] When half are down, show the **Brute** and both **Runners**. Leave them out if anyone is under 40 Health.
    - [ ] Last comes the **Screamer**, with a shopping bag. Tuck runs to unbar the door. Who stops him?

    Afterwards press **Ceasefire**, let them tend their wounds, and click the clock to wait until 01:00. End the session
    on this:

    > It is cold enough to see your breath, and Ansel is sweating.

    If he takes the Trial Dose, choose **More** in his actions, and delay the infection by 12h.`,
    "St Anne's",
  ),
];

const GARAGE = [
  'generate garage rules=skirmish size=24x16 seed=4 name=Garage',
  'fog on',
  'add Dace side=npc at=K9 gear=Revolver,"Jerry Can"*2 attack=4 group=Tollmen',
  'add Sprocket side=npc at=G9 gear="Pipe Wrench" maxHealth=60 group=Tollmen',
  'add Lomax side=npc at=T9 gear=Crossbow maxHealth=60 attack=4 group=Tollmen',
  ...each('face', 'Dace feminine, Lomax masculine'),
  'link C13 Sallow H7 label=Garage',
  'pin C13 "Depot Road"',
  page(
    '6. The garage',
    `> A woman in a conductor's jacket sits on two cans of diesel, with a lighter in her hand. "You'll be the ones from
    the bridge," she says. "Is he alive?"

    [[Dace]] wants three places on the ferry: for herself, [[Sprocket]] and [[Lomax]]. With Noor, the party and the two
    from the church, that makes ten. Let the players do that sum for themselves.

    - [ ] **They promise.** She trades them both Jerry Cans, and writes out a ticket. Set the [[Tollmen]] to **allied**
    on **Home**. Her three will be at the boathouse.
    - [ ] **They haggle.** Roll 1d6, and add 2 if her father lives. On 5 or more she settles for two places, and does
    not look at Lomax.
    - [ ] **They fight.** Set the Tollmen to **hostile**, and press **How deadly is this?** first. She never uses the
    lighter. It has been empty for a week.

    Add one to [[Ready the ferry]] for the diesel. She throws in a warning:

    > "Your friend keeps his sleeve buttoned, for such a warm day."`,
    'Garage',
  ),
];

export const SECOND_EVENING: Scene[] = [{ needs: ['skirmish', 'overland'], lines: [...CHURCH, ...GARAGE] }];
