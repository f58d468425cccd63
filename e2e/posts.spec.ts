import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app.ts';

const GAME = [
  'map Street skirmish 14x8',
  'paint wall K1:K8',
  'rule siege.drawing off',
  'fog on',
  'add Quin at=B2 player=Kim forum=kim_77',
  'add Ana at=B4 player=Lee forum=Leeward health=30 defense=0',
  'add Bo at=B7 player=Max',
  'add Bandit side=npc at=H4 gear=Pistol health=60 attack=20 ap=0',
];

const tab = (gm, name) => gm.page.getByRole('radio', { name, exact: true }).click();
const clipboard = (gm) => gm.inMain((electron) => electron.clipboard.readText());

async function sitAtDesk(gm) {
  const path = await gm.newCampaign('Roadblock');
  await gm.type(...GAME);
  await gm.press('Posts');
  await gm.press('Play this campaign by post');
  return path;
}

async function paste(gm, thread, button, whose) {
  await tab(gm, 'Replies');
  await gm.press('Paste replies');
  await gm.dialog.getByRole('textbox').fill(thread);
  if (whose) {
    await gm.press(/Whose is the reply/);
    await gm.page.getByRole('option', { name: whose }).click();
  }
  await gm.submit(button);
}

async function publish(gm, story) {
  await gm.page.getByRole('textbox', { name: 'The story' }).fill(story);
  await expect(gm.page.getByRole('article', { name: 'The post' })).toContainText(story);
  await gm.press('Copy the post');
  await expect.poll(() => clipboard(gm)).toContain(story);
  await gm.press('Publish to the archive');
  await expect(gm.page.getByRole('navigation', { name: 'Published posts' })).toBeVisible();
  return clipboard(gm);
}

test('three days for three players, with an absence and a death, from paste to post', async ({ gm }) => {
  const path = await sitAtDesk(gm);
  const reply = (name) => gm.page.getByRole('article', { name: `Reply of ${name}` });
  const standing = (name) => gm.page.getByRole('row', { name });
  await tab(gm, 'Post');
  expect(await publish(gm, 'A car blocks the road.')).toMatch(
    /The cast.*Quin, played by Kim \(kim_77\).*What you can do.*How to reply/s,
  );

  await test.step('day 1: a thread, a question, and a half-typed edit that survives a restart', async () => {
    await paste(
      gm,
      'by kim_77 » Fri\nI run to F2 and shoot the bandit, rolled 7 and 15\nby Leeward » Fri\nWalk to F4\nby Max » Fri\nI juggle',
      'Add 3 replies',
    );
    await expect(gm.page.getByText(/^Deadline: .*in 24 hours/)).toBeVisible();
    await expect(reply('Quin').getByRole('listitem')).toHaveText([
      /Run to F2.*2 AP left/,
      /Attack Bandit7, 15.*1 AP left/,
    ]);
    await expect(reply('Ana')).toContainText('a walk is up to 2');
    await gm.press('Run to F4', reply('Ana'));
    await gm.press('Reword this action', reply('Bo'));
    await reply('Bo').getByRole('textbox').fill('walk to C');
    await expect(reply('Ana')).toContainText('2 AP left');
    await gm.quit();
    await gm.launch(path);
    await reply('Bo').getByRole('textbox').press('End');
    await gm.page.keyboard.type('7\n');
    await expect(reply('Bo')).toContainText('Walk to C7');
    await gm.press('Resolve all');
    await expect(standing('Bo')).toContainText('Resolved');
    await gm.press('End turn and write');
    expect(await publish(gm, 'Shots ring out.')).toMatch(
      /Quin attacks Bandit with the Pistol and hits for 30 \(attack 7, needing 12/,
    );
  });

  await test.step('day 2: Bo is silent, and the opposition kills Ana', async () => {
    await paste(gm, 'Kim: I hold position\nLeeward: I wait', 'Add 2 replies');
    await expect(standing('Bo')).toContainText('Missing');
    await gm.press('Resolve all');
    await expect(standing('Ana')).toContainText('Resolved');
    await gm.press('Mark 1 absent');
    await gm.type('set Bandit ap=1 at=G5');
    await gm.press('The opposition acts');
    await expect(gm.latest).toContainText('Ana dies');
    await gm.press('End turn and write');
    const post = await publish(gm, 'Ana falls.');
    expect(post).toMatch(/Bo is absent.*Ana dies.*Ana \(dead\) +F4 +0 \(−30\).*Bo +C7.*1 \(\+1\)/s);
    expect(post).not.toContain('Shots ring out');
  });

  await test.step('day 3: the order is changed, and a stale plan stops', async () => {
    await paste(gm, 'kim_77: shoot the bandit', 'Add 1 reply');
    await paste(gm, '[quote]Ana falls.[/quote]I shoot him! 2, 19', 'Add 1 reply', 'Bo');
    await gm.press('Resolve it earlier', reply('Bo'));
    await expect(reply('Quin')).toContainText('Bandit is dead');
    await gm.press('Resolve all');
    await expect(gm.page.getByRole('alert')).toContainText('It stopped for you. Bandit is dead.');
    await gm.press('End turn and write');
    await expect(gm.dialog).toContainText('1 reply is not resolved');
    await gm.submit('Go back');
    await gm.press('Let it fail', reply('Quin'));
    await expect(standing('Quin')).toContainText('Resolved');
    await gm.press('End turn and write');
    await tab(gm, 'Discord');
    expect(await publish(gm, 'The road is open.')).toMatch(
      /^## Roadblock · Turn 4.*- Bandit dies.*fails: Bandit is dead/s,
    );
  });

  await test.step('the chronicle, and the next game', async () => {
    await tab(gm, 'HTML');
    await gm.chooseNext(join(gm.folder, 'all.html'));
    await gm.press('Save the chronicle…');
    await expect(gm.toast).toContainText('4 posts are saved');
    expect(readFileSync(join(gm.folder, 'all.html'), 'utf8').match(/data:image\/png/g)).toHaveLength(4);
    await gm.press('Next game…');
    await gm.page.keyboard.type('Spring');
    await gm.chooseNext(join(gm.folder, 'Spring.holdout'));
    await gm.press('Start it…');
    await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText('Spring');
    expect((await gm.ask('info')).characters).toBe(2);
  });
});

test('the board picture has the same pixels whatever is hidden, and wherever the GM has panned', async ({ gm }) => {
  await sitAtDesk(gm);
  async function board(name) {
    await gm.press('Posts');
    await tab(gm, 'Post');
    await gm.chooseNext(join(gm.folder, name));
    await gm.press('Save the board…');
    await expect(gm.toast).toContainText('The board is saved');
    return readFileSync(join(gm.folder, name));
  }
  const first = await board('1.png');
  await gm.press('Map');
  await gm.type(
    'add Lurker side=zombie at=D6 hidden=on',
    'spawn 3 M4',
    'paint crate L2',
    'pin C3 Trap secret',
    'set Bandit health=9',
  );
  await gm.press('Zoom in');
  await gm.drag('G6', 'E5');
  expect((await board('2.png')).equals(first)).toBe(true);
  await gm.type('set Lurker hidden=off');
  expect((await board('3.png')).equals(first)).toBe(false);
});

const PAGE = [
  ['kim_77', 'The rain has got into my boots again.\n[b]Walk to C2, shoot the bandit.[/b] Rolled 1 and 20'],
  [
    'Leeward',
    'kim_77 wrote: ↑Fri Dec 25, 2026 9:10 am\nThe rain has got into my boots again.\nSorry for the late post, work was mad. I shoot the bandit twice.',
  ],
  ['Max', '1) Run to E7 (2 AP)\n2) Shoot the lookout (1 AP)\nStanding orders: shoot the nearest foe'],
  [
    'dee',
    'Di had seen enough.\nDi walks to C5.\nLast edited by dee on Fri Dec 25, 2026 9:40 am, edited 1 time in total.',
  ],
]
  .map(
    ([name, text], index) =>
      `User avatar\n${name}\nPosts: 31\nRe: Day 1\nPost by ${name} » Fri Dec 25, 2026 9:1${index} am\n\n${text}\nTop`,
  )
  .join('\n');

test('a four-player day takes at most 12 clicks from paste to post', async ({ gm }) => {
  await sitAtDesk(gm);
  await gm.type(
    'add Di at=B5 forum=dee',
    'set Bandit health=30',
    'add Lookout side=npc at=I7 gear=Pistol health=100 ap=0',
  );
  const reply = (name) => gm.page.getByRole('article', { name: `Reply of ${name}` });
  await gm.page.evaluate(() => {
    window.clicks = 0;
    window.addEventListener('pointerdown', () => window.clicks++, true);
  });

  await gm.press('Paste replies');
  await gm.page.keyboard.insertText(PAGE);
  await gm.submit('Add 4 replies');
  await gm.press(
    'Attack Lookout instead',
    reply('Ana').getByRole('listitem').filter({ hasText: 'Bandit is dead' }).first(),
  );
  await expect(reply('Ana')).not.toContainText('Bandit is dead');
  for (const name of ['Quin', 'Ana', 'Bo', 'Di']) {
    await gm.press('Accept and play', reply(name));
    await expect(gm.page.getByRole('row', { name: new RegExp(`^${name}`) })).toContainText('Resolved');
  }
  await gm.press('End turn and write');
  const post = await publish(gm, 'The rain stops.');

  expect(post).toMatch(/Quin walks.*Bandit dies.*Ana attacks Lookout.*Ana attacks Lookout.*Bo runs.*Di walks/s);
  expect(await gm.page.evaluate(() => window.clicks)).toBeLessThanOrEqual(12);
});

test('a recap is copied in the markup of a forum', async ({ gm }) => {
  await sitAtDesk(gm);
  await gm.type('walk Quin C2');
  await gm.press('Home');
  await gm.press('Copy for the players');
  await gm.page.getByRole('menuitem', { name: 'XenForo' }).click();
  await expect.poll(() => clipboard(gm)).toMatch(/^\[SIZE=6\]/);
});

test('a run of refused actions is settled at once, and a silent player is asked about', async ({ gm }) => {
  await sitAtDesk(gm);
  const standing = (name) => gm.page.getByRole('row', { name });
  await paste(gm, 'kim_77: shoot the bandit three times\nLeeward: shoot the bandit twice', 'Add 2 replies');
  await gm.type('kill Bandit');
  await gm.press('Let it fail');
  await expect(standing('Quin')).toContainText('Resolved');
  await gm.press('Resolve all');
  await gm.press(/^Go on/);
  await expect(standing('Ana')).toContainText('Resolved');
  await gm.press('End turn and write');
  await expect(gm.dialog).toContainText('1 player has not replied');
  await gm.submit('End the turn anyway');
  await expect(gm.page.getByRole('article', { name: 'The post' })).toContainText('Bandit is dead (3 times)');
  await gm.press('Home');
  await expect(gm.page.getByRole('region', { name: 'By post' })).toContainText('Nothing is published yet');
});
