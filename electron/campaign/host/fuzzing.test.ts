// Every parser of our own is given good input with pieces cut, repeated and spliced in. It may refuse, and must not fault.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameOf } from '#engine/draft.ts';
import { consoleWord } from '#shared/commands/command.ts';
import { png } from '../../testing/pictures.ts';
import { Chance } from '../../testing/random-commands.ts';
import { newTable } from '../../testing/table.ts';
import { packTextOf } from '../content/packs.ts';

const ROUNDS = 250;
const STAGE = 'map Street skirmish 12x6\nadd Quin at=A2\nadd Bandit side=npc at=H2 gear=Pistol';
const SPLINTERS = [
  ...'"\'\\=,;:*|[]{}()<>#@!%-+.\n\r\t\0 d',
  ...[
    '\ud800',
    '\ufeff',
    '😀',
    'İ',
    '__proto__',
    'constructor',
    'null',
    '[]',
    '{}',
    '""',
    '-1',
    '0',
    '1e999',
    '9'.repeat(30),
    '0.5',
    'NaN',
  ],
];

const point = (x, y) => ({ x, y });
const UVTT = JSON.stringify({
  format: 0.3,
  resolution: { map_origin: point(0, 0), map_size: point(4, 3), pixels_per_grid: 10 },
  line_of_sight: [[point(1, 0), point(1, 2), point(3, 2)]],
  objects_line_of_sight: [[point(2, 1), point(3, 1)]],
  portals: [{ bounds: [point(1, 2), point(1, 3)], closed: true }],
  image: png(40, 30).toString('base64'),
});

function mutated(chance, good) {
  let text = chance.pick(good);
  for (let cuts = chance.between(1, 3); cuts > 0; cuts--) {
    // Swapping a whole value keeps JSON well formed, and so gets past its parser to ours.
    const values = [...text.matchAll(/"[^"]*"|[\d.]+|true|false/g)];
    const value = chance.oneIn(2) && chance.pick(values);
    const from = value ? value.index : chance.between(0, text.length);
    const to = value ? from + value[0].length : from + chance.between(0, 8);
    const piece = chance.oneIn(4) ? text.slice(from, to).repeat(chance.pick([0, 2, 40])) : chance.pick(SPLINTERS);
    text = text.slice(0, from) + piece + text.slice(to);
  }
  return text;
}

function inFile(name, line) {
  return (text, { folder }) => {
    writeFileSync(join(folder, name), text);
    return line.replace('FILE', consoleWord(join(folder, name)));
  };
}

/** What a programmer's error, or a library's own message, leaves in a sentence. */
const LEAKS = ['undefined', 'NaN', 'null', '[object', 'Invalid input', 'Unexpected', 'Error'];

/** `cause` is what its refusals look like: each quotes what is wrong, or says where it is. */
const PARSERS = {
  console: {
    good: () => [
      'attack Quin Bandit with=Pistol dice=7,15 force',
      'add "Old Tom" side=npc at=C3 gear=Axe,Food*2',
      'paint wall B1:C2',
      'wait 3h',
      'wall 1,1:1,3',
    ],
    line: (text) => text,
    cause:
      /^"|^There is no \w+|must be .*, not "|is missing\. Write it as|is off Street|never closed|^Say how long|cannot be empty/,
  },
  dice: {
    good: () => ['2d6 + 1d4 - 1', '4d6dl1', '3d6!', '2d20kh', 'd%'],
    line: (text) => `roll ${consoleWord(text)}`,
    cause: /^".*" (cannot|has|is|in|rolls|would) |^Say which dice/s,
  },
  replies: {
    good: () => [
      'Quin: [quote]no[/quote]I run to F2 and shoot the bandit twice, rolled 7 and 15',
      'Quin — Today at 9:00\n1. walk 2 squares east\n2. give Bandit 2 food',
    ],
    line: (text) => `reply thread=${consoleWord(text)}`,
    cause: /is not the forum name|There is no name over/,
  },
  'text maps': {
    good: () => ['[code]\n  ..#.\n  .o..\n  ==="\n[/code]'],
    line: inFile('map.txt', 'import map FILE rules=skirmish'),
    cause: /^Row \d+|^map.txt is not a text file/,
  },
  'stat lines': {
    good: () => [
      'Rae - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]\n* Sol: HP 40/80; atk 9',
      'Name,HP,Weapon\n"Rae",80,Pistol\nSol,"1,0",',
    ],
    line: inFile('roster.txt', 'import roster FILE'),
    cause: /^(Line|Row) \d+|^Column [A-Z]|^No stat line|has headings, and no rows|^roster.txt is not a text file/,
  },
  'Universal VTT': {
    good: () => [UVTT],
    line: inFile('map.dd2vtt', 'import map FILE rules=skirmish'),
    cause: /map\.dd2vtt (is|has) /,
  },
  packs: {
    good: ({ campaign }) => [packTextOf(gameOf(campaign.snapshot()))],
    line: inFile('pack.json', 'import pack FILE'),
    cause: /^pack\.json is |^The pack's .* has values|^There is no item called/s,
  },
};

test.each(Object.entries(PARSERS))(
  'fuzzed %s are taken, or refused with a sentence and no change',
  async (_, parser) => {
    const table = await newTable('skirmish', STAGE);
    const [chance, good, start] = [new Chance(90), parser.good(table), table.campaign.position.head];
    const outcomes = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const text = mutated(chance, good);
      const answer = await table
        .answer(parser.line(text, table))
        .catch((fault) => expect.fail(`${JSON.stringify(text)}: ${fault.stack}`));
      outcomes.add(answer.ok);
      if (answer.ok) await table.campaign.goTo(start);
      else {
        expect([answer.error, table.campaign.position.head], text).toEqual([
          expect.stringMatching(parser.cause),
          start,
        ]);
        const ownWords = answer.error.replace(/".*"/s, '');
        expect(
          LEAKS.filter((leak) => ownWords.includes(leak) && !text.includes(leak)),
          answer.error,
        ).toEqual([]);
      }
    }
    expect(outcomes).toEqual(new Set([true, false]));
  },
);

test.each([
  ['console', 'x'.repeat(2_000_001), /longer|at most|too long/],
  ['dice', '1001d6', /1,?000/],
  ['dice', '1+'.repeat(100_000), /too long to be dice/],
  ['replies', `Quin: ${'shoot '.repeat(4000)}`, /20,000/],
  ['replies', `${'[quote]'.repeat(2500)}\n${'a\n'.repeat(300_000)}`, /500,000/],
  ['text maps', `${'.'.repeat(513)}\n`.repeat(3), /512/],
  ['stat lines', 'Rae - HP 9\n'.repeat(2500), /2,000/],
  ['stat lines', `Rae - HP 9 ${'['.repeat(200_000)}`, /^Line 1/],
  ['Universal VTT', '['.repeat(1_000_000), /not whole, well-formed JSON/],
  ['packs', `${'['.repeat(400_000)}${']'.repeat(400_000)}`, /not a Holdout pack/],
])('%s past their limits are refused (%#)', async (name, text, reason) => {
  const table = await newTable('skirmish', STAGE);
  await table.invalid(PARSERS[name].line(text, table), reason);
});
