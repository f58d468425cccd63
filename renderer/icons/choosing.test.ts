import { icons } from '@iconify-json/game-icons';
import { expect, test } from 'vitest';
import { ICON_NAMES } from '#shared/model/icons.ts';
import { iconFor } from './choosing.ts';

test('every icon that is listed is in the set', () => {
  expect(ICON_NAMES.filter((name) => !icons.icons[name])).toEqual([]);
});

test.each([
  ['item', 'Fire Axe', 'fire-axe'],
  ['item', 'Machine Gun', 'ak47'],
  ['item', 'Bottle of Pills', 'beer-bottle'],
  ['item', 'Idol', 'cardboard-box-closed'],
  ['effect', 'Bleeding', 'drop'],
  ['zombie', 'Runner Zombie 2', 'running-ninja'],
  ['zombie', 'Pistol Pete', 'shambling-zombie'],
  ['pin', 'Old pharmacy', 'hospital-cross'],
])('the %s %s is drawn as %s', (group, name, icon) => {
  expect(iconFor(group, { name })).toBe(icon);
});

test("the GM's choice comes first, unless this version lacks it", () => {
  expect(['katana', 'unheard-of'].map((icon) => iconFor('item', { name: 'Axe', icon }))).toEqual([
    'katana',
    'fire-axe',
  ]);
});
