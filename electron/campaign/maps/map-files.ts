// The commands that bring maps and portraits in from files, and write maps out.

import { basename } from 'node:path';
import type { ArgumentsOf } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { currentMap, governingRuleSet, recordOf, ruleSetOfMap } from '#engine/in-force.ts';
import { freeName, isNone } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import type { Command, ResultOf, Spec } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { TOKEN } from '#shared/commands/looks.ts';
import { EXPORT_MAP, IMPORT_MAP, PORTRAIT, TYPE_MAP } from '#shared/commands/maps.ts';
import { PICTURE_PROP } from '#shared/commands/scenery.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName, isInside, LONGEST_MAP_SIDE, type Size } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { clipped, rounded, type WallShape, wallOf } from '#shared/grid/walls.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { MapFileSummary } from '#shared/views/imports.ts';
import { countOf, listOf } from '#shared/words.ts';
import { editSite } from '#world/board/board.ts';
import { createMap, sizeCovering } from '#world/maps/maps.ts';
import { putWall } from '#world/maps/patches.ts';
import { putProp } from '#world/scenery/props.ts';
import type { UniversalMap } from '../../formats/maps/universal-vtt.ts';
import type { StoredPicture } from '../../storage/pictures.ts';
import type { JobOptions } from '../jobs/job.ts';
import { mapAsText } from '../readers/text-maps.ts';
import type { Campaign } from '../store/campaign.ts';
import { titleOf, writeExport } from '../store/files.ts';
import type { HostResult, LongWork } from '../store/host-command.ts';
import { commit, hostCommand, later, textResult } from '../store/host-command.ts';
import type { MapFile, MeasuredPicture } from './map-file.ts';
import { readMapFile, readPictureFile } from './map-file.ts';
import { importTown, isTownFile, summariseTown } from './town-import.ts';

/** A picture with no grid given is shown at about this many cells along its longer side, until it is lined up. */
const GUESSED_CELLS = 30;

/** What the GM is shown before importing it. */
export async function summariseMapFile(
  campaign: Campaign,
  path: string,
  options: JobOptions = {},
): Promise<{ name: string; file: MapFileSummary }> {
  if (isTownFile(path)) return summariseTown(gameOf(campaign.snapshot()), path, options);
  const file = await readMapFile(path, options);
  const name = freeName(gameOf(campaign.snapshot()), 'map', titleOf(path));
  if (file.kind !== 'universal') return { name, file: file.kind === 'text' ? file : { kind: 'picture' } };
  const { width, height, walls, portals } = file.map;
  const contents = [
    countOf(walls.length, 'wall'),
    countOf(portals.length, 'door or window', 'doors or windows'),
    `${file.picture ? 'a' : 'no'} picture`,
  ];
  const summary = `${rounded(width)} × ${rounded(height)} cells, with ${listOf(contents)}.${file.pictureFault ? ` ${file.pictureFault}` : ''}`;
  return { name, file: { kind: 'universal', summary, unshut: portals.filter(({ closed }) => !closed).length } };
}

/** Map makers put the grid in the name: "Mill 30x20.png" or "mill_70px.jpg". */
function scaleFromName(name: string, { across, down }: MeasuredPicture): number | undefined {
  const [, columns, rows] = /(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/i.exec(name) ?? [];
  const scale = across / Number(columns);
  if (scale >= 4 && Math.abs(down / scale - Number(rows)) < 0.2) return scale;
  const pixels = Number(/(?<![\dx×])(\d{2,3}) ?(px|ppi|dpi|ppg)/i.exec(name)?.[1]);
  return pixels >= 4 && pixels <= Math.min(across, down) ? pixels : undefined;
}

function newMap(context: RuleContext, name: string, rules: RuleSet, extent: Size): GameMap {
  const size = sizeCovering(GRIDS[rules.grid], extent);
  if (Math.max(size.width, size.height) > LONGEST_MAP_SIDE)
    throw new InvalidInput(
      `That map is ${size.width} × ${size.height}, and a map is at most ${LONGEST_MAP_SIDE} cells a side.`,
    );
  return createMap(context, name, rules, size);
}

function layUniversal(
  context: RuleContext,
  map: GameMap,
  { walls, portals, lights }: UniversalMap,
  unshut: 'doors' | 'windows',
): string {
  const extent = gridOf(context, map).extentOf(map);
  const put = (wall: WallShape): void => {
    for (const points of clipped(wall.points, extent)) putWall(context, map, { ...wall, points });
  };
  for (const points of walls) put(wallOf(points));
  for (const { points, closed } of portals)
    put(
      closed || unshut === 'doors'
        ? { ...wallOf(points, 'door'), state: closed ? 'shut' : 'open' }
        : wallOf(points, 'window'),
    );
  for (const { x, y, range } of ruleSetOfMap(context, map).hasWideCells ? [] : lights) {
    const cell = gridOf(context, map).cellAt({ x, y });
    if (isInside(map, cell))
      editSite(context, placeOn(map, cell), (site) =>
        Object.assign(site, { lamp: Math.max(site.lamp ?? 1, Math.min(60, Math.round(range))) }),
      );
  }
  const windows = unshut === 'windows' ? portals.filter(({ closed }) => !closed).length : 0;
  return `, with ${listOf([countOf(walls.length, 'wall'), countOf(portals.length - windows, 'door'), ...(windows > 0 ? [countOf(windows, 'window')] : [])])}`;
}

function bringIn(
  campaign: Campaign,
  file: MapFile,
  { path, portals = 'doors', cell, ...chosen }: ArgumentsOf<typeof IMPORT_MAP>,
  command: Command,
): Promise<HostResult<ResultOf<typeof IMPORT_MAP>>> {
  const game = gameOf(campaign.snapshot());
  const [rules, name] = [chosen.rules ?? governingRuleSet(game), chosen.name ?? freeName(game, 'map', titleOf(path))];
  if (file.kind === 'text')
    return commit(campaign, commandFor(TYPE_MAP, { rows: file.text, rules: rules.id, name }, command.fields));
  const { picture } = file;
  const told =
    picture &&
    (file.kind === 'universal' ? picture.across / file.map.width : (cell ?? scaleFromName(basename(path), picture)));
  const scale = Math.max(
    1,
    told ?? Math.max(4, Math.round(Math.max(picture?.across ?? 0, picture?.down ?? 0) / GUESSED_CELLS)),
  );
  const run = (context: RuleContext): ResultOf<typeof IMPORT_MAP> => {
    const map = newMap(
      context,
      name,
      rules,
      file.kind === 'universal' ? file.map : { width: file.picture.across / scale, height: file.picture.down / scale },
    );
    if (picture) map.picture = { id: picture.id, across: picture.across, down: picture.down, scale, x: 0, y: 0 };
    if (file.kind === 'universal' && file.pictureFault)
      context.warn('picture', `${file.pictureFault} The walls have come in without it.`);
    const more = file.kind === 'universal' ? layUniversal(context, map, file.map, portals) : '';
    context.tell('gm', 'map', say`New map ${name}, ${map.width} × ${map.height}${more}`);
    return { width: map.width, height: map.height, aligned: file.kind === 'universal' || told !== undefined };
  };
  return commit(campaign, command, { spec: IMPORT_MAP, run, picture });
}

export const importMap = hostCommand(IMPORT_MAP, (campaign, args, game, command) =>
  isTownFile(args.path)
    ? importTown(campaign, game, args, command)
    : later(
        `Importing ${basename(args.path)}`,
        (options) => readMapFile(args.path, options),
        (file) => bringIn(campaign, file, args, command),
      ),
);

/** A path of "none" takes a picture away. */
function givePicture(
  campaign: Campaign,
  command: Command,
  spec: Spec,
  path: string,
  hang: (context: RuleContext, portrait: string | null) => void,
): LongWork<object> | Promise<HostResult> {
  const give = (picture?: StoredPicture): Promise<HostResult> =>
    commit<object>(campaign, command, { spec, picture, run: (context) => hang(context, picture?.id ?? null) });
  return isNone(path)
    ? give()
    : later(`Importing ${basename(path)}`, (options) => readPictureFile(path, options), give);
}

export const setPortrait = hostCommand(PORTRAIT, (campaign, { who, path }, _, command) =>
  givePicture(campaign, command, PORTRAIT, path, (context, portrait) => {
    const character = Object.assign(recordOf(context, 'character', who.id), { portrait });
    context.tell('gm', 'set', say`${character} has ${portrait ? 'a new' : 'no'} portrait`);
  }),
);

export const setToken = hostCommand(TOKEN, (campaign, { template, path }, _, command) =>
  givePicture(campaign, command, TOKEN, path, (context, portrait) => {
    const { name } = Object.assign(recordOf(context, 'template', template.id), { portrait });
    context.tell('gm', 'library', say`The template ${name} has ${portrait ? 'a new' : 'no'} picture`);
  }),
);

export const importProp = hostCommand(
  PICTURE_PROP,
  (campaign, { path, at, size: { width, height } = { width: 1, height: 1 } }, _, command) => {
    if (Math.max(width, height) > 12) throw new InvalidInput('A prop is at most 12 cells a side.');
    const put = (picture: StoredPicture): Promise<HostResult> => {
      const run = (context: RuleContext): void => {
        putProp(context, {
          type: 'picture',
          at,
          turn: 0,
          picture: picture.id,
          size: [width, height],
          label: titleOf(path),
        });
        context.tell('gm', 'paint', say`Put ${titleOf(path)} at ${cellName(at)}`);
      };
      return commit<object>(campaign, command, { spec: PICTURE_PROP, run, picture });
    };
    return later(`Importing ${basename(path)}`, (options) => readPictureFile(path, options), put);
  },
);

export const exportMap = hostCommand(EXPORT_MAP, (_, { path, ...options }, game) => {
  if (/\.(png|jpe?g|webp)$/i.test(path))
    throw new InvalidInput('This writes text. For a picture, use File → Export Map as Picture in the window.');
  writeExport(path, `${mapAsText(game, options)}\n`);
  return textResult(`${currentMap(game).name} is saved as ${basename(path)}.`, { path });
});
