import { existsSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { chromium, expect } from '@playwright/test';
import { GRIDS } from '#shared/grid/grids.ts';
import { test } from './app.ts';

const PARTY = ['Ana', 'Bo', 'Cal', 'Dee'];
const SYSTEMS_OWN = '/usr/bin/chromium';

async function tapCell(phone, cell) {
  const camera = JSON.parse(await phone.getByRole('img', { name: /^Map of/ }).getAttribute('data-camera'));
  const { x, y } = GRIDS.hexes.centreOf(cell);
  await phone.touchscreen.tap((x - camera.x) * camera.scale, (y - camera.y) * camera.scale);
}

async function whileHeld(phone, look) {
  await phone
    .getByRole('button', { name: /Hold to read/ })
    .first()
    .hover();
  await phone.mouse.down();
  await look();
  await phone.mouse.up();
}

test('an evening with four phones and a television: a move, a bite, a whisper, a lost connection and a restart', async ({
  gm,
}) => {
  test.setTimeout(240_000);
  const path = await gm.newCampaign('Evening', ['Survival', 'Siege']);
  await gm.type(
    'map Yard survival 12x9',
    ...PARTY.map((who, index) => `add ${who} at=${'CEGI'[index]}5 gear=Pistol,Food*2,Medkit`),
  );
  await gm.type('phones on host=127.0.0.1');
  await gm.open('phones');
  const url = await gm.dialog.locator('code').textContent();
  const browser = await chromium.launch(
    existsSync(SYSTEMS_OWN) ? { executablePath: SYSTEMS_OWN } : { channel: 'chrome' },
  );
  const press = (page, name) => gm.press(name, page);
  const open = async (options) => {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => gm.faults.push(error.message));
    page.on('request', (request) => request.url().startsWith(url) || gm.faults.push(request.url()));
    await page.routeWebSocket(/socket/, (route) => {
      page.line = route;
      route.connectToServer();
    });
    await page.goto(url);
    return page;
  };
  const phones = [];
  for (const who of PARTY) {
    phones.push(await open({ viewport: { width: 375, height: 740 }, hasTouch: true }));
    await press(phones.at(-1), who);
    await gm.press('Accept', gm.dialog);
    await expect(phones.at(-1).getByRole('heading', { name: who })).toBeVisible();
  }
  const [ana, bo, cal, dee] = phones;

  await gm.submit('Close');
  await expect(gm.button('Phones: 4 connected')).toBeVisible();
  await expect(gm.button('Food 2', ana)).toBeVisible();
  const { violations } = await new AxeBuilder({ page: ana }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical').map(({ id }) => id)).toEqual(
    [],
  );

  await test.step('a move is proposed, and accepted', async () => {
    await press(bo, 'Map');
    await tapCell(bo, { x: 4, y: 2 });
    await expect(gm.button('Propose to GM', bo)).toBeVisible();

    await press(bo, 'Propose to GM');
    await gm.press('Accept');
    await expect(gm.latest).toContainText('Bo steps from E5 to E3');
    await expect(bo.getByRole('status')).toContainText('Bo steps');
  });

  await test.step('a bite tells one phone, and only while it is held', async () => {
    await gm.type(
      'add Walker side=zombie at=B5',
      'strike Walker Ana dice=6,4,6,*',
      'whisper Ana The bite went through the sleeve',
    );
    await press(ana, /^Messages/);
    await whileHeld(ana, async () => {
      await expect(ana.getByText('The bite went through the sleeve')).toBeVisible();
    });
    await expect(ana.locator('body')).not.toContainText('sleeve');
    await ana.getByRole('textbox').fill('I hide it');
    await press(ana, 'Send');
    await expect(gm.toast).toContainText('Ana, to the GM: I hide it');
    await press(cal, 'Story');
    await expect(cal.getByRole('main')).toContainText('Ana takes an Injury');
    await press(cal, 'Messages');
    await expect(cal.getByText('Nothing yet.')).toBeVisible();
  });

  await test.step("the GM's click waits for a die from a phone", async () => {
    await gm.press('App rolls');
    await gm.pick(/Players roll/);
    await gm.page.getByRole('textbox', { name: 'Console' }).fill('strike Cal Walker');
    await gm.page.keyboard.press('Enter');
    await press(cal, '1');
    await expect(gm.latest).toContainText('Cal strikes at Walker with the Pistol and misses');
  });

  await test.step('a phone that drops comes back to all that it missed', async () => {
    await press(dee, 'Story');
    await dee.line.close();
    await gm.type('story The rain stops');
    await expect(dee.getByRole('main')).toContainText('The rain stops');
  });

  await test.step('a television joins as the player screen', async () => {
    const television = await open({ viewport: { width: 1280, height: 720 } });
    await press(television, 'Use this as the player screen');
    await gm.press('Accept');
    await expect(television.getByRole('list', { name: 'The party' })).toContainText('Dee');
    await expect(television.getByRole('img', { name: 'A code to scan' })).toBeVisible();

    await television.close();
  });

  await test.step('after a restart nothing listens until it is switched on, and then the seats come back', async () => {
    await gm.quit();
    await gm.launch(path);
    await expect(ana.getByText('Connecting to the table…')).toBeVisible();
    await gm.type('phones on host=127.0.0.1');
    await expect(gm.button('Phones: 4 connected')).toBeVisible();
    await expect(ana.getByRole('button', { name: /Hold to read/ }).first()).toBeVisible();
  });
  await browser.close();
});
