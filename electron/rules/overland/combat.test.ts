import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

/** Ana is a Survivor: TT 2, BA 2 for +1 on a weapon, SS 2 for −1 on a check. */
function town(script = '') {
  return newTable('overland', `map Town overland 5x5\nadd Ana at=C3\n${script}`);
}

const NO_NOISE = '1,1,1,1,1,1,1,1';

test.each([
  // The die's 4, the class's own modifier, and 1 for half BA.
  { weapon: 'Machete', dice: '4', kills: 5 },
  { weapon: 'Sledgehammer', dice: '4', kills: 7 },
  { weapon: 'Axe', dice: '4,4', kills: 9 },
  { weapon: 'Pistol', dice: `4,${NO_NOISE}`, kills: 4, ammo: 1 },
  { weapon: 'Shotgun', dice: `4,${NO_NOISE}`, kills: 4, ammo: 1 },
  { weapon: 'Rifle', dice: `4,${NO_NOISE}`, kills: 5, ammo: 1 },
  { weapon: 'Machine Gun', dice: `4,${NO_NOISE}`, kills: 5, ammo: 1 },
  { weapon: 'Grenade', dice: `10,6,${NO_NOISE}`, kills: 11, drawn: 6, usedUp: true },
  { weapon: 'Molotov', dice: `10,6,${NO_NOISE}`, kills: 11, drawn: 6, usedUp: true },
  { weapon: 'Grenade Launcher', dice: `10,6,${NO_NOISE}`, kills: 11, drawn: 6, ammo: 1 },
  { weapon: 'none', dice: '4', kills: 3 },
  { weapon: 'Crowbar', dice: '4', kills: 4 },
  { weapon: 'Chair', dice: '4', kills: 3 },
  { weapon: 'Brick', dice: '4', kills: 5, usedUp: true },
])('$weapon kills $kills', async ({ weapon, dice, kills, ammo = 0, drawn = 0, usedUp = false }) => {
  const gear = weapon === 'none' ? '' : `${weapon},`;
  const table = await town(`add Bo at=B2 tt=50 gear="${gear}Ammo*3"\nhorde B2 30`);
  await table.invalid(`defend B2 dice=${drawn ? 11 : 7}`, drawn ? 'd10' : 'd6');
  expect(await table.play(`defend B2 dice=${dice}`)).toMatchObject({ outcome: 'held', horde: 30 - kills + drawn });
  const bo = await table.sheet('Bo');
  expect([bo.kills, bo.ap]).toEqual([kills, 3]);
  expect(bo.items).toEqual({ ...(gear && !usedUp ? { [weapon]: 1 } : {}), Ammo: 3 - ammo });
});

test('a horde holds up its square and the turn until its round, and attacks again next turn', async () => {
  const table = await town('add Bo at=A1\ngive Ana Food\nhorde C3 4');
  for (const line of ['move Ana C2', 'camp Ana', 'rest Ana', 'eat Ana']) await table.refused(line, 'under attack');
  await table.refused('turn', 'C3');
  await table.play('move Bo A2 dice=1');
  // 4 − 2 does not outnumber TT 2.
  expect(await table.play('defend C3 dice=1')).toMatchObject({ outcome: 'held', horde: 2 });
  await table.refused('defend C3', 'has had its round');
  await table.play('turn');
  await table.refused('move Ana C2', 'under attack');
  expect(await table.outcome('set Ana ba=0\ndefend C3 Ana=none dice=1')).toBe('held');
  expect(await table.play('move Ana C2 dice=1\nturn\ncell C3')).toMatchObject({ horde: 2 });
  await table.invalid('defend C3', 'Nobody');
  await table.invalid('defend C2', 'no horde');
});

test('a horde attacks again when someone else meets it', async () => {
  const table = await town('add Bo at=C2\nhorde C3 4\ndefend C3 dice=1\nmove Bo C3 dice=1');
  await table.refused('turn', 'C3');
});

test('a roll never kills fewer than 0, nor more than there are', async () => {
  const table = await town('set Ana ba=1\nhorde C3 2');
  expect(await table.play('defend C3 Ana=none dice=1')).toMatchObject({ horde: 2 });
  expect(await table.outcome('turn\ndefend C3 dice=6')).toBe('cleared');
  expect((await table.sheet('Ana')).kills).toBe(2);
});

test('zombies that a blast draws come after its kills', async () => {
  const table = await town('give Ana Grenade\nhorde C3 3');
  expect(await table.play(`defend C3 Ana=Grenade dice=10,2,${NO_NOISE}`)).toMatchObject({ outcome: 'held', horde: 2 });
  expect((await table.sheet('Ana')).kills).toBe(3);
});

test('defenders roll in roster order, and only while zombies remain', async () => {
  const table = await town('add Bo at=C3\nadd Cy at=C3\nhorde C3 5');
  expect(await table.outcome('defend C3 Cy=Pistol dice=2,6')).toBe('cleared');
  expect([await table.sheet('Ana'), await table.sheet('Bo'), await table.sheet('Cy')]).toMatchObject([
    { kills: 3 },
    { kills: 2 },
    { kills: 0, items: { Ammo: 6 } },
  ]);
});

test('a chosen weapon must be carried, by a defender', async () => {
  const table = await town('add Bo at=A1\nhorde C3 5');
  await table.refused('defend C3 Ana=Axe', 'Axe');
  await table.invalid('defend C3 Bo=Pistol', 'not defending');
});

test('BA counts in full when ruled to', async () => {
  const table = await town('set Ana ba=3 tt=50\nhorde C3 20');
  expect((await table.play('defend C3 dice=4')).horde).toBe(15);
  expect((await table.play('undo\nrule overland.damageBonus full\ndefend C3 dice=4')).horde).toBe(13);
});

test('a gun without the Ammo for a roll is bare hands, and silent', async () => {
  const table = await town('rule overland.ammo 4\nset Ana tt=50\nhorde C3 20');
  // 4 − 1 + 1, then 4 − 2 + 1.
  expect((await table.play(`defend C3 Ana=Pistol dice=4,${NO_NOISE}`)).horde).toBe(16);
  expect((await table.play('turn\ndefend C3 Ana=Pistol dice=4')).horde).toBe(13);
  expect((await table.sheet('Ana')).items.Ammo).toBe(2);
});

test('whoever is outnumbered kills their whole BA more, and takes a scrape', async () => {
  const table = await town('horde C3 5');
  // 5 − 2 outnumbers TT 2.
  expect(await table.play('defend C3 dice=1')).toMatchObject({ outcome: 'scraped', horde: 1 });
  expect(await table.sheet('Ana')).toMatchObject({ scrapes: 1, kills: 4 });
  expect(await table.play('undo\nset Ana ba=4\nhorde C3 6\ndefend C3 dice=1')).toMatchObject({
    outcome: 'scraped',
    horde: 0,
  });
  expect((await table.sheet('Ana')).kills).toBe(6);
});

test('scrapes go by bare hands, melee, the rest; then rising SS; then roster order', async () => {
  const table = await town(`give Ana Brick\nset Ana ss=0\nadd Bo at=C3 ss=3\nadd Cy at=C3\nadd Di at=C3
    add Ed at=C3 ss=9 gear=Pistol`);
  const order = ['Ed', 'Cy', 'Di', 'Bo', 'Ana'];
  for (let scraped = 1; scraped <= order.length; scraped += 1) {
    // The weapons kill 2 + 2 + 2 + 2 + 0. Each scrape kills 2 more, until 2 are left.
    await table.play(`horde C3 ${8 + 2 * scraped + 2}\ndefend C3 Ana=Brick dice=1,1,1,1,1`);
    for (const [index, name] of order.entries())
      expect((await table.sheet(name)).scrapes, `${name}, of ${scraped}`).toBe(index < scraped ? 1 : 0);
    await table.play('undo');
  }
});

test('noise checks the squares around in reading order, on the best SS, skipping water', async () => {
  const table = await town('add Bo at=C3 ss=4\npaint large B2\npaint water C2\npaint small D2\npaint suburb B4');
  // At −2: B2 7 (15 come), D2 8, B3 10, D3 10, B4 9 (3 come), C4 1, D4 1.
  await table.play('horde B4 2\nhorde C3 1\ndefend C3 Ana=Pistol dice=6,7,15,8,10,10,9,3,1,1');
  const hordes = [];
  for (const cell of ['B2', 'C2', 'D2', 'B3', 'C3', 'B4']) hordes.push((await table.play(`cell ${cell}`)).horde);
  expect(hordes).toEqual([15, 0, 0, 0, 0, 5]);
  expect((await table.play('turn\ncell B2')).horde).toBe(15);
});

test('noise in a corner checks three squares, and can bring a horde on a friend', async () => {
  const table = await town('set Ana at=A1\nadd Bo at=B1\nhorde A1 1\ndefend A1 Ana=Pistol dice=6,10,4,1,1');
  await table.refused('move Bo C1', 'under attack');
});

test('a camp counts in combat', async () => {
  const table = await town('camp Ana\nhorde C3 5');
  expect(await table.play('defend C3 dice=1')).toMatchObject({ outcome: 'held', horde: 3 });
  expect(await table.outcome('horde C3 6\ndefend C3 dice=1')).toBe('scraped');
});

test('Fight is weapon and scrape, alone, on any square beside, with no noise', async () => {
  const table = await town('add Bo class=Soldier at=C3\nhorde D4 9\nhorde E5 1');
  await table.refused('fight Ana D4', 'does not have');
  await table.refused('fight Bo E5', 'beside');
  await table.invalid('fight Bo C4', 'no horde');
  // Pistol 3 − 1 + 1 leaves 6, and the scrape kills BA 3.
  expect(await table.play('fight Bo D4 with=Pistol dice=3')).toMatchObject({ outcome: 'scraped', horde: 3 });
  expect(await table.sheet('Bo')).toMatchObject({ at: 'C3', ap: 1, scrapes: 1, kills: 6, items: { Ammo: 5 } });
  expect((await table.sheet('Ana')).scrapes).toBe(0);
});

test('a camp helps in a Fight only when ruled to', async () => {
  const table = await town('set Ana skills=Fight\ncamp Ana\nhorde D3 5');
  expect(await table.outcome('fight Ana D3 dice=1')).toBe('scraped');
  expect(await table.outcome('undo\nrule overland.campInFights on\nfight Ana D3 dice=1')).toBe('held');
});

test('Improved Fight adds d6 for 2 AP; Sniper, for 3, also spares the scrape', async () => {
  const table = await town('set Ana skills="Improved Fight,Sniper"\nhorde D3 20');
  // 2 + 1 + 5, and BA 2 with the scrape.
  expect(await table.play('fight Ana D3 skill="Improved Fight" dice=2,5')).toMatchObject({ horde: 10 });
  expect(await table.sheet('Ana')).toMatchObject({ ap: 1, scrapes: 1 });
  expect(await table.play('undo\nfight Ana D3 skill=Sniper dice=2,5')).toMatchObject({ outcome: 'held', horde: 12 });
  expect(await table.sheet('Ana')).toMatchObject({ ap: 0, scrapes: 0 });
});

test('Wilderness Fighter lasts through the next turn, on open ground or in forest', async () => {
  const table = await town('set Ana skills="Wilderness Fighter" tt=50\npaint forest D3\npaint road C2');
  expect((await table.play('hunt Ana skill="Wilderness Fighter"\nsheet Ana')).ap).toBe(0);
  expect((await table.play('turn\nmove Ana C2 dice=10,6')).horde).toBe(6);
  expect((await table.play('defend C2 dice=1')).horde).toBe(4);
  expect((await table.play('undo 2\nmove Ana D3 dice=10,6,1,2')).horde).toBe(3);
  // 1 + 1 + 6.
  expect((await table.play('horde D3 20\ndefend D3 dice=1,6')).horde).toBe(12);
  expect((await table.play('turn\ndefend D3 dice=1')).horde).toBe(10);
});
