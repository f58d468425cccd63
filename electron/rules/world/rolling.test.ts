import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

test('notation is read as GMs type it', async () => {
  const table = await newTable('skirmish');
  const cases = [
    ['1D20', '17', 17],
    ['d%', '100', 100],
    ['2d6 + 1d4 - 1', '3,4,2', 8],
    ['-d4+10', '3', 7],
    ['2 D 6', '3,4', 7],
    ['2d20kh', '3,17', 17],
    ['2d20kl1', '3,17', 3],
    ['4d6dl1', '2,5,2,6', 13],
    ['4d6dh2', '2,5,3,6', 5],
    ['3d6!', '6,2,6,6,1,3', 24],
    ['2d6!kh2', '6,1,4', 10],
  ];
  for (const [notation, faces, total] of cases)
    expect(await table.play(`roll ${notation} dice=${faces}`), notation).toEqual({ total });
});

test('anything else is refused by name', async () => {
  const table = await newTable('skirmish');
  const cases = [
    ['2d6*2', '"*2"'],
    ['4dF', '"4df" is neither'],
    ['4d6r1', '"r1"'],
    ['4d6k3', '"k3"'],
    ['4d6d1', '"d1"'],
    ['3d6!!', '"!" in'],
    ['5d10>7', '">7"'],
    ['2d6 1', 'no + or - between'],
    ['d6 d8', '"d8"'],
    ['1.5d6', '"1.5d6"'],
    ['(2d6)', '"(2d6)"'],
    ['2d6+', 'nothing after it'],
    ['0d6', 'rolls no dice'],
    ['d0', 'no sides'],
    ['d1!', 'explode for ever'],
    ['2d20kh3', 'cannot keep 3 of 2'],
    ['600d6+401d4', 'more than the 1,000 dice'],
  ];
  for (const [notation, cause] of cases) await table.invalid(`roll ${notation}`, cause);
});

test('typed faces must be just enough, and real', async () => {
  const table = await newTable('skirmish');
  await table.invalid('roll d20+d4 dice=5', 'Another die is needed: the d4');
  await table.invalid('roll d20 dice=5,6', 'Too many dice');
  await table.invalid('roll d20 dice=21 force', '21 is not a face of the d20');
  await table.invalid('roll d20 dice=0', '0 is not a face');
  const { total } = await table.play('roll d100+d4 dice=100,*');
  expect([101, 102, 103, 104]).toContain(total);
});

test("the app's d6 shows every face about as often", async () => {
  const table = await newTable('skirmish', 'roll 1000d6');
  const [{ events }] = await table.campaign.entries([1]);
  const counts = Map.groupBy(events[0].rolls[0].faces, Number);
  expect([...counts.keys()].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  for (const faces of counts.values()) expect(Math.abs(faces.length - 167)).toBeLessThan(45);
});
