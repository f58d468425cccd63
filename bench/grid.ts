// Routes, against rot-js in the same run, and the party's sight.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Path } from 'rot-js';
import { Draft, gameOf } from '#engine/draft.ts';
import { currentMap } from '#engine/in-force.ts';
import { readPlace } from '#engine/places.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import { layoutOf } from '#world/board/board.ts';
import { visibilityOf } from '#world/vision/fog.ts';
import { fieldCampaign, freeCell, SIDE, strewnRows } from './field.ts';
import { percentile, report, spreadOf } from './report.ts';

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function routes(folder: string): Promise<void> {
  const rows = strewnRows(20);
  const campaign = await fieldCampaign(join(folder, 'routes.holdout'), rows);
  const game = gameOf(campaign.snapshot());
  const [from, to] = [
    { x: 0, y: 0 },
    { x: SIDE - 1, y: SIDE - 1 },
  ];
  const ours = (): unknown => shortestRoute(layoutOf(game, currentMap(game)), from, to);
  const theirs = (): unknown =>
    new Path.AStar(to.x, to.y, (x, y) => rows[y]?.[x] === '.', { topology: 8 }).compute(
      from.x,
      from.y,
      () => undefined,
    );
  if (!ours()) throw new Error('There is no route from corner to corner.');
  const runs = Array.from({ length: 40 }, () => [timeOf(ours), timeOf(theirs)] as const).slice(10);
  const [own, rot] = [
    percentile(
      runs.map(([time]) => time),
      0.5,
    ),
    percentile(
      runs.map(([, time]) => time),
      0.5,
    ),
  ];
  report(
    'A route, corner to corner',
    `${own.toFixed(1)} ms; rot-js ${rot.toFixed(1)} ms; ${(rot / own).toFixed(1)} times as fast`,
  );
  const afresh = (): unknown =>
    shortestRoute({ ...layoutOf(game, currentMap(game)), exits: new Uint16Array(SIDE * SIDE) }, from, to);
  report(
    'The first after an edit',
    `${percentile(
      runs.map(() => timeOf(afresh)),
      0.5,
    ).toFixed(1)} ms`,
  );
  await campaign.close();
}

/** All six are moved before each reading, so that nothing that was kept can be used. */
async function sight(folder: string, percent: number): Promise<void> {
  const rows = strewnRows(percent);
  const campaign = await fieldCampaign(join(folder, `sight-${percent}.holdout`), rows);
  const times = Array.from({ length: 220 }, () => {
    const draft = new Draft(campaign.snapshot());
    for (const character of draft.all('character')) draft.place(character, readPlace(draft, freeCell(rows)));
    return timeOf(() => visibilityOf(draft, currentMap(draft)));
  });
  report(`Sight of six, ${percent}% walls`, spreadOf(times.slice(20)));
  await campaign.close();
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  await routes(folder);
  for (const percent of [20, 2]) await sight(folder, percent);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
