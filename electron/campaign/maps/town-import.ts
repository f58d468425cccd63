// Brings a real town in from an OpenStreetMap file.

import { basename } from 'node:path';
import type { ArgumentsOf } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { modulesOf, ruleSetsOf } from '#engine/in-force.ts';
import { checkNameIsFree, freeName } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import type { Command, ResultOf } from '#shared/commands/command.ts';
import { IMPORT_MAP } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { suits } from '#shared/generators/places.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Degrees } from '#shared/model/town-frame.ts';
import { LONGEST_TOWN_SIDE, TOWN_SCALES } from '#shared/model/town-frame.ts';
import { OSM_CREDIT } from '#shared/model/towns.ts';
import type { MapFileSummary } from '#shared/views/imports.ts';
import { countOf } from '#shared/words.ts';
import { putLandmark, putTract } from '#world/board/towns.ts';
import { cellsOf, createMap } from '#world/maps/maps.ts';
import { paintCells } from '#world/maps/patches.ts';
import { osmFormatOf } from '../../formats/towns/osm-format.ts';
import type { TownChoices } from '../../formats/towns/town-file.ts';
import { toFileError } from '../../storage/errors.ts';
import type { JobOptions } from '../jobs/job.ts';
import { defineJob } from '../jobs/job.ts';
import { runInWorker } from '../jobs/worker-client.ts';
import type { Campaign } from '../store/campaign.ts';
import { sizeOfImport, titleOf } from '../store/files.ts';
import type { LongWork } from '../store/host-command.ts';
import { commit, later } from '../store/host-command.ts';

const LARGEST_MB = 256;

const reader = (): Promise<typeof import('../../formats/towns/town-file.ts')> =>
  import('../../formats/towns/town-file.ts');

export const townJob = defineJob('town', async ({ path, ...choices }: TownChoices & { path: string }, { onProgress }) =>
  (await reader()).readTown(path, choices, onProgress),
);
export const townSketchJob = defineJob('town sketch', async (path: string, { onProgress }) =>
  (await reader()).sketchTown(path, onProgress),
);

export function isTownFile(path: string): boolean {
  try {
    sizeOfImport(path, LARGEST_MB, 'a file');
    return osmFormatOf(path) !== undefined;
  } catch (error) {
    throw toFileError(path, error);
  }
}

/** The file's own name, unless that is only what a website called it. */
function nameFor(game: Game, path: string, settlement = 'Town'): string {
  const title = titleOf(path.replace(/\.osm(?=\.\w+$)/i, ''));
  return freeName(game, 'map', /^(map|export|interpreter|planet)\b/i.test(title) ? settlement : title);
}

function townRules(game: Game, chosen?: RuleSet): RuleSet {
  const rules = (chosen ? [chosen] : ruleSetsOf(game)).find(({ terrain }) => suits('town', terrain));
  if (rules) return rules;
  throw new InvalidInput(
    chosen
      ? `A real town is an Overland map, not a ${chosen.name} one.`
      : 'A real town is an Overland map. Switch Overland on in the Rules first.',
  );
}

function readCentre(text: string): Degrees {
  const [lat = NaN, lon = NaN, ...more] = text
    .trim()
    .split(/\s*[,/]\s*/)
    .map((part) => Number(part || NaN));
  if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && more.length === 0) return { lat, lon };
  throw new InvalidInput('The centre is a latitude and a longitude, as in centre=48.41,15.60.');
}

export async function summariseTown(
  game: Game,
  path: string,
  options: JobOptions,
): Promise<{ name: string; file: MapFileSummary }> {
  townRules(game);
  const sketch = await runInWorker(townSketchJob, path, options);
  return { name: nameFor(game, path, sketch.settlement), file: { kind: 'town', sketch } };
}

export function importTown(
  campaign: Campaign,
  game: Game,
  { path, cell: metres, size, centre, ...chosen }: ArgumentsOf<typeof IMPORT_MAP>,
  command: Command,
): LongWork<ResultOf<typeof IMPORT_MAP>> {
  const [least, most] = [Math.min(...TOWN_SCALES), Math.max(...TOWN_SCALES)];
  townRules(game, chosen.rules);
  if (chosen.name) checkNameIsFree(game, 'map', chosen.name);
  if (metres && (metres < least || metres > most))
    throw new InvalidInput(`A town's square is from ${least} to ${most} metres.`);
  if (size && Math.max(size.width, size.height) > LONGEST_TOWN_SIDE)
    throw new InvalidInput(`A real town is at most ${LONGEST_TOWN_SIDE} squares a side.`);
  const order = { path, metres, size, centre: centre === undefined ? undefined : readCentre(centre) };
  return later(
    `Importing ${basename(path)}`,
    (options) => runInWorker(townJob, order, options),
    ({ frame, squares, landmarks, leftOut, settlement }) => {
      const run = (context: RuleContext): ResultOf<typeof IMPORT_MAP> => {
        const [name, rules] = [chosen.name ?? nameFor(context, path, settlement), townRules(context, chosen.rules)];
        const map = Object.assign(createMap(context, name, rules, frame), { surveyed: true });
        const symbols = new Map(rules.terrain.map((one) => [one.name, one.symbols.charAt(0)]));
        const symbolAt = ({ x, y }: Cell): string =>
          symbols.get(squares[y * map.width + x]?.ground ?? '') ?? map.ground;
        paintCells(context, map, cellsOf(map), symbolAt);
        for (const { at, shapes, people } of squares)
          if (shapes.length > 0 || symbolAt(at) !== map.ground)
            putTract(context, map, { at, shapes, metres: frame.metres, symbol: symbolAt(at) }, people);
        for (const landmark of landmarks) putLandmark(context, map, landmark);
        const outside = leftOut > 0 ? ` and ${leftOut} more outside it` : '';
        context.tell(
          'gm',
          'map',
          say`New map ${name}, ${map.width} × ${map.height} at ${frame.metres} m a square, with ${countOf(landmarks.length, 'place')}${outside}. ${OSM_CREDIT}`,
        );
        for (const module of modulesOf(context)) module.onTownImported?.(context, map);
        return { width: map.width, height: map.height, aligned: true, metres: frame.metres, places: landmarks.length };
      };
      return commit(campaign, command, { spec: IMPORT_MAP, run });
    },
  );
}
