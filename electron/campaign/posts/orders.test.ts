// Every reply here is made up for these tests, and model-labelled. None is a real player's.
import { describe, expect, test } from 'vitest';
import { consoleWord } from '#shared/commands/command.ts';
import { newTable } from '../../testing/table.ts';
import { planOf } from './orders.ts';

const STREET = `map Street skirmish 24x8
  paint crate B3
  add Quin at=A2 gear=Pistol,Rifle,Medkit*2,Food*3,Water,Grenade health=60
  add "Old Frank" at=A1 health=50 player=Lee
  add Bandit side=npc at=H2
  add Lookout side=npc at=H5 health=30
  add "NPC 1" side=npc at=K1
  add "NPC 2" side=npc at=K4
  add Lurker side=zombie at=E7 hidden=on`;
const SHOT = 'attack Quin Bandit';

const read = (table, text, who = 'Quin') => table.play(`orders ${who} ${consoleWord(text)}`.replaceAll('\n', '\r'));

const CLEAR = [
  ['I walk to c2, then shoot the bandit twice.', 'walk Quin C2', SHOT, SHOT],
  ['I run to F2 and shoot the bandit twice, rolled 7 and 15', 'run Quin F2', `${SHOT} dice=7,15`, SHOT],
  ['[b]Attack Lookout[/b] - rolled 7, his defense 15', 'attack Quin Lookout dice=7,15'],
  ['ATTACK BANDIT X2', SHOT, SHOT],
  ['attack bandit 3x', SHOT, SHOT, SHOT],
  ['Quin fires at the Bandit three times.', SHOT, SHOT, SHOT],
  ["I'll take two shots at the bandit", SHOT, SHOT],
  ['I take a shot at the bandit.', SHOT],
  ['Shooting the bandit. Attack roll: 4. Defense roll: 18.', `${SHOT} dice=4,18`],
  ['shoot bandit (7 vs 15)', `${SHOT} dice=7,15`],
  ['Shoot the bandit: his defence 15, my attack 7', `${SHOT} dice=7,15`],
  ['I shoot the bandit, 1d20 = 9, and he defends 1d20 = 3', `${SHOT} dice=9,3`],
  ['Shoot bandit, rolled a 7 to hit', `${SHOT} dice=7,*`],
  ['Shoot the bandit twice. Rolls: 7, 15, 19, 2', `${SHOT} dice=7,15`, `${SHOT} dice=19,2`],
  ['shoot bandit (14, 3) and lookout (18, 5)', `${SHOT} dice=14,3`, 'attack Quin Lookout dice=18,5'],
  ['Shoot the bandit, then walk to B2. Rolled 7 and 15.', `${SHOT} dice=7,15`, 'walk Quin B2'],
  ['Attack Bandit (1 AP): 5 / 12, 30 damage', `${SHOT} dice=5,12`],
  ['1. Walk to B2\n2. Crouch\n3. Fire at NPC 1', 'walk Quin B2', 'crouch Quin', 'attack Quin "NPC 1"'],
  ['[list][*]move to C2[*]shoot npc2[/list]', 'walk Quin C2', 'attack Quin "NPC 2"'],
  ['- **Sprint** to `E2`\n- *shoot* NPC #1', 'run Quin E2', 'attack Quin "NPC 1"'],
  ['[quote="GM"]The Bandit attacks Quin. [quote]run to F2[/quote][/quote]I shoot the lookout', 'attack Quin Lookout'],
  ['> I shoot the lookout\nGood luck! I shoot the bandit.', SHOT],
  ['~~shoot the lookout~~ shoot the bandit', SHOT],
  ['[s]Run to F2[/s] Edit: walk to B2', 'walk Quin B2'],
  ['"Shoot the lookout, Frank!" I shoot the bandit.', SHOT],
  ['I attack "NPC 1"', 'attack Quin "NPC 1"'],
  ['Walk to B2\n-- \nRun fast, shoot first', 'walk Quin B2'],
  ['((sorry I am late, is the map right?)) I drink some water', 'drink Quin'],
  ['I go to E2', 'run Quin E2'],
  ['Move from A2 to C2', 'walk Quin C2'],
  ['move A2 -> C1', 'walk Quin C1'],
  ['Walk to C2, then E2', 'walk Quin C2', 'walk Quin E2'],
  ['I walk two squares east', 'walk Quin C2'],
  ['I shoot the bandit, and then shoot him again', SHOT, SHOT],
  ['I shoot the bandit. And again.', SHOT, SHOT],
  ['Shoot the bandit and the lookout', SHOT, 'attack Quin Lookout'],
  ['I shoot the bandit with my rifle', `${SHOT} with=Rifle`],
  ['With my pistol I shoot the bandit', SHOT],
  ['I throw a grenade at the lookout!', 'attack Quin Lookout with=Grenade'],
  ['shoot the guy at H2', SHOT],
  ['Walk to C2 and shoot the bandit with the rest of my AP', 'walk Quin C2', SHOT, SHOT, SHOT],
  ['I use a medkit', 'heal Quin Quin'],
  ['heal myself', 'heal Quin Quin'],
  ['I use my Medkit on Frank', 'heal Quin "Old Frank"'],
  ['Give Lee 2 food', 'trade Quin "Old Frank" Food 2'],
  ['I hand Frank the rifle and a medkit', 'trade Quin "Old Frank" Rifle', 'trade Quin "Old Frank" Medkit'],
  ['I eat, then drink.', 'eat Quin', 'drink Quin'],
  ['I take cover behind the crate', 'crouch Quin'],
  ['Search B3', 'search Quin B3'],
  ['I switch to my rifle & fire at the bandit', 'equip Quin Rifle', SHOT],
  ['drop the grenade', 'drop Quin Grenade'],
  ['I hold position. Thanks!'],
  ['I grimly shoot the bandti', SHOT],
  ['Quin ran to D2 and shot the bandit', 'run Quin D2', SHOT],
];

/** The reply, what its one question must say, and what is read all the same. */
const UNCLEAR = [
  ['shoot him', 'Who is meant?'],
  ['I shoot the NPC', 'could be NPC 1 or NPC 2'],
  ['I shoot the sniper', 'Who is meant?'],

  ['I shoot the lurker', 'Who is meant?'],
  ['shoot the nearest enemy', 'Who is meant?'],
  ['Maybe I shoot the bandit', 'only story'],
  ['If the bandit moves, then I shoot him', 'a condition'],
  ["I don't shoot the bandit", 'Nothing in this reads'],
  ['Can I reach F2?', 'a question'],
  ['Frank shoots the bandit', 'someone else'],
  ['I tell Frank to run to D1', 'Nothing in this reads'],
  ['I run for it', 'which cell'],
  ['Walk to F2', 'a walk is up to 2'],
  ['walk to Z99', 'Z99'],
  ['run to F2. run to F6. attack bandit', 'no AP left', 'run Quin F2', 'run Quin F6'],
  ['Shoot the bandit, then run to D2', 'engaged', SHOT],
  ['Shoot the lookout twice: 1, 20, 5, 5', 'Lookout is dead', 'attack Quin Lookout dice=1,20'],
  ['Shoot the bandit, rolled 27 and 3', '27 is not a face'],
  ['Shoot the bandit, rolled 7, 15 and 9', 'No die is left for 9', `${SHOT} dice=7,15`],
  ['I walk to C2 and barricade the door', 'Nothing in this reads', 'walk Quin C2'],
  ['I shoot the bandit with my crossbow', 'which weapon'],
  ['I shoot the bandit with the shotgun', 'Shotgun'],
  ['I punch the bandit', 'out of reach'],
  ['I take the stairs', 'Nothing in this reads'],
  ['Quin curses, spits, and thinks of home.', 'Nothing in this reads'],
  ['I shoot the bandit. I shoot the sniper.', 'Who is meant?', SHOT],
];

describe('the reader', () => {
  test('reads ordinary wording, and asks nothing', async () => {
    const table = await newTable('skirmish', STREET);
    for (const [reply, ...plan] of CLEAR) expect.soft(await read(table, reply), reply).toEqual({ plan, questions: [] });
  });

  test('asks about what it cannot read, what could mean two things, and what breaks a rule', async () => {
    const table = await newTable('skirmish', STREET);
    for (const [reply, question, ...plan] of UNCLEAR)
      expect.soft(await read(table, reply), reply).toEqual({ plan, questions: [expect.stringContaining(question)] });
  });

  test('offers its plain reading of an order that it doubts, with the dice', async () => {
    const { campaign } = await newTable('skirmish', STREET);
    const quin = [...campaign.state.character.values()].find(({ name }) => name === 'Quin');
    const [{ line, remark, options }] = planOf(campaign.snapshot(), quin, 'I shoot the bandit from D2, rolled 7, 15');
    expect([line, remark]).toEqual([null, expect.stringContaining('"D2"')]);
    expect(options.map(({ lines }) => lines)).toEqual([[`${SHOT} dice=7,15`], []]);
  });

  test('does not pick everything up for "take a breath"', async () => {
    const table = await newTable('skirmish', `${STREET}\ndrop Quin Rifle`);
    expect((await read(table, 'I take a step back')).plan).toEqual([]);
    expect((await read(table, 'I grab everything')).plan).toEqual(['take Quin']);
  });

  test('names the missing makings of a recipe', async () => {
    const { questions } = await read(await newTable('skirmish', STREET), 'I make a molotov');
    expect(questions).toEqual([expect.stringContaining('Bottle')]);
  });

  test.each(['"a" ', 'a,', '[quote]', '((shoot npc1))', 'shoot the NPC 20x. ', 'shoot npc1 oddly 20x. '])(
    'the longest reply made of %s is read or refused for its length, and changes nothing',
    async (unit) => {
      const table = await newTable('skirmish', STREET);
      const before = table.state();
      const answer = await table.answer(`orders Quin ${consoleWord(unit.repeat(19_000 / unit.length))}`);
      if (answer.ok) expect(answer.data.plan).toEqual(expect.any(Array));
      else expect(answer.error).toMatch(/at most|more than|too many/);
      expect(table.state()).toEqual(before);
    },
  );

  test('takes the only foe for "him", and never looks at the real dice', async () => {
    const table = await newTable(
      'skirmish',
      'map Yard skirmish 6x6\nadd Quin at=A1 attack=13\nadd Bandit side=npc at=D1 health=1 defense=4',
    );
    expect(await read(table, 'shoot him twice')).toEqual({ plan: [SHOT, SHOT], questions: [] });
  });

  test.each([
    ['overland', 'I move to B1, scavenge, and make camp', ['move Ana B1', 'scavenge Ana', 'camp Ana']],
    ['overland', 'Ana sleeps', ['rest Ana']],
    [
      'survival',
      'I run to C2 and swing my axe at the zombie (5, 6)',
      ['step Ana C2', 'strike Ana "Zombie 1" dice=5,6'],
    ],
  ])('knows the verbs of %s: %s', async (rules, reply, plan) => {
    const foe = rules === 'survival' ? 'spawn 1 D2' : 'paint small B1\nset Ana ap=6';
    const table = await newTable(`skirmish,${rules}`, `map Here ${rules} 6x6\nadd Ana at=A1 gear=Axe\n${foe}`);
    expect(await read(table, reply, 'Ana')).toEqual({ plan, questions: [] });
  });
});
