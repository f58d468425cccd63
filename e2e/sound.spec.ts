import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { wav } from '../electron/testing/sounds.ts';
import { test } from './app.ts';

/** Listens to all that the page sends to the speakers, and answers a way to ask which notes are sounding. */
async function listenTo(page, pitches) {
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) {
        window.ear = new AnalyserNode(this.context, { fftSize: 4096, smoothingTimeConstant: 0 });
        connect.call(this, window.ear);
      }
      return connect.call(this, to);
    };
  });
  return () =>
    page.evaluate((notes) => {
      const { ear } = window;
      if (ear?.context.state !== 'running') return [];
      const levels = new Float32Array(ear.frequencyBinCount);
      ear.getFloatFrequencyData(levels);
      return Object.keys(notes).filter(
        (name) => levels[Math.round((notes[name] * ear.fftSize) / ear.context.sampleRate)] > -50,
      );
    }, pitches);
}

test("sound is off until switched on, then plays the table's loop and the cues", async ({ gm }, info) => {
  const pitches = { rain: 400, drip: 1000, siren: 2000 };
  const file = (name, bytes) => {
    writeFileSync(info.outputPath(name), bytes);
    return info.outputPath(name);
  };
  await gm.newCampaign('Sounds');
  const heard = await listenTo(gm.page, pitches);
  const expectToHear = (...names) => expect.poll(heard).toEqual(names);
  // The drip is too long to be decoded whole.
  const drip = file('drip.wav', wav(130, { pitch: pitches.drip }));
  await gm.type('map Cellar skirmish 6x6', 'fog on', `import sound "${drip}" loop`);
  await expect(gm.latest).toContainText('Drip loops on Cellar');
  await gm.type('map Yard skirmish 6x6', 'add Ana at=A1');

  const cdp = await gm.page.context().newCDPSession(gm.page);
  const files = [file('rain.wav', wav(0.25, { pitch: pitches.rain }))];
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await expect(gm.toast).toContainText('New sound Rain');

  await gm.press('Sound: off');
  await gm.chooseNext(file('notes.mp3', 'Bring snacks'));
  await gm.press('Add a sound…');
  await expect(gm.toast).toContainText('notes.mp3 is not an audio file');
  await gm.chooseNext(file('siren.wav', wav(30, { pitch: pitches.siren })));
  await gm.press('Add a sound…');
  await expect(gm.button('Siren')).toBeDisabled();
  await gm.page.getByRole('button', { name: /Loop on Yard/ }).click();
  await gm.page.getByRole('option', { name: 'Rain' }).click();
  await expect(gm.latest).toContainText('Rain loops on Yard');
  expect(await heard()).toEqual([]);

  await gm.page.getByText('Sound on').click();
  await expectToHear('rain');
  await gm.press('Siren');
  await expectToHear('rain', 'siren');
  await gm.press('Siren');
  await expectToHear('rain');
  await gm.page.getByRole('slider', { name: 'Volume' }).press('Home');
  await expectToHear();
  await gm.page.getByRole('slider', { name: 'Volume' }).press('End');
  await gm.page.keyboard.press('Escape');

  await gm.type('scene Cellar');
  await expectToHear('drip');
  await gm.openPlayerScreen();
  await expectToHear('rain');
  await gm.type('place Ana A1');
  await expectToHear('drip');
  await gm.press('Undo');
  await expectToHear('rain');

  // Its header passes for a WAV's, and says that it has no channels.
  await gm.type('scene Yard', `import sound "${file('odd.wav', wav().fill(0, 22, 24))}" loop`);
  await expect(gm.toast).toContainText('Odd cannot be played');

  await gm.press('Sound: on');
  await gm.page.getByText('Sound on').click();
  await expectToHear();
});
