import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS } from '#shared/model/post-formats.ts';
import { writeForum } from '../../formats/posts/post.ts';
import { newTable } from '../../testing/table.ts';
import { archivedPost, recapFor } from './publishing.ts';

const GAME = `map Street skirmish 6x3
  paint crate C1
  add Quin at=A2 forum=kim_77 gear=Pistol,Food*2
  add Bandit side=npc at=E2 gear=Pistol`;

async function post(table, format, more = '') {
  const path = join(table.folder, 'post.txt');
  await table.play(`export post "${path}" format=${format} deadline=2030-05-17T20:00 ${more}`);
  return readFileSync(path, 'utf8');
}

test('a post has the story, every roll, the board, what changed since the last, and the deadline', async () => {
  const table = await newTable(
    'skirmish',
    `${GAME}\nroll d4\npublish opening\nattack Bandit Quin dice=3,18\neat Quin\nturn`,
  );
  const before = [table.state(), table.campaign.position];
  const text = await post(table, 'phpbb', 'story="Smoke."');
  expect(text).toContain('Test · Turn 2[/b][/size]\n\nDay 1, 08:01\n\nSmoke.');
  expect(text).toContain("hits for 30, leaving 70 Health (attack 3; Quin's defend 18, needing 9 or less)");
  expect(text).toContain('    A  B  C  D  E  F\n  1 .  .  o  .  .  .\n  2 Q  .  .  .  B  .\n');
  expect(text).toMatch(/Quin +A2 +70 \(−30\) +12 +9 +30 +4/);
  expect(text).toContain('Quin: Pistol (in hand), Food. Changed: −1 Food');
  expect(text).toMatch(/Reply by Friday,? 17 May.*20:00/);
  expect(text).not.toContain('Rolled d4');
  expect([table.state(), table.campaign.position]).toEqual(before);
});

test('before any post is published, it tells of this turn, or of the last if this has only begun', async () => {
  const table = await newTable('skirmish', `${GAME}\nroll d4\nturn\nroll d6`);
  expect((await post(table, 'reddit')).match(/Rolled d\d/g)).toEqual(['Rolled d6']);
  await table.play('turn\nroll d8 secret');
  expect((await post(table, 'reddit')).match(/Rolled d\d/g)).toEqual(['Rolled d6']);
});

test('secrets change no post in any format, and a first symptom goes to its player apart', async () => {
  const [plain, secretive] = [await newTable('skirmish,survival', GAME), await newTable('skirmish,survival', GAME)];
  await secretive.play(
    'add Xyzzy side=zombie at=F3 hidden=on\nset Quin infected=on\nnote Xyzzy xyzzy secret\nreply Quin=xyzzy',
  );
  for (const format of FORMATS)
    expect(await post(secretive, format, 'opening')).toBe(await post(plain, format, 'opening'));
  expect(await secretive.play('messages')).toEqual({ messages: [] });
  const { messages } = await secretive.play('wait 2d\nmessages');
  expect(messages).toEqual([{ to: 'kim_77', text: expect.stringMatching(/\w+ \w+/) }]);
  expect(await post(secretive, 'phpbb')).not.toContain(messages[0].text);
});

test('a published post stays as it was, whatever is undone, and the chronicle holds them all', async () => {
  const table = await newTable('skirmish', `${GAME}\npublish opening rulings story=One\nwalk Quin B2\nturn`);
  const text = await post(table, 'discord', 'story=Two');
  await table.play('publish format=discord story=Two deadline=2030-05-17T20:00\nundo 3');
  await table.reopen();
  expect(`${(await archivedPost(table.campaign, 2, 'discord')).parts[0]}\n`).toBe(text);
  await table.play(`export chronicle "${join(table.folder, 'all.html')}"`);
  expect(readFileSync(join(table.folder, 'all.html'), 'utf8')).toMatch(
    /One.*The cast.*Rulings in force.*One character to a player: on.*Two.*walks/s,
  );
});

const NASTY = [
  '[/code][url=x]Bob',
  '@everyone',
  '```\n# big',
  '<script>x</script>',
  '[a](http://x.y) | u/spez',
  '> q *b* ~~s~~ \\',
];

test.each([
  ['phpbb', /\[\/code\]\[|\[url|\[a\]|@everyone/, 4],
  ['xenforo', /\[\/code\]\[|\[url|\[a\]|@everyone/, 2],
  ['discord', /@everyone|```.*\n# big|^[^\n]*Story.*(?<!\\)[[*~<|]|^> q|^# big|Story.*:\/\//m, 4],
  ['reddit', /@everyone|u\/spez|^\|.*[^\\]\| u|^# big|^> q|Story.*(?<!\\)[[*~<]/m, 0],
  ['html', /<script|<\/script/, 0],
])("people's text stays text for %s", async (format, markup, fences) => {
  const table = await newTable('skirmish', 'map "[b]Street" skirmish 9x2');
  for (const [index, name] of NASTY.entries())
    await table.play(`add "${name.replace('\n', ' ').replace('\\', '\\\\')}" at=${'ABCDEF'[index]}1`);
  const prose = { kind: 'paragraph', text: NASTY.flatMap((text) => [`Story ${text}`, text]).join('\n') };
  const text = (await post(table, format)) + (format === 'html' ? '' : writeForum([prose], format));
  expect(text).toContain('Bob');
  // Inside Discord's code blocks, only a fence or a mention could be markup.
  expect(
    format === 'discord' ? text.replace(/^```\n.*?\n```$/gms, (code) => code.replace(/^> q/m, '')) : text,
  ).not.toMatch(markup);
  if (fences) expect(text.match(format === 'discord' ? /```/g : /\[\/?code\]/g)).toHaveLength(fences);
});

test('Discord messages fit, shut their code blocks, and lose no word', async () => {
  const line = fc
    .array(fc.constantFrom('word ', '*', '`', '😀', 'x'.repeat(300)), { maxLength: 40, size: 'max' })
    .map((bits) => `w${bits.join('')}`);
  const block = fc.record({
    kind: fc.constantFrom('list', 'code'),
    lines: fc.array(line, { minLength: 1, maxLength: 8 }),
  });
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 4 }), (blocks) => {
      const parts = writeForum(blocks, 'discord');
      for (const part of parts) {
        expect(part.length).toBeLessThanOrEqual(2000);
        expect([part.isWellFormed(), (part.match(/```/g)?.length ?? 0) % 2]).toEqual([true, 0]);
      }
      const letters = (text) => text.replace(/[^a-z*]/g, '');
      expect(letters(parts.join(''))).toBe(letters(blocks.flatMap(({ lines }) => lines).join('')));
    }),
    { seed: 80, numRuns: 60 },
  );
});

test('a heading starts the Discord message that holds its block', () => {
  const blocks = [
    { kind: 'paragraph', text: 'word '.repeat(380) },
    { kind: 'heading', text: 'Town' },
    { kind: 'picture', label: 'Map of Town' },
    { kind: 'code', lines: ['.'.repeat(300)] },
  ];
  expect(writeForum(blocks, 'discord')).toEqual([expect.stringMatching(/word$/), expect.stringMatching(/^\*\*Town/)]);
});

test('long labels on the text board stay apart and whole', async () => {
  const table = await newTable('overland', 'map Town overland 4x1\nadd Ana at=A1\nhorde B1 120\nhorde C1 14');
  expect(await post(table, 'phpbb')).toContain('    A    B    C    D\n  1 A    z120 z14  .');
});

const STORY =
  '# Dawn\n\n**Run**, @kim_77! See *[the map](https://x.org/a_b)* in [[Old Mill|the mill]]. %%xyzzy%%\n\n> Hush\n\n1. One\n2. Two';

test.each([
  [
    'phpbb',
    '[b]Dawn[/b]\n\n[b]Run[/b], @kim_77! See [i][url=https://x.org/a_b]the map[/url][/i] in the mill.\n\n[quote]\nHush\n[/quote]\n\n[list=1]\n[*]One\n[*]Two\n[/list]',
  ],
  [
    'discord',
    '**Dawn**\n\n**Run**, @kim_77! See *[the map](https://x.org/a_b)* in the mill.\n\n> Hush\n\n1. One\n2. Two',
  ],
  [
    'html',
    '<h2>Dawn</h2>\n<p><strong>Run</strong>, @kim_77! See <em><a href="https://x.org/a_b">the map</a></em> in the mill.</p>',
  ],
])(
  "the GM's story keeps its formatting and mentions for %s, and a recap only its formatting",
  async (format, story) => {
    const table = await newTable('skirmish', GAME);
    await table.campaign.write('story:next', STORY);
    expect(await post(table, format)).toContain(story);
    const [recap] = recapFor(table.campaign, { title: 'Last time', text: `${STORY} <script>`, format });
    expect(recap).toMatch(/(\[b\]|\*\*|<strong>)Run/);
    expect(recap).not.toMatch(format === 'html' ? /xyzzy|x\.org|<script/ : /xyzzy|x\.org|@kim/);
  },
);

test.each(['skirmish', 'overland', 'survival'])('the opening post of %s is a short guide', async (rules) => {
  const text = await post(await newTable(rules, `map Here ${rules} 6x3\nadd Quin at=A2`), 'phpbb', 'opening');
  expect(text).toMatch(/The cast.*What you can do.*\(1 (AP|action)\): ".*How to reply/s);
  expect(text.length).toBeLessThan(2500);
});

test('Discord is given a timestamp, and posts are cut at a length that the GM can change', async () => {
  const table = await newTable('skirmish', GAME);
  expect(await post(table, 'discord')).toContain(`<t:${Date.parse('2030-05-17T20:00') / 1000}:F>`);
  await table.campaign.write('story:next', `${'word '.repeat(600)}\n\n`.repeat(5));
  const parts = async (format) =>
    (await table.play(`export post "${join(table.folder, 'a.txt')}" format=${format}`)).parts;
  expect([await parts('phpbb'), await parts('xenforo'), await parts('reddit')]).toEqual([1, 2, 2]);
  await table.play('rule post.length.reddit 40000');
  expect(await parts('reddit')).toBe(1);
});

test('the console draws the board beside a post and inside a page, and secrets change no pixel', async () => {
  const table = await newTable('skirmish', GAME);
  const board = async () => readFileSync((await table.play(`export post "${join(table.folder, 'day.txt')}"`)).picture);
  const first = await board();
  expect(first.toString('latin1', 1, 4)).toBe('PNG');
  expect(await post(table, 'html')).toContain(first.toString('base64'));
  await table.play('add Lurker side=zombie at=D3 hidden=on\npin C3 Trap secret');
  expect((await board()).equals(first)).toBe(true);
  await table.play('set Lurker hidden=off');
  expect((await board()).equals(first)).toBe(false);
});

test('a line that repeats is counted, and a crowd on the move is left to the board', async () => {
  const table = await newTable(
    'skirmish',
    `map Field skirmish 30x12\nadd Quin at=A2 gear=Pistol\nadd Bandit side=npc at=E2 health=30\npublish
    reply Quin="walk to B2, shoot the bandit three times"\nresolve\nkill Bandit\nresolve skip\nresolve skip\nresolve skip
    spawn 14 T6\nopposition`,
  );
  const text = await post(table, 'reddit');
  expect(text.match(/fails: Bandit is dead.*/g)).toEqual([expect.stringContaining('3 times')]);
  expect(text).toMatch(/Quin walks from A2 to B2.*14 others move, as the board shows/s);
  expect(text).not.toMatch(/Zombie \d+ (runs|walks)/);
});

test('the board gives each of more than a hundred zombies its own number', async () => {
  const table = await newTable('skirmish', 'map Field skirmish 30x20\nadd Quin at=A2\nspawn 100 T10\nspawn 5 F10');
  expect(await post(table, 'reddit')).toMatch(/Z105 +\w+ +Zombie 105/);
});

test('a post after a change of rule set says what players can do, and publishing it opens a new day', async () => {
  const table = await newTable(
    'skirmish,overland',
    `map Town overland 6x6\n${GAME}\nscene Street\nlink A2 Town B2\npublish\nreply Quin="I wait"\nresolve\npublish`,
  );
  await table.invalid('absentees', 'Everyone has replied');
  expect(await post(table, 'reddit')).not.toContain('What you can do');
  await table.play('travel Quin\nscene Town');
  expect(await post(table, 'reddit')).toMatch(/What you can do.*scavenge/is);
  expect(await table.play('publish')).toEqual({ number: 3 });
  expect(await post(table, 'reddit')).not.toContain('What you can do');
  expect(await table.play('absentees')).toMatchObject({ absent: ['Quin'] });
});
