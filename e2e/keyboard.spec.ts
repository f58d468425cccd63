import { expect } from '@playwright/test';
import { test } from './app.ts';

test('a fight is played to its end by keyboard alone', async ({ gm }) => {
  await gm.newCampaign('Keys', ['Siege']);
  await gm.type(
    'map Yard skirmish 8x5',
    'add Quin at=B2 gear=Pistol,Medkit',
    'add Bandit side=npc at=E2 gear=Pistol maxHealth=50 ap=1',
  );
  const { keyboard } = gm.page;
  const keys = async (...names) => {
    for (const name of names) await keyboard.press(name);
  };
  const tabTo = async (target) => {
    for (let presses = 0; presses < 150; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  };
  const activate = async (name) => {
    await tabTo(gm.button(name));
    await keyboard.press('Enter');
  };

  await activate('App rolls');
  await expect(gm.page.getByRole('menu')).toBeVisible();
  await keys('ArrowDown', 'ArrowDown', 'Enter');
  await expect(gm.button('Typed dice')).toBeFocused();
  await tabTo(gm.map);
  await keys(']', 'ArrowRight', 'Enter');
  await expect(gm.latest).toContainText('Quin walks from B2 to C2');
  await keys('ArrowRight', 'ArrowRight', 'Enter');
  await gm.typeDice(2, 19);
  await expect(gm.latest).toContainText('hits for 30, leaving 20 Health');
  await expect(gm.map).toBeFocused();

  await activate("Play the opposition's turn");
  await gm.typeDice(2, 19);
  await expect(gm.latest).toContainText('Bandit attacks Quin with the Pistol and hits for 30');
  await activate('End turn');
  await expect(gm.latest).toContainText('Turn 2 begins');
  await activate(/^Heal \d/);
  await expect(gm.map).toBeFocused();
  await keys('Enter');
  await expect(gm.latest).toContainText('Quin heals');
  await activate(/^Attack with Pistol/);
  await expect(gm.map).toBeFocused();
  await keys('Enter');
  await gm.typeDice(2, 19);
  await expect(gm.latest).toContainText('Bandit dies');
  await activate('Ceasefire');
  await expect(gm.latest).toContainText('the fight on Yard is over');
  await keys('ControlOrMeta+z');
  await expect(gm.toast).toContainText('Undid: Ceasefire');
});
