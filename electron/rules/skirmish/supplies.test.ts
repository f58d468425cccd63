import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

const CAMP =
  'map Camp skirmish 6x6\nadd Quin at=A1 gear=Medkit*3\nadd Frank at=B1 health=40 gear=Money*9\nadd Far at=F6 health=10';

test('a Medkit gives 25 Health for 1 AP, up to the maximum, to someone beside', async () => {
  const table = await newTable('skirmish', CAMP);
  await table.refused('heal Quin Far', 'not beside');
  await table.refused('heal Quin Quin', 'not hurt');
  await table.refused('heal Frank Frank', 'no Medkit');
  expect(await table.play('heal Quin Frank 2\nsheet Frank')).toMatchObject({ health: 90 });
  expect(await table.play('heal Quin Frank\nsheet Frank')).toMatchObject({ health: 100 });
  expect(await table.sheet('Quin')).toMatchObject({ ap: 1 });
});

test('a search takes what is hidden, else rolls the table, else finds nothing', async () => {
  const table = await newTable(
    'skirmish',
    `${CAMP}\ntable Bins "Rats | A tin [Food*2]"\nloot A2 hidden=Rifle table=Bins`,
  );
  await table.refused('search Quin C3', 'not beside');
  const outcomes = [];
  for (const rest of ['', 'A2', 'A2 dice=1', 'A2 dice=2']) outcomes.push(await table.outcome(`search Quin ${rest}`));
  expect(outcomes).toEqual(['nothing', 'found', 'nothing', 'found']);
  expect(await table.sheet('Quin')).toMatchObject({ ap: 0, items: { Rifle: 1, Food: 2 } });
  expect(await table.outcome('item Backpack table=Bins\ngive Frank Backpack\nsearch Frank item=Backpack dice=2')).toBe(
    'found',
  );
});

test('a recipe uses its inputs only when it succeeds', async () => {
  const table = await newTable(
    'skirmish',
    `${CAMP}\nrecipe Spear craft Wood*2 Machete target=10\nadd Ana at=D4 gear=Wood*3,"Dirty Water"`,
  );
  expect(await table.outcome('craft Ana Spear dice=11')).toBe('failed');
  expect(await table.outcome('craft Ana Spear dice=10')).toBe('made');
  await table.refused('craft Ana Spear', 'has only 1 Wood, not 2');
  await table.refused('craft Ana "Boiled water"', 'a recipe to cook');
  const { ap, items } = await table.play('cook Ana "Boiled water"\nsheet Ana');
  expect({ ap, items }).toEqual({ ap: 1, items: { Machete: 1, Water: 1 } });
});

test('a trade is free, and moves goods both ways or not at all', async () => {
  const table = await newTable('skirmish', CAMP);
  await table.refused('trade Quin Far Medkit', 'not beside');
  await table.invalid('trade Quin Frank Medkit for=Money*10', 'Frank has only 9 Money');
  await table.play('trade Quin Frank Medkit 2 for=Money*5');
  expect([await table.sheet('Quin'), await table.sheet('Frank')]).toMatchObject([
    { ap: 4, items: { Medkit: 1, Money: 5 } },
    { items: { Medkit: 2, Money: 4 } },
  ]);
});

test('the absent lose the turn and go hungry, once a turn, and still defend', async () => {
  const table = await newTable('skirmish', `${CAMP}\nadd Walker side=zombie at=C1\nabsent Frank`);
  await table.refused('absent Frank', 'already marked absent');
  await table.refused('walk Frank B2', 'no AP left');
  expect(await table.outcome('attack Walker Frank dice=1,9')).toBe('defended');
  expect(await table.play('turn\nabsent Frank\nturn\nsheet Frank')).toMatchObject({ ap: 4, hunger: 2, thirst: 2 });
  await table.refused('eat Frank', 'no Food');
  expect(await table.play('give Frank Food\neat Frank\nsheet Frank')).toMatchObject({ hunger: 0, thirst: 2 });
});
