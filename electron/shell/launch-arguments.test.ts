import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fileIn } from './launch-arguments.ts';

const [APP, GAMES] = [resolve('/app'), resolve('/games')];
const FILE = resolve(GAMES, 'Día #1, 100%.holdout');

test.each([FILE, 'Día #1, 100%.holdout', pathToFileURL(FILE).href])('%s names the campaign', (word) => {
  expect(fileIn(['holdout', APP, '--flag', word], GAMES, APP)).toBe(FILE);
});

test('there may be no file, and a broken URL is only a name that will not be found', () => {
  expect(fileIn(['holdout', APP], GAMES, APP)).toBeUndefined();
  expect(fileIn(['holdout', 'file:///a%2Fb'], GAMES, APP)).toContain('a%2Fb');
});
