import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { soundTypeOf } from '../../formats/sounds/sound.ts';
import { png } from '../../testing/pictures.ts';
import { wav } from '../../testing/sounds.ts';
import { newTable } from '../../testing/table.ts';
import { checkCampaign } from '../backups/check.ts';

const RAIN = wav();

async function withRain(options = 'loop') {
  const table = await newTable('skirmish', 'map Cellar skirmish 4x4\nmap Yard skirmish 4x4\nadd Ana at=A1');
  const file = (name, bytes) => {
    writeFileSync(join(table.folder, name), bytes);
    return join(table.folder, name);
  };
  const path = file('heavy_rain.wav', RAIN);
  await table.play(`import sound "${path}" ${options}`);
  return { table, file, path, listed: async () => (await table.play('sounds')).sounds };
}

test('a sound is kept in the campaign, outlasts its file, and is undone with its loop', async () => {
  const { table, path, listed } = await withRain();
  rmSync(path);
  await table.reopen();
  expect(await table.text('sounds')).toBe('Heavy rain: loops on Yard');
  const [{ file }] = table.campaign.state.sound.values();
  await table.play('undo');
  expect(await listed()).toEqual([]);
  await table.invalid('clear loop', 'Yard has no loop.');
  await table.play('redo');
  expect(await table.campaign.picture(file)).toEqual(RAIN);
  await table.campaign.close();
  expect(await checkCampaign(table.path)).toMatchObject({ maps: 2 });
  await table.reopen();
});

test('each map has its own loop, which follows a rename and lets go of a deleted sound', async () => {
  const { table, listed } = await withRain();
  await table.play('scene Cellar\nloop "heavy rain"\nrename sound "Heavy rain" Storm');
  expect(await listed()).toEqual([{ name: 'Storm', loopsOn: ['Cellar', 'Yard'] }]);
  expect(await table.text('delete sound Storm')).toContain('nothing loops on Cellar and Yard');
  await table.play('undo\nclear loop');
  expect(await listed()).toEqual([{ name: 'Storm', loopsOn: ['Yard'] }]);
  await table.play('delete map Yard\ndelete sound Storm\nrestore Yard\nrestore Storm');
  expect(await listed()).toEqual([{ name: 'Storm', loopsOn: [] }]);
});

test('no two sounds share a name', async () => {
  const { table, path, listed } = await withRain('');
  await table.play(`import sound "${path}"`);
  expect((await listed()).map(({ name }) => name)).toEqual(['Heavy rain', 'Heavy rain 2']);
  await table.invalid(`import sound "${path}" name="heavy rain"`, 'already a sound called Heavy rain');
  await table.invalid('rename sound "Heavy rain 2" "Heavy rain"', 'already a sound called Heavy rain');
  await table.invalid('loop Wind', 'There is no sound called');
});

test.each([
  ['notes.mp3', 'Not a sound at all', 'notes.mp3 is not an audio file, or is damaged.'],
  ['empty.ogg', '', 'empty.ogg is not an audio file, or is damaged.'],
  ['mill.wav', png(8, 8), 'mill.wav is not an audio file, or is damaged.'],
  ['cut.wav', RAIN.subarray(0, 20), 'cut.wav is not an audio file, or is damaged.'],
  ['blank.wav', wav(0), 'blank.wav has no sound in it.'],
  ['adpcm.wav', wav(0.1, { format: 2 }), 'adpcm.wav is a kind of audio that Holdout cannot play'],
])('%s is refused', async (name, bytes, sentence) => {
  const { table, file } = await withRain();
  await table.invalid(`import sound "${file(name, bytes)}"`, sentence);
});

test('a file that is too large, missing or a folder is refused', async () => {
  const { table, path } = await withRain();
  truncateSync(path, 50 * 2 ** 20 + 1);
  await table.invalid(`import sound "${path}"`, 'heavy_rain.wav is 51 MB, and a sound can be at most 50 MB.');
  await table.invalid(`import sound "${path}.gone"`, 'heavy_rain.wav.gone');
  await table.invalid(`import sound "${table.folder}"`, 'is not a file.');
});

test('a large sound is read in a worker, and an MP3 is known by its bytes', async () => {
  const { table, file, listed } = await withRain();
  await table.play(`import sound "${file('long.wav', wav(40))}"`);
  expect(await listed()).toHaveLength(2);
  const silentFrame = Buffer.concat([Buffer.from('fffb9000', 'hex'), Buffer.alloc(413)]);
  expect(await soundTypeOf(Buffer.concat(Array(20).fill(silentFrame)), 'x.wav')).toBe('audio/mpeg');
});

test("the players' view and copy hold nothing of a sound", async () => {
  const { table } = await withRain('loop name=Ambush');
  const [{ file }] = table.campaign.state.sound.values();
  expect(JSON.stringify(await table.play('view players'))).not.toMatch(new RegExp(`Ambush|${file}|"loop"`));
  const copy = join(table.folder, 'theirs.holdout');
  await table.play(`export players "${copy}"`);
  const bytes = readFileSync(copy);
  expect(bytes.includes('Yard')).toBe(true);
  for (const secret of ['Ambush', file, '"loop"', 'WAVEfmt']) expect(bytes.includes(secret), secret).toBe(false);
});
