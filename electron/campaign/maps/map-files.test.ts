import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { png } from '../../testing/pictures.ts';
import { newTable } from '../../testing/table.ts';
import { Host } from '../host/host.ts';

const line = (...values) => values.flatMap((x, index) => (index % 2 ? [] : [{ x, y: values[index + 1] }]));

/** Six cells by four from 10,20, parted by a wall with a portal in it. */
function universal(changes = {}) {
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 6, y: 4 }, pixels_per_grid: 10 },
    line_of_sight: [line(13, 20, 13, 21), line(13, 22, 13, 24)],
    portals: [{ bounds: line(13, 21, 13, 22), closed: true }],
    image: png(60, 40).toString('base64'),
    ...changes,
  });
}

/** The headers and the ending of a JPEG, which is all that is read of one. */
function jpeg(width, height) {
  const frame = Buffer.from('ffc0000b080000000001011100', 'hex');
  frame.writeUInt16BE(height, 5);
  frame.writeUInt16BE(width, 7);
  const [start, scan] = ['ffd8ffe000104a46494600010100000100010000', 'ffda0008010100003f00123456789abcffd9'];
  return Buffer.concat([Buffer.from(start, 'hex'), frame, Buffer.from(scan, 'hex')]);
}

function webp(width, height) {
  const bytes = Buffer.alloc(60);
  bytes.write('RIFF\x34\0\0\0WEBPVP8X\x0a');
  bytes.writeUIntLE(width - 1, 24, 3);
  bytes.writeUIntLE(height - 1, 27, 3);
  return bytes;
}

async function withFile(name, contents, script = '') {
  const table = await newTable('skirmish', script);
  const path = join(table.folder, name);
  writeFileSync(path, contents);
  return { table, path, importing: `import map "${path}"` };
}

const shapesOf = (table) =>
  table
    .state()
    .wall.map(({ kind, points }) => `${kind} ${points}`)
    .sort();

test.each([
  ['as it is', universal()],
  ['in format 1.0', universal({ format: 1 })],
  ['with a byte-order mark', `\ufeff${universal()}`],
  ['in UTF-16', Buffer.from(`\ufeff${universal()}`, 'utf16le')],
  ['with no picture', universal({ image: '' })],
  ['with its picture as a data URL', universal({ image: `data:image/png;base64,${png(60, 40).toString('base64')}` })],
  ['with all its walls as objects', universal().replace('line_of_sight', 'objects_line_of_sight')],
  [
    'cropped from a larger map',
    universal({ line_of_sight: [line(13, 0, 13, 21), line(13, 22, 13, 90), line(0, 0, 5, 5)] }),
  ],
])('a Universal VTT file reads %s, with its origin taken off', async (_, contents) => {
  const { table, importing } = await withFile('inn.dd2vtt', contents);
  expect(await table.play(importing)).toEqual({ width: 6, height: 4, aligned: true });
  expect(shapesOf(table)).toEqual(['door 3,1,3,2', 'wall 3,0,3,1', 'wall 3,2,3,4']);
  expect(await table.play('sight A2 F2')).toEqual({ clear: false });
  expect(await table.play('edit door 3,1.5 open\nsight A2 F2')).toEqual({ clear: true });
});

test.each([
  ['doors', true],
  ['windows', false],
])('portals that are not shut can be %s', async (portals, isWay) => {
  const { table, importing } = await withFile('inn.uvtt', universal().replace('true', 'false'));
  expect(await table.play(`${importing} portals=${portals}\nsight A2 F2`)).toEqual({ clear: true });
  expect((await table.answer('route A2 F2')).error === undefined).toBe(isWay);
});

test('a file is known by its contents, whatever its name', async () => {
  const { table, importing } = await withFile('inn.txt', universal());
  await table.play(importing);
  expect(table.state().map).toMatchObject([{ name: 'Inn', picture: { across: 60, down: 40, scale: 10, x: 0, y: 0 } }]);
});

test.each([
  ['cut short', () => universal().slice(0, -40)],
  ['not whole', () => ''],
  ['resolution is missing', () => universal({ resolution: undefined })],
  ['line_of_sight.0.0.y is missing', () => universal({ line_of_sight: [[{ x: 1 }]] })],
  ['at most 512 cells', () => universal({ resolution: { map_size: { x: 513, y: 4 } } })],

  ['a map can have 200,000', () => universal({ line_of_sight: [Array(200_001).fill({ x: 1, y: 1 })] })],
  ['far more points', () => `{"line_of_sight":[${'[],'.repeat(2_000_001)}[]]}`],
])('a Universal VTT file is refused with "%s", and nothing changes', async (reason, contents) => {
  const { table, importing } = await withFile('inn.df2vtt', contents());
  await table.invalid(importing, reason);
});

test.each([
  ['16,384 a side', () => png(16_385, 40, 1).toString('base64')],
  ['not a PNG', () => 'bm90IGEgcGljdHVyZQ=='],
])('a Universal VTT file whose picture cannot be used (%s) keeps its walls', async (reason, image) => {
  const { table, importing } = await withFile('inn.df2vtt', universal({ image: image() }));
  expect(await table.text(importing)).toContain(reason);
  expect(table.state().map).toMatchObject([{ picture: null }]);
});

test('a file over 256 MB is refused unread', async () => {
  const { table, path, importing } = await withFile('inn.dd2vtt', '');
  truncateSync(path, 256 * 2 ** 20 + 1);
  table.campaign.watch = { onProgress: () => expect.unreachable() };
  await table.invalid(importing, '257 MB, and a file can be at most 256 MB');
});

const PICTURES = [
  ['png', (width, height) => png(width, height, 1)],
  ['jpg', jpeg],
  ['webp', webp],
];

test.each(PICTURES)('a %s is measured, and refused when too large or cut short', async (ending, make) => {
  const { table, path, importing } = await withFile(`mill.${ending}`, make(700, 350));
  expect(await table.play(`${importing} cell=70`)).toEqual({ width: 10, height: 5, aligned: true });
  await table.invalid(`${importing.replace('mill.', 'none.')}`, 'none');
  writeFileSync(path, make(10, 16_385));
  await table.invalid(importing, '10 × 16,385 pixels');
  writeFileSync(path, make(700, 350).subarray(0, -10));
  await table.invalid(importing, 'cut short');
  writeFileSync(path, make(700, 350).subarray(0, 13));
  await table.invalid(importing, 'damaged');
});

test.each([
  ['Mill 14x7.png', { width: 14, height: 7, aligned: true }],
  ['mill_70px.png', { width: 10, height: 5, aligned: true }],
  ['mill 700x350.png', { width: 31, height: 16, aligned: false }],
  ['mill 4x4.png', { width: 31, height: 16, aligned: false }],
])('the grid of %s is taken from its name only if that fits', async (name, outcome) => {
  const { table, importing } = await withFile(name, png(700, 350));
  expect(await table.play(importing)).toEqual(outcome);
});

test('lining up puts the given pixel on a corner of the grid', async () => {
  const { table, importing } = await withFile('mill.png', png(700, 350), 'map Bare skirmish 2x2');
  await table.invalid('align 50', 'no picture');
  await table.play(`${importing}\nalign 50 x=110 y=40`);
  expect(table.state().map[1]).toMatchObject({ width: 14, height: 8, picture: { scale: 50, x: -0.2, y: 0.2 } });
});

test('a portrait is given, shown to the players, taken away and given back by undo', async () => {
  const { table, path } = await withFile('ana.png', png(8, 8), 'map Yard skirmish 2x2\nadd Ana at=A1');
  const after = async (script) => (await table.play(`${script}\nview players`)).map.tokens[0].portrait;
  const id = await after(`portrait Ana "${path}"`);
  expect([id, await after('portrait Ana none'), await after('undo')]).toEqual([expect.any(String), null, id]);
  writeFileSync(path, 'words');
  await table.invalid(`portrait Ana "${path}"`, 'not a PNG');
});

test('a large import is read outside the queue, and changes nothing when it is cancelled', async () => {
  const large = Buffer.concat([png(140, 140), Buffer.alloc(1_000_000)]);
  const { table, importing } = await withFile('inn.png', large);
  const host = new Host(table.campaign, (jobs) => jobs.length > 0 && queueMicrotask(() => host.jobs.cancel()));
  const before = table.state();
  expect((await host.connectGm().sendLine(importing)).error).toMatch(/cancelled/i);
  expect(table.state()).toEqual(before);
  const [read, rolled] = [table.answer(importing), table.answer('roll d6')];
  expect(await Promise.race([read.then(() => 'import'), rolled.then(() => 'roll')])).toBe('roll');
  expect((await read).ok).toBe(true);
});
