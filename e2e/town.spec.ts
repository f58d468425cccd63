import { expect } from '@playwright/test';
import { MILLFORD_FRAME, millford } from '../electron/testing/towns.ts';
import { OSM_CREDIT } from '../shared/model/towns.ts';
import { test } from './app.ts';

test('a GM frames their town, and imports it', async ({ gm }) => {
  await gm.newCampaign('Home', ['Overland']);
  await gm.open('own-town');
  await expect(gm.dialog).toContainText('openstreetmap.org');
  await gm.chooseNext(millford().save(gm.folder, 'map.osm'));
  await gm.press('Choose the file…');
  await expect(gm.dialog).toContainText("with 6 of the file's 6 places");
  await gm.dialog.getByLabel('Squares across', { exact: true }).fill('20');
  const { x, y, width, height } = await gm.dialog.getByRole('img').boundingBox();
  await gm.page.mouse.move(x + width / 2, y + height / 2);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 3 });
  await gm.page.mouse.up();
  await expect(gm.dialog).toContainText("with 5 of the file's 6 places");
  await gm.submit('Import');
  await expect(gm.map).toHaveAccessibleName(/Millford/);
  expect((await gm.ask('places')).places.map(({ name }) => name)).not.toContain('River Police');
});

test('the party searches a pharmacy, goes in and comes back, with the credit on the player screen', async ({ gm }) => {
  await gm.newCampaign('Home', ['Overland']);
  await gm.type(`import map "${millford().save(gm.folder, 'map.osm')}" ${MILLFORD_FRAME}`);
  await expect(gm.map).toHaveAccessibleName(/Millford/);
  await gm.type('add Ana at=B2');
  const screen = await gm.openPlayerScreen();
  await screen.evaluate(() => {
    window.written = new Set();
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const write = prototype.fillText;
      prototype.fillText = function (text, ...rest) {
        window.written.add(text);
        write.call(this, text, ...rest);
      };
    }
  });
  await gm.hover('C3');
  await expect(gm.page.getByRole('tooltip')).toContainText('Школа № 1 (school)');
  await gm.choose('Ana');
  await gm.press(/^Scavenge/, gm.panel);
  await gm.pick(/Smith & Sons/);
  await expect(gm.log).toContainText('scavenges Smith & Sons at B2');

  await gm.click('B2', { button: 'right' });
  await gm.pick(/Enter Adler Apotheke/);
  await expect(screen.getByLabel('Map of Adler Apotheke')).toBeVisible();
  await gm.press('Back to Millford');
  await expect(gm.map).toHaveAccessibleName(/Millford/);
  await expect(screen.getByText(OSM_CREDIT)).toBeVisible();
  await expect.poll(() => screen.evaluate(() => [...window.written])).toContain('Mill Lane');
});
