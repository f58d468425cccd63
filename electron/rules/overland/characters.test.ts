import { expect, test } from 'vitest';
import { newTable } from '../../testing/table.ts';

function town(script = '') {
  return newTable('overland', `map Town overland 5x5\nadd Ana at=C3\n${script}`);
}

test.each([
  ['Survivor', 3, 2, 2, 2, 'Camp'],
  ['Rancher', 3, 2, 1, 3, 'Hunt'],
  ['Responder', 4, 2, 2, 1, 'Map'],
  ['Soldier', 2, 2, 3, 2, 'Fight'],
])('a %s has AP %i, TT %i, BA %i, SS %i and %s', async (name, ap, tt, ba, ss, skill) => {
  const bo = await (await town(`add Bo class=${name}`)).sheet('Bo');
  expect(bo).toMatchObject({ ap, tt, ba, ss, level: 0, skills: ['Rest', 'Move', 'Scavenge', skill] });
});

test('a newcomer is a Survivor with a Machete, a Pistol and 6 Ammo, or what is ruled', async () => {
  const table = await town('rule overland.startingAmmo 2\nadd Bo');
  const ana = await table.sheet('Ana');
  expect([ana.class, ana.inHand, ana.items]).toEqual(['Survivor', 'Machete', { Machete: 1, Pistol: 1, Ammo: 6 }]);
  expect((await table.sheet('Bo')).items.Ammo).toBe(2);
});

test('point-buy places exactly 5 points on 2, 1, 1, 1, and takes its skills from a class', async () => {
  const table = await town();
  await table.refused('add Bo custom=on tt=5', /4 of 5.*one more than a class/);
  await table.refused('add Bo custom=on tt=7', '6 of 5');
  await table.refused('add Bo custom=on maxAp=1 tt=7', 'cannot lower');
  const bo = await table.play('add Bo custom=on class=Soldier maxAp=3 ba=4 ss=2\nsheet Bo');
  expect(bo).toMatchObject({ ap: 3, tt: 1, ba: 4, ss: 2, skills: expect.arrayContaining(['Fight']) });
});

test('each level comes at its number of kills, with a stat point, and every third with a skill', async () => {
  const table = await town();
  for (const [below, kills] of [6, 10, 18, 30, 46, 66, 90, 118, 150].entries()) {
    expect((await table.play(`set Ana kills=${kills - 1}\nsheet Ana`)).level).toBe(below);
    expect(await table.play(`set Ana kills=${kills}\nsheet Ana`)).toMatchObject({
      level: below + 1,
      statPoints: below + 1,
      skillPicks: [0, 0, 1, 1, 1, 2, 2, 2, 3][below],
    });
  }
});

test('a level won in combat is announced', async () => {
  const table = await town('set Ana kills=5\nhorde C3 1');
  expect(await table.text('defend C3 dice=1')).toContain('Ana reaches level 1');
});

test('train spends one point on one stat', async () => {
  const table = await town('set Ana kills=30\ntrain Ana ap\ntrain Ana tt\ntrain Ana ba\ntrain Ana ss\nturn');
  expect(await table.sheet('Ana')).toMatchObject({ ap: 4, tt: 3, ba: 3, ss: 3, statPoints: 0 });
  await table.refused('train Ana tt', 'no stat point');
});

test('skills are learned left to right, from the common rows and the class row', async () => {
  const table = await town('set Ana kills=150');
  await table.refused('learn Ana Medic', 'Improved Rest first');
  await table.refused('learn Ana Hunt', 'not a skill of the Survivor');
  await table.invalid('learn Ana Camp', 'already has');
  await table.invalid('learn Ana Juggling', 'no skill');
  await table.play('learn Ana "Improved Rest"\nlearn Ana medic\nlearn Ana "Improved Camp"');
  expect((await table.sheet('Ana')).skills).toEqual(
    expect.arrayContaining(['Improved Rest', 'Medic', 'Improved Camp']),
  );
  await table.refused('learn Ana "Boy Scout"', 'no skill pick');
});

/** Ana's third scrape, against TT 2. She has TT 2 + SS 2 turns. */
const BITTEN = 'set Ana scrapes=2\nhorde C3 30\ndefend C3 dice=1\nhorde C3 0';

test('more scrapes than TT infect, and a camp does not hold that off', async () => {
  const table = await town('camp Ana\nset Ana scrapes=1\nhorde C3 30\ndefend C3 dice=1');
  expect(await table.sheet('Ana')).toMatchObject({ scrapes: 2, infected: false, infectionTurns: null });
  expect(await table.play('set Ana ss=3\nturn\ndefend C3 dice=1\nsheet Ana')).toMatchObject({
    scrapes: 3,
    infected: true,
    infectionTurns: 5,
  });
  expect((await table.play('turn\ndefend C3 dice=1\nsheet Ana')).infectionTurns).toBe(4);
});

test('the infected turn after TT + SS turns, whatever scrapes are removed', async () => {
  const table = await town(`${BITTEN}\nrest Ana scrape\nturn\nturn\nturn`);
  expect(await table.sheet('Ana')).toMatchObject({ scrapes: 2, status: 'active', infectionTurns: 1 });
  expect(await table.play('turn\nsheet Ana')).toMatchObject({ status: 'undead', side: 'zombie' });
  expect(await table.play('undo\ncure Ana\nturn\nsheet Ana')).toMatchObject({ status: 'active', infected: false });
});

test('waiting counts against the deadline', async () => {
  const table = await town(`${BITTEN}\nwait 23h\nwait 59m`);
  expect((await table.sheet('Ana')).status).toBe('active');
  expect((await table.play('wait 1m\nsheet Ana')).status).toBe('undead');
});

test('the GM is told who can detect it: a strictly higher SS, on the same square', async () => {
  const table = await town(`add Equal at=C3 tt=50\nadd Sharp at=C3 ss=3 tt=50\nadd Far at=C2 ss=3\nadd Dull at=C4
    set Ana scrapes=2\nhorde C3 30`);
  expect(await table.text('defend C3 dice=1,1,1')).toContain('4 turns left. Sharp can tell');
  await table.play('horde C3 0');
  expect(await table.text('move Dull C3 dice=1')).not.toContain('can tell');
  expect(await table.text('move Ana C2 dice=1')).toContain('Far can tell that Ana is infected');
});

test('players learn nothing of an infection until it is revealed', async () => {
  const [sick, cured] = [await town(BITTEN), await town(`${BITTEN}\ncure Ana`)];
  const play = 'add Far at=C2 ss=3\nmove Far C3 dice=1\nturn\nview players';
  const view = await sick.play(play);
  expect(view).toEqual(await cured.play(play));
  expect(JSON.stringify(view.timeline)).not.toMatch(/infect|can tell/i);
  expect(view.party[0].infected).toBe(false);
  expect((await sick.play('reveal Ana\nview players')).party[0].infected).toBe(true);
});

test('a wait that stops for someone unseen to turn leaves no trace', async () => {
  const [plain, secretive] = [await town(), await town('add Xyzzy side=npc at=A1 hidden=true infectionTurns=1')];
  const before = await secretive.play('view players');
  expect(await secretive.play('wait 1d')).toMatchObject({ stopped: true });
  expect(await secretive.play('view players')).toEqual(before);
  expect(await secretive.play('wait\nview players')).toEqual(await plain.play('wait 1d\nview players'));
});

test("a hidden character's camp counts, but players see only their own", async () => {
  const plain = await town();
  const secretive = await town('add Xyzzy side=npc at=C3 hidden=true ap=4\ncamp Xyzzy\ndecamp C3\ncamp Xyzzy');
  expect(await secretive.play('camp Ana\nview players')).toEqual(await plain.play('camp Ana\nview players'));
  expect((await secretive.play('cell C3')).camp).toBe(2);
});

test("the GM's dangers, hidden people and other maps leave no trace", async () => {
  const secretive = await town(`danger A1 high\nadd Xyzzy side=npc at=E5 hidden=true gear=Car kills=6\ntrain Xyzzy tt
    move Xyzzy E4 dice=1\ncamp Xyzzy
    map Plugh overland 3x3\nhorde A1 9\nadd Guard side=npc at=A1\ndefend A1`);
  expect(await secretive.play('view players')).toEqual(await (await town()).play('view players'));
});
