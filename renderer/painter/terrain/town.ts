// The terrain of a town map, where one square is a whole block.

import { box, disc, lines, polygon, SHADOW } from '../brushwork.ts';
import { edging, flood, type Look, SIDES, type Tile } from './look.ts';
import { foliage } from './street.ts';

const FIELD = '#5a6544';
const LAWN = '#667350';
const PAVING = '#6b6964';
const ASPHALT = '#37383d';
const CITY = ['small', 'large'];
const HOUSE_ROOFS = [
  ['#b5705a', '#8f5443'],
  ['#9aa0a6', '#74797f'],
  ['#bf9468', '#97714c'],
] as const;
const SHOP_ROOFS = ['#a89c86', '#9b8471', '#8f989b', '#b0a58e'];

function open(tile: Tile): void {
  const { pen, chance } = tile;
  flood(tile, `rgb(220 210 120 / ${0.06 * chance(30)})`);
  for (let tuft = 0; tuft < 6; tuft++) {
    const [x, y] = [0.08 + 0.84 * chance(tuft), 0.1 + 0.84 * chance(tuft + 10)];
    lines(pen, tuft % 2 ? '#6f7b55' : '#4b5539', 0.014, [x - 0.025, y - 0.04, x, y, x + 0.02, y - 0.05]);
  }
}

function forest(tile: Tile): void {
  const { chance } = tile;
  edging(tile, '#4a573b', 0.07, (dx, dy) => (tile.terrain(dx, dy) ?? 'forest') === 'forest');
  for (let tree = 0; tree < 9; tree++) {
    const [x, y] = [
      (tree % 3) / 3 + 0.11 + 0.11 * chance(tree),
      Math.floor(tree / 3) / 3 + 0.11 + 0.11 * chance(tree + 10),
    ];
    if (chance(tree + 20) < 0.88)
      foliage({ ...tile, chance: (salt) => chance(salt + 31 * tree) }, x, y, 0.13 + 0.06 * chance(tree + 40));
  }
}

/** An arm runs to each road beside it, and off the edge of the map. Between two waters it is a bridge. */
function lane(tile: Tile): void {
  const { pen, terrain } = tile;
  const joined = SIDES.filter(([dx, dy]) => terrain(dx, dy) === 'lane');
  const onward = SIDES.filter(([dx, dy]) => terrain(dx, dy) === undefined && terrain(-dx, -dy) === 'lane');
  const arms = joined.length === 0 ? [SIDES[1], SIDES[3]] : [...joined, ...onward];
  const isFlanked = (name: (string | undefined)[]): boolean =>
    (name.includes(terrain(-1, 0)) && name.includes(terrain(1, 0))) ||
    (name.includes(terrain(0, -1)) && name.includes(terrain(0, 1)));
  const isBridge = isFlanked(['water']);
  if (isBridge) flood(tile, '#31566d');
  else if (isFlanked(CITY)) flood(tile, PAVING);
  else open(tile);
  const paths = arms.map(([dx, dy]) => [0.5, 0.5, 0.5 + dx / 2, 0.5 + dy / 2]);
  for (const [colour, width] of [
    [isBridge ? '#b9b29f' : '#85837a', 0.52],
    [ASPHALT, 0.42],
  ] as const) {
    disc(pen, colour, 0.5, 0.5, width / 2);
    lines(pen, colour, width, ...paths);
  }
  const from = arms.length > 2 ? 0.28 : 0.125;
  lines(
    pen,
    '#c2b05a',
    0.03,
    ...arms.map(([dx, dy]) => [0.5 + dx * from, 0.5 + dy * from, 0.5 + dx * 0.375, 0.5 + dy * 0.375]),
  );
}

function suburb(tile: Tile): void {
  const { pen, chance } = tile;
  box(pen, '#8b8778', 0, 0.47, 1, 0.06);
  const garden = Math.floor(6 * chance(0));
  for (let plot = 0; plot < 6; plot++) {
    const [x, y] = [
      0.05 + (plot % 3) * 0.32 + 0.03 * chance(plot),
      (plot < 3 ? 0.12 : 0.63) + 0.04 * chance(plot + 10),
    ];
    if (plot === garden) {
      foliage(tile, x + 0.12, y + 0.11, 0.11);
      continue;
    }
    const [light, dark] = HOUSE_ROOFS[Math.floor(HOUSE_ROOFS.length * chance(plot + 20))] ?? HOUSE_ROOFS[0];
    box(pen, '#8b8778', x + 0.09, Math.min(y + 0.1, 0.5), 0.04, Math.abs(y + 0.1 - 0.5));
    box(pen, SHADOW, x + 0.025, y + 0.025, 0.23, 0.2);
    box(pen, light, x, y, 0.23, 0.1);
    box(pen, dark, x, y + 0.1, 0.23, 0.1);
  }
}

function pavement(tile: Tile): void {
  edging(tile, '#8a877e', 0.03, (dx, dy) => CITY.includes(tile.terrain(dx, dy) ?? 'small'));
}

function roof({ pen }: Tile, colour: string, x: number, y: number, width: number, height: number, tall: number): void {
  polygon(pen, SHADOW, [
    x + width,
    y,
    x + width + tall,
    y + tall,
    x + width + tall,
    y + height + tall,
    x + tall,
    y + height + tall,
    x,
    y + height,
  ]);
  box(pen, colour, x, y, width, height);
  box(pen, '#00000026', x + 0.025, y + 0.025, width - 0.05, height - 0.05);
}

/** Four low shops, each with an awning. */
function small(tile: Tile): void {
  const { pen, chance } = tile;
  pavement(tile);
  for (let shop = 0; shop < 4; shop++) {
    const split = 0.4 + 0.2 * chance(shop >> 1);
    const [x, width] = shop % 2 ? [split + 0.025, 0.895 - split] : [0.08, split - 0.105];
    const y = shop < 2 ? 0.08 : 0.55;
    roof(tile, SHOP_ROOFS[Math.floor(SHOP_ROOFS.length * chance(shop + 10))] ?? '', x, y, width, 0.32, 0.03);
    box(
      pen,
      ['#b5564a', '#4f7fa0', '#c9a23f'][Math.floor(3 * chance(shop + 20))] ?? '',
      x + 0.05,
      y + 0.32,
      width - 0.1,
      0.04,
    );
    box(pen, '#55575b', x + 0.07, y + 0.08, 0.06, 0.06);
  }
}

/** One tower, with a long shadow and a higher tier. */
function large(tile: Tile): void {
  const { pen, chance } = tile;
  pavement(tile);
  roof(tile, chance(1) < 0.5 ? '#a3adb8' : '#aeb0b3', 0.09, 0.09, 0.76, 0.76, 0.1);
  const [x, y] = [0.17 + 0.14 * chance(2), 0.17 + 0.14 * chance(3)];
  roof(tile, '#c9d0d6', x, y, 0.42, 0.42, 0.07);
  for (let pane = 0; pane < 4; pane++)
    box(pen, '#4a6585', x + 0.08 + (pane % 2) * 0.14, y + 0.08 + (pane >> 1) * 0.14, 0.12, 0.12);
}

export const TOWN: Record<string, Look> = {
  open: { colour: FIELD, surface: open },
  forest: { colour: '#33452f', surface: forest },
  lane: {
    colour: ASPHALT,
    surface: (tile) => {
      flood(tile, FIELD);
      lane(tile);
    },
  },
  suburb: { colour: LAWN, surface: suburb },
  small: { colour: '#77716a', surface: small },
  large: { colour: '#646870', surface: large },
};
