// The usual and the huge campaign, built by playing console lines.
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cellName } from '#shared/grid/cell.ts';
import { runLine } from '../electron/campaign/host/dispatch.ts';
import { Campaign } from '../electron/campaign/store/campaign.ts';
import { createCampaign } from '../electron/campaign/store/create.ts';
import { png } from '../electron/testing/pictures.ts';
import { below, play } from './field.ts';

export interface Scale {
  entries: number;
  characters: number;
  maps: number;
  side: number;
  /** Megabytes. */
  pictures: number;
}

export const USUAL: Scale = { entries: 5000, characters: 50, maps: 3, side: 64, pictures: 0 };
export const HUGE: Scale = { entries: 100_000, characters: 500, maps: 20, side: 256, pictures: 100 };

const PARTY = 6;
/** So many foes stand on the map in play. The others are spread over the rest. */
const FOES = 44;
const PICTURE_MB = 5;

function anyCell({ side }: Scale, room = 0): string {
  return cellName({ x: 4 + below(side - 4 - room), y: 4 + below(side - 4) });
}

/** Forced, so that spent AP and blocked sight never turn a line away. */
export const LINES = {
  attack: (): string => `attack P${below(PARTY)} N${below(FOES)} force`,
  walk: (scale: Scale): string => `set N${1 + below(FOES - 1)} at=${anyCell(scale)}`,
  stroke({ side }: Scale): string {
    const [x, y] = [4 + below(side - 9), 4 + below(side - 4)];
    return `paint ${['grass', 'road', 'floor', 'debris'][below(4)]} ${cellName({ x, y })}:${cellName({ x: x + 5, y })}`;
  },
};

/** Out of 100: 62 attacks, 25 moves, 7 strokes, 4 ends of turn and 2 undos, each of which starts a branch. */
function mixedLine(scale: Scale): string {
  const share = below(100);
  if (share < 62) return LINES.attack();
  if (share < 87) return LINES.walk(scale);
  if (share < 94) return LINES.stroke(scale);
  return share < 98 ? 'turn' : 'undo';
}

async function addStarterContent(campaign: Campaign, scale: Scale, folder: string): Promise<void> {
  const { characters, maps, side, pictures } = scale;
  const others = characters - PARTY - FOES;
  for (let map = maps - 1; map >= 0; map--) {
    const rowAt = (_: unknown, y: number): string =>
      Array.from({ length: side }, (_, x) => (Math.max(x, y) > 3 && below(100) < 15 ? '#' : '.')).join('');
    await play(campaign, `type map Field${map} "${Array.from({ length: side }, rowAt).join('/')}" rules=skirmish`);
    for (let index = map - 1; map > 0 && index < others; index += maps - 1)
      await play(campaign, `add Z${index} side=zombie at=${anyCell(scale)} force`);
  }
  for (let index = 0; index < FOES; index++)
    await play(
      campaign,
      `add N${index} side=npc at=${index === 0 ? 'D4' : anyCell(scale)} gear=Shotgun health=1000000 force`,
    );
  for (let index = 0; index < PARTY; index++)
    await play(campaign, `add P${index} at=${index === 0 ? 'B2' : anyCell(scale)} gear=Pistol,Medkit,Food*2 force`);
  for (let index = 0; index < pictures / PICTURE_MB; index++) {
    // Bytes after a PNG's end are kept with it, and no viewer reads them.
    writeFileSync(join(folder, 'face.png'), Buffer.concat([png(64, 64), randomBytes(PICTURE_MB * 1e6)]));
    await play(campaign, `portrait Z${index} "${join(folder, 'face.png')}"`);
  }
}

/** It is played in memory where the system offers that, since waiting on the disk 100,000 times measures nothing. */
export async function build(path: string, scale: Scale): Promise<void> {
  const folder = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'holdout-bench-'));
  try {
    const draft = join(folder, 'draft.holdout');
    await createCampaign(draft, { name: 'Bench', ruleSets: ['skirmish'], seed: 1 });
    const campaign = await Campaign.open(draft);
    await addStarterContent(campaign, scale, folder);
    await play(campaign, 'turn');
    while (campaign.tree.nextEntry < scale.entries - 2) await runLine(campaign, mixedLine(scale));
    await play(campaign, 'set P0 ap=100000');
    await play(campaign, 'fog on');
    await campaign.close();
    copyFileSync(draft, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
