// Plays the sample as its pages say, with survivors who stand their ground and shoot.
import { expect, test } from 'vitest';
import { momentOf } from '#shared/model/time.ts';
import { Table } from '../../testing/table.ts';
import { REGISTRY } from '../registry/registry.ts';
import { createSample } from './sample.ts';

class Evenings extends Table {
  get living() {
    return [...this.campaign.state.character.values()].filter(({ life }) => life === 'alive');
  }

  get party() {
    return this.living.filter(({ side }) => side === 'player').map(({ name }) => name);
  }

  get now() {
    return momentOf(this.state().clock[0].seconds);
  }

  async can(line) {
    return (await this.answer(line)).ok;
  }

  take(link) {
    return this.play(`travel ${this.party} ${link} gather`);
  }

  show(names) {
    const who = [...this.campaign.state.character.values()].filter(({ name }) => names.test(name));
    return this.play(`set ${who.map(({ name }) => `"${name}"`)} hidden=off`);
  }

  /** Nearly always won, even by a party that never heals or takes cover. */
  async isFair(leastWon, more = '') {
    const { won } = await this.play(`forecast runs=30 ${more}`);
    expect(won.value).toBeGreaterThanOrEqual(leastWon);
  }

  async fight(names, verb = 'attack') {
    const foes = () =>
      [...this.campaign.state.character.values()].filter(({ name, life }) => names.test(name) && life !== 'dead');
    for (let turn = 0; turn < 15 && foes().length > 0; turn++) {
      for (const who of this.party) for (const { name } of foes()) while (await this.can(`${verb} ${who} "${name}"`));
      await this.can('opposition');
      await this.play('turn');
    }
    expect(foes().map(({ name }) => name)).toEqual([]);
  }

  async tend() {
    await this.play('ceasefire');
    for (const who of this.party) for (const healer of this.party) await this.can(`heal ${healer} ${who}`);
  }

  async meetHorde() {
    await this.can(`defend ${(await this.sheet(this.party[0])).at}`);
  }

  async endTurn() {
    await this.meetHorde();
    await this.play('turn');
    while (await this.can('wait'));
  }

  /** Ends turns until the line can be played. */
  async inTown(line) {
    for (let turn = 0; turn < 4; turn++) {
      await this.meetHorde();
      if (await this.can(line)) return this.meetHorde();
      await this.endTurn();
    }
    await this.play(line);
  }

  async go(...squares) {
    for (const square of squares) await this.inTown(`move ${this.party} ${square}`);
  }
}

test('the three evenings can be played to the ferry, and their fights are fair', async () => {
  const table = new Evenings();
  await createSample(table.path, REGISTRY, 1);
  await table.reopen();

  await table.isFair(0.9, 'hidden');
  await table.fight(/^Raider/);
  await table.play('attitude Tollmen wary\nplace Odile R4\nsearch Odile R3');
  await table.tend();
  await table.take('W7');
  await table.go('C6', 'E6', 'E5');
  await table.take('E5');
  await table.play(`place Wren D13\nturn\nsearch Wren D14\ntick "Ready the ferry"\nnoise D14 3`);
  await table.show(/^Crawler/);
  await table.isFair(0.9);
  await table.fight(/^(Crawler|Runner 1|Customer)/);
  await table.tend();
  await table.take('J13');
  await table.go('E4', 'F4', 'G4', 'H4');
  await table.inTown('claim Odile "St Anne\'s"');
  expect(table.state().map.length).toBe(6);
  expect(table.now).toMatch(/^day 1|^day 2, 02/);
  await table.take('H4');
  await table.play('place Odile L10\nturn\ntake Odile\nplace Odile E3\ntake Odile\nsession end');

  await table.play('session start');
  await table.take('I13');
  await table.play('stow\nbuild walls\njob Brannock builder\njob Brannock none');
  await table.go('H5', 'H6', 'H7');
  await table.take('H7');
  await table.play('attitude Tollmen hostile');
  await table.isFair(0.9);
  await table.play('attitude Tollmen allied\nplace Wren K10\ntrade Dace Wren "Jerry Can" 2\ntick "Ready the ferry"');
  await table.take('C13');
  await table.go('H6', 'H5', 'H4');
  while (table.now < 'day 2, 20:00') await table.endTurn();
  await table.meetHorde();
  expect(table.now).toMatch(/^day 2, 20/);
  await table.take('H4');
  await table.play('place Odile I7\nplace Brannock J8\nplace Wren I6\nplace Ansel J6');
  await table.play('give Odile Wood 2\nplace Odile I11\nbarricade Odile\nbarricade Odile\nplace Odile I7');
  await table.show(/^Parishioner/);
  await table.play('noise M3 6');
  await table.isFair(0.9, 'hidden');
  await table.fight(/^Parishioner/);
  await table.show(/^(Brute|Runner|Screamer)/);
  await table.play('noise M3 6');
  await table.fight(/^(Brute|Runner|Screamer|Crawler)/);
  await table.tend();
  await table.play('wait 5h');
  expect(table.now).toBe('day 3, 01:00');
  await table.play('end wait\nsession end');

  await table.play('session start');
  await table.take('I13');
  await table.go('I4', 'K4', 'K2');
  await table.take('L2');
  expect(table.now < 'day 3, 06:00').toBe(true);
  await table.play(
    'place Odile F7\nplace Brannock G7\nplace Wren H7\nplace Ansel E7\nplace Noor I7\nedit door 5.8,4.25 open\nnoise G7 2',
  );
  await table.isFair(0.7);
  await table.fight(/^(Passenger|Harbourmaster)/, 'strike');
  await table.play('ceasefire');
  const [bearer] = table.party;
  await table.play(`hand ${(await table.sheet('Harbourmaster')).at} ${bearer} "Boom Key"\ntick "Ready the ferry"`);
  expect(await table.text(`sheet ${bearer}`)).toContain('Boom Key');
  while (table.now < 'day 3, 06:00') await table.play('wait 6h');
  expect(table.now).toBe('day 3, 06:00');
  await table.play('session end');
  expect(await table.text('recap 2 players')).toContain("St Anne's");
  await table.campaign.close();
}, 120_000);
