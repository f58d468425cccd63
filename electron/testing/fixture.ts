// Makes the kept file for the current format: node electron/testing/fixture.ts

// It is run once for each format, before its release. A kept file is never made again.
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { MIGRATIONS } from '#migrations/index.ts';
import { consoleWord } from '#shared/commands/command.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { publishPost } from '../campaign/posts/publishing.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';
import { png } from './pictures.ts';
import { Chance } from './random-commands.ts';
import { wav } from './sounds.ts';
import { EVERY_RULE_SET, playAtRandom, STAGE } from './stage.ts';
import { MILLFORD_FRAME, millford } from './towns.ts';

export const FIXTURES = join(import.meta.dirname, '../storage/fixtures');

/** What must read the same in every later Holdout, whatever shape it keeps things in. */
export async function factsOf(campaign) {
  const ask = async (line) => (await runLine(campaign, line)).data;
  const names = [...campaign.state.character.values()].map(({ name }) => name).sort();
  const sheets = [];
  for (const name of names) {
    const { status, at, items, health, scrapes, injuries, infected } = await ask(`sheet ${consoleWord(name)}`);
    sheets.push(JSON.stringify([name, status, at, items, health, scrapes, injuries, infected]));
  }
  const entries = await campaign.entries(Array.from({ length: campaign.tree.nextEntry }, (_, id) => id));
  const digest = (texts) => createHash('sha256').update(texts.join('\n')).digest('hex');
  const { day, time, entries: steps, map } = await ask('info');
  return {
    ...{ day, time, steps, map, sheets },
    told: digest(
      entries.flatMap(({ events }) =>
        events.map(({ words, rolls = [] }) => JSON.stringify([words, rolls.map(({ faces }) => faces)])),
      ),
    ),
    written: digest([...campaign.writings.values()].sort()),
  };
}

async function make() {
  const path = join(FIXTURES, `format-${Object.keys(MIGRATIONS).length}.holdout`);
  const picture = join(mkdtempSync(join(tmpdir(), 'holdout-fixture-')), 'mill.png');
  writeFileSync(picture, png(280, 210));
  const sound = picture.replace('mill.png', 'wheel.wav');
  writeFileSync(sound, wav());
  await createCampaign(path, { name: 'Kept', ruleSets: EVERY_RULE_SET.split(','), seed: 1 });
  const campaign = await Campaign.open(path);
  const play = async (script) => {
    for (const line of script.split('\n')) {
      const { error } = await runLine(campaign, line);
      if (error) throw new Error(`${line}: ${error}`);
    }
  };
  await play(STAGE);
  const chance = new Chance(1);
  await playAtRandom({ campaign }, chance, 260, new Map(), () => chance.oneIn(25) && play('undo 2'));
  await play(`import map "${millford().save(dirname(picture), 'millford.osm')}" ${MILLFORD_FRAME}`);
  await play(`import map "${picture}" cell=70 rules=skirmish name=Mill
    rule post.game off
    rule overland.diagonals on
    add Keeper at=A1 forum=keeper force
    portrait Keeper "${picture}"
    fog on
    paint crate C2
    pin B2 Well
    import sound "${sound}" loop
drawing arrow A1:C2 "Way out" secret
    loot B1 lying=Food
    door 2,0:2,1
    prop sofa C1 loot=Food
    fog on sight=1
    prop crate D3
    schedule 900d The mill burns
    note Diary "Dear [[Keeper]]"
    reply Keeper="I walk to B1"
    session start "The mill"
track Flood 6 every=400d
attitude Millers wary
bookmark Kept
    roll d6 dice=4
    reroll
    undo`);
  await publishPost(campaign, { format: 'phpbb', story: 'Smoke.', opening: true, deadline: 0 }, png(20, 20));
  writeFileSync(path.replace(/holdout$/, 'json'), `${JSON.stringify(await factsOf(campaign), null, 2)}\n`);
  await campaign.close();
  rmSync(dirname(picture), { recursive: true });
}

if (import.meta.main) await make();
