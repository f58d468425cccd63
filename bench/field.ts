// The map that the map benchmarks share: 256 × 256, with walls strewn at random and a party of six.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cellName } from '#shared/grid/cell.ts';
import { runLine } from '../electron/campaign/host/dispatch.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';

export const SIDE = 256;

const generator = xoroshiro128plus(7);

export function below(count: number): number {
  return uniformInt(generator, 0, count - 1);
}

/** The corners are kept clear, so that a route can start and end there. */
export function strewnRows(percent: number): string[] {
  const isCorner = (x: number, y: number): boolean => Math.max(x, y) < 3 || Math.min(x, y) >= SIDE - 3;
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (below(100) < percent && !isCorner(x, y) ? '#' : '.')).join(''),
  );
}

export function freeCell(rows: readonly string[]): string {
  for (;;) {
    const cell = { x: below(SIDE), y: below(SIDE) };
    if (rows[cell.y]?.[cell.x] === '.') return cellName(cell);
  }
}

export async function play(campaign: Campaign, line: string): Promise<object> {
  const answer = await runLine(campaign, line);
  if (!answer.ok) throw new Error(`${line.slice(0, 60)}: ${answer.error}`);
  return answer.data;
}

export async function fieldCampaign(path: string, rows: readonly string[], rules = 'skirmish'): Promise<Campaign> {
  await createCampaign(path, { name: 'Bench', ruleSets: [rules], seed: 1 });
  const campaign = await Campaign.open(path);
  await play(campaign, `type map Field "${rows.join('/')}" rules=${rules}`);
  for (let index = 0; index < 6; index++) await play(campaign, `add P${index} at=${freeCell(rows)} force`);
  await play(campaign, 'fog on');
  return campaign;
}
