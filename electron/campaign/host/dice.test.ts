import { expect, test } from 'vitest';
import { Chance, nextCommand } from '../../testing/random-commands.ts';
import { EVERY_RULE_SET, STAGE } from '../../testing/stage.ts';
import { newTable } from '../../testing/table.ts';
import { runCommand } from './dispatch.ts';

const DUEL = 'map Street skirmish 10x5\nadd Quin at=A1\nadd Bandit side=npc at=E1 gear=Pistol';

/** The verbs whose rules ask for dice. The test fails unless each of them has rolled. */
const ROLLING =
  `ambush attack check cook craft defend detain draw escape extinguish fall fight hazard hunt move opposition
  roll scavenge search strike treat zombies`.split(/\s+/);
const SEARCHABLE = ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'].map((cell) => `loot ${cell} table=Wreckage`).join('\n');

async function lastEntry({ campaign }) {
  return (await campaign.entries([campaign.position.head]))[0];
}

const rollsOf = ({ events }) => events.flatMap(({ rolls = [] }) => rolls);
const untyped = (events) => JSON.stringify(events, (key, value) => (key === 'typed' ? undefined : value));

test('for every command that rolls, typing the faces that the app rolled gives the same game', async () => {
  const rolled = new Map(ROLLING.map((verb) => [verb, -7]));
  for (const seed of [1, 2, 3, 4]) {
    const seat = () => newTable(EVERY_RULE_SET, `${STAGE}\nscene skirmish\n${SEARCHABLE}`, { seed });
    const [app, typist] = [await seat(), await seat()];
    const chance = new Chance(seed);
    for (let step = 0; step < 50; step++) {
      await app.campaign.showMap(chance.pick([...app.campaign.state.map.keys()]) ?? '');
      const command = { map: app.campaign.scene, ...nextCommand(app.campaign, chance, rolled) };
      if (!(await runCommand(app.campaign, command)).ok) continue;
      const entry = await lastEntry(app);
      const waiting = rollsOf(entry).flatMap(({ faces, label, by }) => faces.map((face) => ({ face, label, by })));
      // As the window does it: send, be asked for a die, and send again with one more face.
      const faces = [];
      let answer = await runCommand(typist.campaign, { ...command, dice: { faces, rollRest: false } });
      while (answer.die) {
        const next = waiting.findIndex(({ label, by }) => label === answer.die.label && by === answer.die.by);
        faces.push(waiting.splice(next, 1)[0].face);
        answer = await runCommand(typist.campaign, { ...command, dice: { faces, rollRest: false } });
      }
      expect([answer.error, waiting], entry.line).toEqual([undefined, []]);
      expect(untyped((await lastEntry(typist)).events), entry.line).toBe(untyped(entry.events));
      expect({ ...typist.state(), stream: [] }, entry.line).toEqual({ ...app.state(), stream: [] });
      // Verbs that have not rolled yet are tried first, and those that never will drop behind.
      const isOwed = ROLLING.includes(command.verb) && faces.length === 0 && !rolled.has(`${command.verb}!`);
      rolled.set(command.verb, (rolled.get(command.verb) ?? 0) + (isOwed ? 0 : 9));
      if (faces.length > 0) rolled.set(`${command.verb}!`, 1);
    }
  }
  expect(ROLLING.filter((verb) => !rolled.has(`${verb}!`))).toEqual([]);
});

test("when players roll, only their own open dice are asked for, and the entry's line plays the same again", async () => {
  const table = await newTable('skirmish', DUEL);
  await table.invalid('attack Quin Bandit dice=players:', "Quin's attack d20");
  await table.play('attack Quin Bandit dice=players:3');
  const entry = await lastEntry(table);
  expect(rollsOf(entry).map(({ by, typed }) => [by, typed])).toEqual([
    ['Quin', [0]],
    ['Bandit', undefined],
  ]);
  const after = table.state();
  await table.play(`undo\n${entry.line}`);
  expect(table.state()).toEqual(after);
  await table.invalid('attack Bandit Quin dice=players:', "Quin's defend d20");
  await table.play('roll 2d6 secret dice=players:');
  expect(rollsOf(await lastEntry(table))[0].typed).toBeUndefined();
});

test('a reroll takes the step back, plays it with fresh dice, and leaves both tries in the timeline', async () => {
  const table = await newTable('skirmish', `${DUEL}\nset Bandit health=30\nattack Quin Bandit dice=1,20`);
  expect(await table.sheet('Bandit')).toMatchObject({ status: 'dead', items: {} });
  expect(await table.outcome('reroll dice=20,20')).toBe('miss');
  expect(await table.sheet('Bandit')).toMatchObject({ status: 'active', health: 30, items: { Pistol: 1 } });
  expect(await table.outcome('reroll dice=1,1')).toBe('defended');
  expect([(await table.sheet('Quin')).ap, table.state().site]).toEqual([3, []]);
  const told = (await table.play('view players')).timeline.slice(-3).map(({ events }) => events[0].words.at(-1));
  expect(told).toEqual([' with the Pistol and hits for 30', 'The GM calls a reroll', 'The GM calls a reroll']);
  await table.play('undo 2');
  expect((await table.sheet('Bandit')).status).toBe('dead');
});

test('a reroll by the app differs, a secret one stays secret, and a step with no dice has none', async () => {
  const table = await newTable('skirmish', DUEL);
  await table.invalid('reroll', 'rolled no dice');
  const view = await table.play('view players');
  const first = await table.play('roll 500d100 secret');
  expect(await table.play('reroll')).not.toEqual(first);
  expect(await table.play('view players')).toEqual(view);
});
