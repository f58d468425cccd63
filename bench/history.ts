// How large the history is, and how long it takes to reach any entry. Usage: npm run bench -- history [ENTRIES]
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cellName } from '#shared/grid/cell.ts';
import { Campaign, createCampaign } from '../electron/campaign/campaign.ts';
import { runLine } from '../electron/campaign/dispatch.ts';
import { report, spreadOf } from './report.ts';

const ENTRIES = Number(process.argv[2] ?? 100_000);
const CHARACTERS = 50;
const SIDE = 64;
const SAMPLES = 300;
const SIZED_RUN = 2000;

const generator = xoroshiro128plus(1);
const below = (count: number): number => uniformInt(generator, 0, count - 1);
const anyCell = (): string => cellName({ x: below(SIDE), y: below(SIDE) });

/** Forced, so that spent AP and blocked sight never turn a line away. */
const LINES = {
  attack: (): string => `attack P${below(CHARACTERS / 2)} N${below(CHARACTERS / 2)} force`,
  walk: (): string => `walk P${below(CHARACTERS / 2)} ${anyCell()} force`,
  stroke(): string {
    const [x, y] = [below(SIDE - 5), below(SIDE)];
    return `paint ${['grass', 'road', 'bush', 'debris'][below(4)]} ${cellName({ x, y })}:${cellName({ x: x + 5, y })}`;
  },
};

/** Out of 100: 55 attacks, 25 walks, 14 strokes, 4 ends of turn and 2 undos, each of which starts a branch. */
function mixedLine(): string {
  const share = below(100);
  if (share < 55) return LINES.attack();
  if (share < 80) return LINES.walk();
  if (share < 94) return LINES.stroke();
  return share < 98 ? 'turn' : `undo ${1 + below(3)}`;
}

async function timed(campaign: Campaign, line: string): Promise<number> {
  const start = performance.now();
  const answer = await runLine(campaign, line);
  // A walk to where the walker already stands is the only line here that may be turned away.
  if (!answer.ok && !line.startsWith('walk')) throw new Error(`${line}: ${answer.error}`);
  return performance.now() - start;
}

async function spread(campaign: Campaign, line: () => string): Promise<string> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await timed(campaign, line()));
  return spreadOf(times);
}

async function bytesPerEntry(campaign: Campaign, line: () => string, until: number): Promise<string> {
  const [size, first] = [statSync(campaign.path).size, campaign.tree.nextEntry];
  while (campaign.tree.nextEntry <= until) await timed(campaign, line());
  return `${Math.round((statSync(campaign.path).size - size) / (campaign.tree.nextEntry - first))} bytes per entry`;
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  const path = join(folder, 'bench.holdout');
  await createCampaign(path, { name: 'Bench', ruleSets: ['skirmish'], seed: 1 });
  let campaign = await Campaign.open(path);
  await timed(campaign, `map Field skirmish ${SIDE}x${SIDE}`);
  for (let index = 0; index < CHARACTERS / 2; index++) {
    await timed(campaign, `add P${index} at=${anyCell()} gear=Pistol,Medkit,Food*2 force`);
    await timed(campaign, `add N${index} side=npc at=${anyCell()} gear=Shotgun health=1000000 force`);
  }

  report('An attack', await bytesPerEntry(campaign, LINES.attack, campaign.tree.nextEntry + SIZED_RUN));
  report('A six-cell stroke', await bytesPerEntry(campaign, LINES.stroke, campaign.tree.nextEntry + SIZED_RUN));
  report('Mixed play', await bytesPerEntry(campaign, mixedLine, ENTRIES));
  const entries = campaign.tree.nextEntry;
  report('The file', `${(entries - 1).toLocaleString('en')} entries, ${(statSync(path).size / 1e6).toFixed(1)} MB`);

  await campaign.close();
  const opening = performance.now();
  campaign = await Campaign.open(path);
  report('Opening it', `${(performance.now() - opening).toFixed(0)} ms`);
  report('An attack, saved', await spread(campaign, LINES.attack));
  report('An undo, saved', await spread(campaign, () => 'undo'));
  report('Any entry, saved', await spread(campaign, () => `rewind ${below(entries)}`));
  await campaign.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
