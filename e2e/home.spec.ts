import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app.ts';

test('a session recaps itself on Home, goes to the player screen, and ends up in the book', async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('Ferry');
  await gm.type(
    'map Shop skirmish 6x6',
    'add Bo at=B2',
    'map Street skirmish 8x4',
    'add Quin at=A1 gear=Pistol,Food*6',
  );
  await gm.type('add Cal at=A3', 'add Bandit side=npc group=Raiders at=D1 health=30');
  await gm.press('Start a session');
  await page.keyboard.type('The roadblock');
  await gm.submit('Start');
  await gm.type('attack Quin Bandit dice=1,20', 'kill Cal', 'story "The mayor is lying" secret');
  await gm.press('End session 1');

  const recap = page.getByRole('region', { name: 'Last time' });
  await expect(recap).toContainText('Quin fought Bandit, and won');
  await expect(recap.locator('mark')).toHaveText('The mayor is lying.');
  await expect(page.getByRole('region', { name: 'The fallen' })).toContainText('Cal');
  await expect(gm.button('Food × 6 3 days')).toBeVisible();
  await gm.press('New track…');
  await page.keyboard.type('Fix the ferry');
  await gm.submit('Add');
  await gm.press('Fill a segment of Fix the ferry');
  await expect(page.getByRole('region', { name: 'Tracks' })).toContainText('1/6');

  await gm.press('Edit: The recap');
  await page
    .getByRole('textbox', { name: 'The recap' })
    .press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home');
  await page.keyboard.type('A bad night.\n');
  const opening = gm.app.waitForEvent('window');
  await gm.press('Show as “Previously…”');
  const screen = await opening;
  await expect(screen.getByRole('article')).toContainText(/Previously…\s*A bad night.*fought Bandit/s);
  await expect(screen.getByRole('article')).not.toContainText('mayor');

  await gm.chooseNext(join(gm.folder, 'book.pdf'));
  await gm.press('The book…');
  await gm.submit('Save…');
  expect(readFileSync(join(gm.folder, 'book.pdf'), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);

  await gm.press(/^Bo/, page.getByRole('region', { name: 'The party' }));
  await expect(page.getByLabel(/^Map of Shop/)).toBeVisible();
});

test("a map's page opens beside it, where dice roll, boxes tick and links lead on", async ({ gm }) => {
  const { page } = gm;
  await gm.newCampaign('Notes');
  mkdirSync(join(gm.folder, 'vault'));
  writeFileSync(join(gm.folder, 'vault/Mill.md'), '- [ ] Bar the door\n\nRoll 2d6+1, then [[Loot]].');
  await gm.chooseNext(join(gm.folder, 'vault'));
  await gm.menu('import-journal');
  await expect(gm.toast).toContainText('1 new page');
  await gm.type('table Loot "Dust | Rope"', 'rename table Loot Finds', 'map Mill skirmish 6x6');

  const notes = page.getByRole('region', { name: 'Notes' });
  await notes.getByRole('checkbox', { name: 'Bar the door' }).click();
  await expect.poll(async () => (await gm.ask('find door')).found[0].excerpt).toContain('[x] Bar');
  await gm.press('2d6+1', notes);
  await expect(gm.toast).toContainText('Rolled 2d6+1');
  await gm.press('Finds', notes);
  await gm.press('Roll d2', notes);
  await expect(page.getByRole('region', { name: 'Latest entry' })).toContainText(/^Finds: (Dust|Rope)/);
});
