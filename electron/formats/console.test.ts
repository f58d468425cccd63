import { expect, test } from 'vitest';
import { ADD, IMPORT_ROSTER, ROLL, SET, TAKE } from '#shared/commands/core.ts';
import { DELETE_MAP, PIN } from '#shared/commands/maps.ts';
import { parseLine } from './console.ts';

const parse = (line) => parseLine(line, [ADD, SET, TAKE, ROLL, PIN, IMPORT_ROSTER, DELETE_MAP]);

test.each([
  ['  TAKE   Ana\tFood 2 FROM=b3 ', { verb: 'take', args: { who: 'Ana', item: 'Food', count: '2', from: 'b3' } }],
  ['add "=1+1"', { verb: 'add', args: { name: '=1+1' } }],
  ['add "a=b \\"c\\" \\\\"', { verb: 'add', args: { name: 'a=b "c" \\' } }],
  [
    'add Bo gear="Machine Gun",Ammo*6 at=A1',
    { verb: 'add', args: { name: 'Bo', gear: 'Machine Gun,Ammo*6' }, fields: [['at', 'A1']] },
  ],
  ['add Bo name=Al', { verb: 'add', args: { name: 'Bo' }, fields: [['name', 'Al']] }],
  ['add Force', { verb: 'add', args: { name: 'Force' } }],
  ['add Force force', { verb: 'add', args: { name: 'Force' }, force: true }],
  ['pin A1 secret secret', { verb: 'pin', args: { cell: 'A1', label: 'secret', secret: 'on' } }],
  [
    'roll 2d6 + 1 secret dice=3,*',
    { verb: 'roll', args: { notation: '2d6 + 1', secret: 'on' }, dice: { faces: [3], rollRest: true } },
  ],
  ['Import Roster "C:\\games\\a b.txt"', { verb: 'import roster', args: { path: 'C:\\games\\a b.txt' } }],
  ...[String.raw`"\\nas\games\a b.txt"`, String.raw`"\\\\nas\\games\\a b.txt"`].map((path) => [
    `import roster ${path}`,
    { verb: 'import roster', args: { path: String.raw`\\nas\games\a b.txt` } },
  ]),
  [String.raw`add "\\o\\ hurrah"`, { verb: 'add', args: { name: '\\o\\ hurrah' } }],
])('reads %s', (line, command) => {
  expect(parse(line)).toEqual(command);
});

test.each([
  ['fly Ana', 'There is no command "fly"'],
  ['delete Ana', 'Say delete map'],
  ['add "Ana', 'never closed'],
  ['add Old Tom', '"Tom" is one word too many'],
  ['take Ana speed=3', '"speed=" means nothing to take'],
  ['take Ana from=A1 from=A2', '"from" is given twice'],
  ['roll d6 dice=*,3', '"*" is not a die\'s face'],
  ['roll d6 dice=2.5', '"2.5" is not a die\'s face'],
])('refuses %s', (line, cause) => {
  expect(() => parse(line)).toThrow(cause);
});
