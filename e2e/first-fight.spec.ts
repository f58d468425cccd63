import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROADBLOCK, test } from './app.ts';

test('a GM sets up the roadblock, fights it out, reopens the file and undoes the whole fight', async ({ gm }) => {
  await gm.newCampaign('Ashford Crossing', ['Siege']);

  await test.step('import the encounter', async () => {
    writeFileSync(join(gm.folder, 'roadblock.txt'), ROADBLOCK);
    await gm.press('Roster');
    await gm.press('Import or paste');
    await gm.chooseNext(join(gm.folder, 'roadblock.txt'));
    await gm.press('From a file…');
    await gm.submit('Add 5 characters');
    await expect(gm.page.getByRole('row', { name: 'Frank' })).toContainText('Player7514730Pistol');
    await expect(gm.page.getByRole('row', { name: 'NPC 2' })).toContainText('NPC100121535Shotgun');
  });

  await test.step('paint a street', async () => {
    await gm.press('Map');
    await gm.press('New map');
    await gm.page.keyboard.type('Roadblock');
    await gm.page.keyboard.press('Tab');
    await gm.page.keyboard.type('22x12\n');
    await expect(gm.latest).toContainText('New map Roadblock, 22 × 12');
    const strokes = [
      ['Rectangle', 'Grass', 'A1', 'V12', '264 cells'],
      ['Rectangle', 'Road', 'A5', 'V7', '66 cells'],
      ['Rectangle', 'Building', 'C1', 'G3', '15 cells'],
      ['Brush', 'Crate', 'H6', 'H7', '2 cells'],
      ['Brush', 'Wall', 'J9', 'R9', '9 cells'],
    ];
    for (const [tool, terrain, from, to, extent] of strokes) {
      await gm.tool('Terrain', tool);
      await gm.page.getByRole('radio', { name: terrain }).click();
      await gm.drag(from, to);
      await expect(gm.latest).toContainText(`Painted ${terrain.toLowerCase()} on ${extent}`);
    }
    await gm.page.keyboard.press('v');
  });

  await test.step('place everyone, one click each', async () => {
    await gm.press('Place');
    for (const [name, cell] of Object.entries({
      Quin: 'E6',
      Sologod: 'D5',
      Frank: 'D7',
      'NPC 1': 'P5',
      'NPC 2': 'P7',
    })) {
      await gm.click(cell);
      await expect(gm.latest).toContainText(`${name} is placed at ${cell}`);
    }
  });
  const start = await gm.state();

  const select = async (name) => {
    await gm.choose(name);
    await expect(gm.panel.getByRole('heading', { level: 2 })).toHaveText(name);
  };
  const shoot = async (cell, dice, result) => {
    await gm.click(cell);
    await gm.typeDice(...dice);
    await expect(gm.latest).toContainText(result);
  };

  await test.step('fight it out', async () => {
    await gm.chooseTypedDice();
    await select('NPC 2');
    await gm.press(/^Strike first/);
    await gm.typeDice(19, 13, 12, 8);
    await expect(gm.latest).toContainText(
      'NPC 2 strikes first at Frank with the Shotgun and hits for 35, leaving 40 Health',
    );

    await gm.page.keyboard.press('Escape');
    await gm.click('E6');
    await gm.click('G6');
    await expect(gm.latest).toContainText('Quin walks from E6 to G6');
    await gm.press(/^Crouch behind the crate/);
    await expect(gm.button('Defense 10')).toBeVisible();
    await gm.hover('P5');
    await expect(gm.page.getByRole('tooltip')).toContainText('Attack NPC 1 · 1 AP24% to deal 30');
    await shoot('P5', [12, 12], 'but NPC 1 defends');
    await shoot('P5', [13], 'and misses');
    await shoot('P5', [12, 13], 'hits for 30, leaving 70 Health');
    await expect(gm.panel.getByRole('img', { name: '0 of 4 AP' })).toBeVisible();

    await gm.drag('D5', 'I5');
    await expect(gm.latest).toContainText('Sologod runs from D5 to I5');
    await shoot('P5', [1, 20], 'leaving 40 Health');
    await shoot('P5', [2, 19], 'leaving 10 Health');
    await select('Frank');
    await shoot('P5', [3, 18], 'NPC 1 dies, dropping Machine Gun');

    await gm.press('End turn');
    await expect(gm.latest).toContainText('Turn 2 begins');
    for (const result of ['leaving 70', 'leaving 40', 'leaving 10', 'NPC 2 dies']) await shoot('P7', [14, 16], result);
  });
  const end = await gm.state();

  await test.step('quit, reopen, and undo the whole fight', async () => {
    await gm.quit();
    await gm.launch();
    await gm.press(/^Ashford Crossing/);
    await expect(gm.latest).toContainText('NPC 2 dies');
    expect(await gm.state()).toEqual(end);

    for (let step = 0; step < 15; step++) await gm.press('Undo');
    await expect(gm.toast).toContainText('Undid: NPC 2 strikes first at Frank');
    expect(await gm.state()).toEqual(start);
    await select('Frank');
    await expect(gm.panel).toContainText('Health 75 / 100');
  });

  await test.step('and have it back in one click', async () => {
    await gm.press('Timeline');
    // The list opens on the present, and holds only the rows near the screen.
    await gm.page.getByRole('list', { name: 'Timeline' }).getByText('Now', { exact: true }).hover();
    await gm.page.mouse.wheel(0, 2000);
    await gm.press('Redo to here', gm.page.getByRole('listitem').filter({ hasText: 'NPC 2 dies' }));
    await expect(gm.button('Redo')).toBeDisabled();
    expect(await gm.state()).toEqual(end);
  });
});
