// Maps and portraits from files. A file is known by its first bytes, whatever its name.

import { basename } from 'node:path';
import type { RuleContext, RuleResult } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { currentMap, governingRuleSet, recordOf } from '#engine/in-force.ts';
import { freeName, isNone } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { EXPORT_MAP, IMPORT_MAP, PORTRAIT, TYPE_MAP } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_MAP_SIDE, type Size } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { clipped, rounded, type WallShape, wallOf } from '#shared/grid/walls.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { MapFileSummary } from '#shared/views/imports.ts';
import { countOf, listOf } from '#shared/words.ts';
import { gridOf } from '#world/board/board.ts';
import { createMap, PREPARATION, sizeCovering } from '#world/maps/maps.ts';
import { putWall } from '#world/maps/patches.ts';
import { measurePicture, pictureTypeOf } from '../../formats/maps/picture.ts';
import { looksLikeUniversalVtt, parseUniversalVtt, type UniversalMap } from '../../formats/maps/universal-vtt.ts';
import { pictureIdOf, type StoredPicture } from '../../storage/pictures.ts';
import { mapAsText } from '../registry/text-maps.ts';
import type { Campaign } from '../store/campaign.ts';
import { readImport, readLargeImport, titleOf, type Watch, writeExport, yieldToEventLoop } from '../store/files.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';

/** A picture with no grid given is shown at about this many cells along its longer side, until it is lined up. */
const GUESSED_CELLS = 30;

export type MapFile =
  | { kind: 'text'; text: string }
  | { kind: 'universal'; map: UniversalMap; picture?: MeasuredPicture }
  | { kind: 'picture'; picture: MeasuredPicture };

interface MeasuredPicture extends StoredPicture {
  across: number;
  down: number;
}

function measured(bytes: Buffer, what: string): MeasuredPicture {
  return { ...measurePicture(bytes, what), id: pictureIdOf(bytes), bytes };
}

async function readMapFile(path: string, watch: Watch): Promise<MapFile> {
  const [bytes, name] = [await readLargeImport(path, watch), basename(path)];
  if (pictureTypeOf(bytes) || /\.(png|jpe?g|webp|gif|bmp|tiff?|svg|avif|heic)$/i.test(name))
    return { kind: 'picture', picture: measured(bytes, name) };
  if (!looksLikeUniversalVtt(bytes) && !/\.(dd2|u|df2)vtt$/i.test(name))
    return { kind: 'text', text: readImport(path) };
  await yieldToEventLoop(watch, 0.6);
  const map = parseUniversalVtt(bytes, name);
  await yieldToEventLoop(watch, 0.8);
  return { kind: 'universal', map, picture: map.picture && measured(map.picture, `The picture in ${name}`) };
}

/** What the GM is shown before importing it. */
export async function summariseMapFile(
  campaign: Campaign,
  path: string,
): Promise<{ name: string; file: MapFileSummary }> {
  const file = await readMapFile(path, campaign.watch);
  const name = freeName(gameOf(campaign.snapshot()), 'map', titleOf(path));
  if (file.kind !== 'universal') return { name, file: file.kind === 'text' ? file : { kind: 'picture' } };
  const { width, height, walls, portals } = file.map;
  const contents = [
    countOf(walls.length, 'wall'),
    countOf(portals.length, 'door or window', 'doors or windows'),
    `${file.picture ? 'a' : 'no'} picture`,
  ];
  const summary = `${rounded(width)} × ${rounded(height)} cells, with ${listOf(contents)}.`;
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
  { walls, portals }: UniversalMap,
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
  const windows = unshut === 'windows' ? portals.filter(({ closed }) => !closed).length : 0;
  return `, with ${listOf([countOf(walls.length, 'wall'), countOf(portals.length - windows, 'door'), ...(windows > 0 ? [countOf(windows, 'window')] : [])])}`;
}

export const importMap = hostCommand(
  IMPORT_MAP,
  async (campaign, { path, portals = 'doors', cell, ...chosen }, game, command) => {
    const { watch } = campaign;
    const file = await readMapFile(path, watch);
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
    const run = (context: RuleContext): RuleResult => {
      const map = newMap(
        context,
        name,
        rules,
        file.kind === 'universal'
          ? file.map
          : { width: file.picture.across / scale, height: file.picture.down / scale },
      );
      if (picture) map.picture = { id: picture.id, across: picture.across, down: picture.down, scale, x: 0, y: 0 };
      const more = file.kind === 'universal' ? layUniversal(context, map, file.map, portals) : '';
      context.tell('map', say`New map ${name}, ${map.width} × ${map.height}${more}`, PREPARATION);
      return { width: map.width, height: map.height, aligned: file.kind === 'universal' || told !== undefined };
    };
    await yieldToEventLoop(watch, 0.9);
    return commit(campaign, command, { spec: IMPORT_MAP, run, picture });
  },
);

export const setPortrait = hostCommand(PORTRAIT, async (campaign, { who, path }, _, command) => {
  const picture = isNone(path) ? undefined : measured(await readLargeImport(path, campaign.watch), basename(path));
  const run = (context: RuleContext): RuleResult => {
    const character = Object.assign(recordOf(context, 'character', who.id), { portrait: picture?.id ?? null });
    context.tell('set', say`${character} has ${picture ? 'a new' : 'no'} portrait`, PREPARATION);
  };
  return commit(campaign, command, { spec: PORTRAIT, run, picture });
});

export const exportMap = hostCommand(EXPORT_MAP, (_, { path, bare = false }, game) => {
  if (/\.(png|jpe?g|webp)$/i.test(path))
    throw new InvalidInput('This writes text. For a picture, use File → Export Map as Picture in the window.');
  writeExport(path, `${mapAsText(game, bare)}\n`);
  return textResult(`${currentMap(game).name} is saved as ${basename(path)}.`, { path });
});
