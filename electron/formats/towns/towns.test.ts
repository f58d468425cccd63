// From an OpenStreetMap file to terrain and places. Every town here is made up.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { toDegrees } from '#shared/model/town-frame.ts';
import { scratchFolder } from '../../testing/table.ts';
import { gridTown, MadeUpTown, millford, oblong } from '../../testing/towns.ts';
import { readTown } from './town-file.ts';

const SYMBOLS = { open: '.', forest: 'f', water: '~', road: '+', suburb: 'u', small: 'x', large: 'X' };

/** At 100 m a square, from the point 0,0. */
function framed(width, height) {
  return {
    metres: 100,
    size: { width, height },
    centre: toDegrees({ lat: 48, lon: 15 }, { x: 50 * width, y: 50 * height }),
  };
}

const read = (town, choices = {}, name = 'town.osm') => readTown(town.save(scratchFolder(), name), choices, () => {});

function readBytes(bytes, name = 'town.osm') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return readTown(path, framed(8, 6), () => {});
}

function rowsOf({ squares, frame: { width } }) {
  return squares
    .map(({ ground }) => SYMBOLS[ground])
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
}

const MILLFORD = ['....+fff', 'uuuu+f.f', '..X.+fff', '....+x..', '~~~~+~~~', '....+..x'];

describe('reading', () => {
  test.each(['town.osm', 'town.osm.gz', 'town.osm.pbf', 'map'])('%s gives the terrain and the places', async (name) => {
    const town = await read(millford(), framed(8, 6), name);
    expect(rowsOf(town)).toEqual(MILLFORD);
    expect(town.landmarks.map(({ name, kind, at }) => `${name}, ${kind}, ${at.x},${at.y}`).sort()).toEqual([
      'Adler Apotheke, pharmacy, 1,1',
      'Filling station, fuel, 5,3',
      'River Police, police, 7,5',
      'Smith & Sons, food, 1,1',
      'Школа № 1, school, 2,2',
      'さくら薬局, pharmacy, 1,1',
    ]);
  });

  const xml = millford().xml();
  test.each([
    ['a byte order mark and CRLF', Buffer.from(`\ufeff${xml.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${xml}`, 'utf16le')],
    ['its ways before its nodes', xml.replace(/(<node[\s\S]*<\/node>)([\s\S]*)(<\/osm>)/, '$2$1$3')],
    [
      'a deleted place',
      xml.replace(
        '</osm>',
        '<node id="5" action="delete" lat="47.9995" lon="15.0005"><tag k="amenity" v="police"/></node></osm>',
      ),
    ],
    [
      'a node that is nowhere',
      xml.replace('</osm>', '<node id="5" lat="x"><tag k="amenity" v="police"/></node></osm>'),
    ],
  ])('a file with %s reads the same', async (_, bytes) => {
    const town = await readBytes(bytes);
    expect(rowsOf(town)).toEqual(MILLFORD);
    expect(town.landmarks.map(({ name }) => name)).toContain('Школа № 1');
  });

  const laughs =
    '<!DOCTYPE osm [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><osm><node id="1" lat="1" lon="1"><tag k="name" v="&b;"/></node></osm>';
  test.each([
    ['town.osm', xml.slice(0, 3000), /town.osm is damaged or cut short\. Export it again\./],
    ['town.osm', xml.replace('</way>', '</node>'), /damaged or cut short, at line \d+/],
    ['town.osm', xml.replace('&amp;', '&nbsp;'), /damaged or cut short, at line \d+/],
    ['town.osm', '', /is empty/],
    ['town.osm', laughs, /declares XML entities/],
    ['town.osm', '<html><body>Too many nodes</body></html>', /is not an OpenStreetMap export/],
    ['town.osm', 'You requested too many nodes (limit is 50000).', /is not an OpenStreetMap export/],
    ['town.osm', '<osm version="0.6"/>', /has no streets, buildings, land or water/],
    ['town.osm.gz', gzipSync(xml).subarray(0, 500), /damaged or cut short/],
    ['town.osm.pbf', millford().pbf().subarray(0, 300), /damaged or cut short/],
    ['town.osm.pbf', millford().pbf().fill(7, 200, 260), /damaged or cut short/],
  ])('a bad %s gets a sentence (%#)', async (name, bytes, sentence) => {
    await expect(readBytes(bytes, name)).rejects.toThrow(sentence);
  });

  test('progress runs up to the end of the file', async () => {
    const [shares, path] = [[], millford().save(scratchFolder(), 'town.osm.gz')];
    await readTown(path, {}, (share) => shares.push(share));

    expect(shares).toEqual([0.7, 0.85]);
  });
});

describe('terrain', () => {
  test('a main road at any angle is joined side to side, and side streets are no road', async () => {
    const town = new MadeUpTown();
    town.way([10, 30, 390, 280], 'highway=secondary');
    town.way([10, 250, 190, 250], 'highway=service');
    expect(rowsOf(await read(town, framed(4, 3)))).toEqual(['++..', '.++.', '..++']);
  });

  test('a way is broken where a node is missing', async () => {
    const town = new MadeUpTown();
    town.way([10, 50, 150, 50, NaN, NaN, 450, 50, 590, 50], 'highway=primary');
    expect(rowsOf(await read(town, framed(6, 1)))).toEqual(['++..++']);
  });

  test('a river with no banks is water, and a footbridge is a way over it', async () => {
    const town = new MadeUpTown();
    town.way([-50, 150, 450, 150], 'waterway=river');
    town.way([250, 130, 250, 170], 'highway=footway|bridge=yes');
    town.way([-50, 250, 450, 250], 'waterway=stream');
    expect(rowsOf(await read(town, framed(4, 3)))).toEqual(['....', '~~+~', '....']);
  });

  test('with no buildings, residential streets and land use stand in', async () => {
    const town = new MadeUpTown();
    town.way([10, 50, 190, 50], 'highway=residential');
    town.way(oblong(300, 0, 100, 100), 'landuse=residential');
    town.way(oblong(400, 0, 100, 100), 'landuse=retail');
    expect(rowsOf(await read(town, framed(5, 1)))).toEqual(['uu.ux']);
  });

  test.each([
    ['on its right', [[200, -500, 200, 900]], ['~~..', '~~..', '~~..']],
    ['on the other side when it runs the other way', [[200, 900, 200, -500]], ['..~~', '..~~', '..~~']],
    ['though it stops short', [[200, 120, 200, 180]], ['~~..', '~~..', '~~..']],
    [
      'in a bay made of two ways',
      [
        [300, 100, 300, 200, -500, 200],
        [-500, 100, 300, 100],
      ],
      ['....', '~~~.', '....'],
    ],
    ['all round an island', [[100, 100, 100, 200, 300, 200, 300, 100, 100, 100]], ['~~~~', '~..~', '~~~~']],
    [
      'in a strait',
      [
        [100, 900, 100, -500],
        [300, -500, 300, 900],
      ],
      ['.~~.', '.~~.', '.~~.'],
    ],
  ])('a coastline has the sea %s', async (_, coasts, rows) => {
    const town = new MadeUpTown();
    for (const coast of coasts) town.way(coast, 'natural=coastline');
    expect(rowsOf(await read(town, framed(4, 3)))).toEqual(rows);
  });
});

describe('the usual frame', () => {
  test('is round the town, and not the country that was exported with it', async () => {
    const town = gridTown(3000);
    town.way([-9000, 350, 9000, 350], 'highway=trunk');
    town.way(oblong(8000, 6000, 20, 20), 'building=yes');
    const { frame, leftOut } = await read(town);
    expect(frame).toMatchObject({ metres: 30, width: 30, height: 28 });
    expect(leftOut).toBe(0);
  });

  test('has 20 to 48 squares a side, for a speck and for empty country', async () => {
    const [speck, country] = [new MadeUpTown(), new MadeUpTown()];
    speck.node(0, 0, 'amenity=pharmacy');
    country.way([0, 0, 9000, 100], 'highway=track');
    expect((await read(speck)).frame).toMatchObject({ width: 20, height: 20 });
    expect((await read(country)).frame).toMatchObject({ metres: 200, width: 46, height: 20 });
  });
});
