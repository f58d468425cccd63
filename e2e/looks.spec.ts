import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './app.ts';
import { tour } from './tour.ts';

async function faultsIn(page, rules) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id} ${nodes[0].html}`);
}

function overhangsIn(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.dialog, .top-bar > *, .page-head > *, .stage-top > *, .panel')]
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map(({ className }) => `${className} is cut off`),
  );
}

async function chooseTheme(gm, theme, page = gm.page) {
  await gm.menu(`theme-${theme}`);
  await page.waitForFunction((scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches, theme);
}

test('every view and dialog fits 1280 × 720, and axe finds no serious fault in either theme', async ({ gm }) => {
  test.setTimeout(600_000);
  await gm.resize(1280, 720);
  const faults = [];
  for await (const stop of tour(gm)) {
    await chooseTheme(gm, 'light');
    const found = [...(await faultsIn(gm.page)), ...(await overhangsIn(gm.page))];
    await chooseTheme(gm, 'dark');
    found.push(...(await faultsIn(gm.page, ['color-contrast'])));
    faults.push(...found.map((fault) => `${stop}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('axe finds no serious fault on the player screen', async ({ gm }) => {
  await gm.openSample();
  const screen = await gm.openPlayerScreen();
  for (const theme of ['light', 'dark']) {
    await chooseTheme(gm, theme, screen);
    expect(await faultsIn(screen)).toEqual([]);
  }
});
