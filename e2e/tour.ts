// Every view and dialog of the GM's window, on the sample campaign. It yields each one's name while that is showing.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png } from '../electron/testing/pictures.ts';
import { ROADBLOCK } from './app.ts';

const BY_MENU = `new manual shortcuts backups search deleted print wait chapter story schedule bookmark roll
  start-session track book new-character new-map generate-map export-picture export-map player-screen`.split(/\s+/);

async function* showing(gm, name, opening) {
  await opening;
  await expect(gm.dialog).toBeVisible();
  yield name;
  await gm.page.keyboard.press('Escape');
  await expect(gm.dialog).toBeHidden();
}

async function* pasted(gm, item, text) {
  await gm.open(item);
  yield* showing(gm, item, gm.dialog.locator('textarea').fill(text));
}

async function* dialogs(gm, path) {
  for (const item of BY_MENU) yield* showing(gm, item, gm.menu(item));
  yield* pasted(gm, 'import-roster', ROADBLOCK);
  yield* pasted(gm, 'paste-map', '..##..\n.o..%.\n======');
  copyFileSync(path, join(gm.folder, 'Other.holdout'));
  await gm.chooseNext(join(gm.folder, 'Other.holdout'));
  yield* showing(gm, 'copy-characters', gm.menu('copy-characters'));
  writeFileSync(join(gm.folder, 'mill.png'), png(700, 420));
  await gm.chooseNext(join(gm.folder, 'mill.png'));
  yield* showing(gm, 'import-map', gm.menu('import-map'));
  await gm.open('forecast');
  await expect(gm.dialog).toContainText('±', { timeout: 60_000 });
  yield* showing(gm, 'forecast');
}

async function* fight(gm) {
  await gm.press('Map');
  await gm.click('H6');
  await gm.hover('O6');
  await expect(gm.page.getByRole('tooltip')).toContainText('to deal');
  yield 'skirmish';
  yield* showing(gm, 'sheet', gm.press('Odile', gm.panel));
  yield* showing(gm, 'edit', gm.press('Edit Odile'));
  yield* showing(gm, 'give', gm.press('Give', gm.panel));
  yield* showing(gm, 'arithmetic', gm.press(/^Attack \d/, gm.panel));
  await gm.chooseTypedDice();
  yield* showing(gm, 'die', gm.click('O6'));
  await gm.press('Typed dice');
  await gm.pick(/App rolls/);
  await gm.tool('Terrain', 'Brush');
  yield 'brush';
  await gm.press('Select');
}

async function* views(gm) {
  for (const view of ['Home', 'Party', 'Roster', 'Timeline']) {
    await gm.press(view);
    yield view;
  }
  await gm.press('Scrub');
  await expect(gm.button('Back to now')).toBeVisible();
  yield 'past';
  await gm.press('Back to now');
  await gm.press('Rules');
  yield 'Rules';
  await gm.press('Library');

  yield 'Library';
  yield* showing(gm, 'item', gm.press('Edit Axe'));
  for (const kind of ['effect', 'template', 'table', 'recipe']) {
    await gm.page.getByRole('radio', { name: new RegExp(kind, 'i') }).click();
    yield `${kind}s`;
    yield* showing(gm, kind, gm.press(/^Edit /, gm.page.getByRole('table')));
  }
}

async function* posts(gm) {
  await gm.press('Posts');
  yield 'Posts';
  await gm.press('Play this campaign by post');
  await gm.press('Paste replies');
  await gm.dialog
    .getByRole('textbox')
    .fill('Odile: I walk to I6 and shoot the raider, rolled 7 and 15\nWren: I juggle');
  await expect(gm.button('Add 2 replies')).toBeVisible();
  yield 'paste-replies';
  await gm.submit('Add 2 replies');
  await expect(gm.page.getByRole('article', { name: 'Reply of Wren' })).toBeVisible();
  yield 'replies';
  await gm.page.getByRole('radio', { name: 'Post', exact: true }).click();
  await expect(gm.page.getByRole('article', { name: 'The post' })).toBeVisible();
  yield 'post';
  await gm.press('Publish to the archive');
  await expect(gm.page.getByRole('navigation', { name: 'Published posts' })).toBeVisible();
  yield 'archive';
  yield* showing(gm, 'next-game', gm.press(/^Next game/));
}

async function* otherGames(gm) {
  await gm.press('Map');
  await gm.type('ceasefire', 'travel Odile,Brannock,Wren,Ansel W7 gather', 'horde B6 8', 'move Odile B6 dice=2');
  await expect(gm.button('Resolve the round')).toBeVisible();
  yield 'overland';
  yield* showing(gm, 'round', gm.press('Resolve the round'));
  yield* showing(gm, 'levelling', gm.press(/kills$/, gm.panel));
  await gm.type('travel Odile,Brannock,Wren,Ansel L2 gather force');
  await expect(gm.button('Zombies act')).toBeVisible();
  yield 'survival';
  yield* showing(gm, 'check', gm.press('Check', gm.panel));
}

export async function* tour(gm) {
  yield 'start';
  const path = await gm.openSample();
  yield 'Journal';
  for (const part of [fight, dialogs, views, posts, otherGames]) yield* part(gm, path);
}
