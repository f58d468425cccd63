// Routes, against rot-js in the same run, and the party's sight.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Path } from 'rot-js';
import { Draft, gameOf } from '#engine/draft.ts';
import { currentMap } from '#engine/in-force.ts';
import { gridOf, readPlace } from '#engine/places.ts';
import { rectangle } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import { linesText, merged, outlineOf } from '#shared/grid/walls.ts';
import { layoutOf } from '#world/board/board.ts';
import { visibilityOf } from '#world/vision/fog.ts';
import { below, fieldCampaign, freeCell, play, SIDE, strewnRows } from './field.ts';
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

/** 200 rooms of thin walls, each with a side left open. */
function strewnWalls(grid: Grid): string {
  const rooms = Array.from({ length: 200 }, () => {
    const corner = { x: below(SIDE - 10), y: below(SIDE - 10) };
    const cells = rectangle(corner, { x: corner.x + 3 + below(6), y: corner.y + 3 + below(6) });
    return merged(outlineOf(grid, cells).slice(2));
  });
  return linesText(rooms.flat());
}

/** All six are moved before each reading, so that nothing that was kept can be used. */
async function sight(folder: string, rules: string, walls: number | 'thin'): Promise<void> {
  const rows = strewnRows(walls === 'thin' ? 0 : walls);
  const campaign = await fieldCampaign(join(folder, `sight-${rules}-${walls}.holdout`), rows, rules);
  const game = gameOf(campaign.snapshot());
  const grid = gridOf(game, currentMap(game));
  if (walls === 'thin') await play(campaign, `wall ${strewnWalls(grid)}`);
  const measure = (when: string): void => {
    const times = Array.from({ length: 70 }, () => {
      const draft = new Draft(campaign.snapshot());
      for (const character of draft.all('character')) draft.place(character, readPlace(draft, freeCell(rows)));
      return timeOf(() => visibilityOf(draft, currentMap(draft)));
    });
    report(`Six see: ${grid.kind}, ${walls === 'thin' ? walls : `${walls}%`}, ${when}`, spreadOf(times.slice(20)));
  };
  measure('day');
  await play(campaign, 'dark on');
  for (let lamp = 0; lamp < 20; lamp++) await play(campaign, `lamp ${freeCell(rows)} ${4 + below(9)}`);
  measure('20 lamps');
  await campaign.close();
}

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
try {
  await routes(folder);
  for (const rules of ['skirmish', 'survival'])
    for (const walls of [0, 2, 20, 'thin'] as const) await sight(folder, rules, walls);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
