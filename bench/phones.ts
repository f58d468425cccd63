// Eight phones on this computer's own address: how soon they see a step, and what they cost the GM's click.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cellName } from '#shared/grid/cell.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { TestPhone } from '../electron/testing/phone.ts';
import { play } from './field.ts';
import { percentile, ratio, report, spreadOf } from './report.ts';
import { launchOnMap, pointAtFoe, timeClicks } from './window.ts';

const PHONES = 8;
const CLICKS = 40;

/** P1 would be the name of a cell. */
const nameOf = (index: number): string => (index === 0 ? 'P0' : `Player${index}`);

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const path = join(folder, 'phones.holdout');
  await createCampaign(path, { name: 'Phones', ruleSets: ['skirmish'], seed: 1 });
  const campaign = await Campaign.open(path);
  const party = Array.from(
    { length: PHONES },
    (_, index) => `add ${nameOf(index)} at=${cellName({ x: index, y: 0 })} gear=Pistol,Food*3,Medkit`,
  );
  for (const line of [
    'map Field skirmish 64x64',
    ...party,
    'add Foe side=npc at=D4 maxHealth=100000 health=100000',
    'recruit Zombie 40 at=T20',
    'set P0 ap=1000',
    'fog on',
  ])
    await play(campaign, line);
  await campaign.close();

  const { app, page } = await launchOnMap(join(folder, 'profile'), path);
  const run = async (line: string): Promise<{ url: string }> =>
    JSON.parse(await page.evaluate<string>(`holdout.ask('runLine', ${JSON.stringify({ line })})`)).value.answer.data;
  const clicks = async (): Promise<number> => percentile(await timeClicks(page, (click) => click <= CLICKS), 0.5);
  await page.waitForTimeout(3000);
  await pointAtFoe(page);
  await timeClicks(page, (click) => click <= 10);
  const alone = await clicks();

  await run('phones on host=127.0.0.1 port=0');
  const phones: TestPhone[] = [];
  for (let index = 0; index < PHONES; index++)
    phones.push(await new TestPhone((await run(`seat ${nameOf(index)}`)).url).until(({ options }) => options));
  report(`A click, with ${PHONES} phones to none`, ratio(await clicks(), alone, 'ms', 1.1));

  const times: number[] = [];
  while (times.length < CLICKS) {
    await page.waitForTimeout(300);
    const [before, start] = [phones[0]?.state.board, performance.now()];
    await page.mouse.down();
    await page.mouse.up();
    await Promise.all(phones.map((phone) => phone.until(({ board }) => board !== before)));
    times.push(performance.now() - start);
  }
  report('From a click to the last phone', `${spreadOf(times)}, against 150`);

  const [flooder, staller] = phones;
  staller?.socket.pause();
  for (let id = 0; id < 20_000; id++) flooder?.socket.send(`{"id":"${id}","kind":"point","x":3,"y":3}`);
  report('A click, as one floods and one stalls', ratio(await clicks(), alone, 'ms', 1.1));
  const { seats } = JSON.parse(await page.evaluate<string>(`holdout.ask('phones', {})`)).value.status;
  report('  dropped', `${seats.filter(({ isConnected }: { isConnected: boolean }) => !isConnected).length} of those 2`);
  await app.close();
  for (const { socket } of phones) socket.terminate();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
