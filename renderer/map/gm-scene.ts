// Gathers what the painter needs from the campaign and from what the GM is doing. A part that has not changed stays the
// same object, which is how the painter knows not to draw it again.

import { replaceEqualDeep } from '@tanstack/react-query';
import memoizeOne from 'memoize-one';
import { offsetBetween } from '#shared/grid/areas.ts';
import { rectangle } from '#shared/grid/cell.ts';
import { blankChunk, chunkId, chunkOf, indexInChunk } from '#shared/grid/chunks.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import { laidOut } from '#shared/model/drawings.ts';
import type { Zone } from '#shared/model/effects.ts';
import { zonesAmong } from '#shared/model/effects.ts';
import type { Character, GameMap, Landmark, Pin, Prop, Site, Tract, Wall } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { OSM_CREDIT } from '#shared/model/towns.ts';
import type { Action, Preview } from '#shared/views/actions.ts';
import type { Sheet } from '#shared/views/characters.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import type { Heat } from '#shared/views/scene.ts';
import type { Scene } from '../painter/frame.ts';
import type { Landscape, RealGround } from '../painter/terrain/terrain.ts';
import { partitionsOf } from '../painter/terrain/terrain.ts';
import type { CampaignState } from '../state/campaign.ts';
import { currentGridOf, currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { useView } from '../state/view.ts';
import type { Pointing } from './tools/pointing.ts';
import { usePointing } from './tools/pointing.ts';

/** By band: a walk, then a run. */
const REACH_COLOURS = ['#8cc8f226', '#6f9cc410'];
const CHOICE_COLOUR = '#e9b14c33';

function onMap<R extends { at: { map: string } | null }>(): (records: Map<string, R>, mapId: string) => R[] {
  return memoizeOne((records: Map<string, R>, mapId: string) =>
    [...records.values()].filter(({ at }) => at?.map === mapId),
  );
}

const [charactersOn, pinsOn, sitesOn, propsOn] = [onMap<Character>(), onMap<Pin>(), onMap<Site>(), onMap<Prop>()];
const wallsOn = memoizeOne((walls: GameState['wall'], mapId: string) =>
  [...walls.values()].filter(({ map }) => map === mapId),
);

const drawingsOnMap = memoizeOne((drawings: GameState['drawing'], mapId: string, grid: Grid) =>
  [...drawings.values()].filter(({ at }) => at.map === mapId).map((drawing) => laidOut(grid, drawing)),
);

let zones: Zone[] = [];
const zonesOn = memoizeOne((sites: Site[], effects: GameState['effect']) => {
  zones = replaceEqualDeep(
    zones,
    zonesAmong(sites, (id) => effects.get(id)),
  );
  return zones;
});

const [tractsOn, landmarksOn] = [onMap<Tract>(), onMap<Landmark>()];
const townOf = memoizeOne((tracts: Tract[], landmarks: Landmark[]) =>
  tracts.length + landmarks.length > 0 ? { tracts, landmarks } : undefined,
);

const landscapeOfMap = memoizeOne(
  (
    map: GameMap,
    ruleSet: RuleSetSummary | undefined,
    walls: Wall[],
    chunks: GameState['chunk'],
    props: Prop[],
    town: RealGround | undefined,
  ): Landscape => {
    const grid = GRIDS[ruleSet?.grid ?? 'squares'];
    return {
      ...map,
      grid,
      props,
      partitions: partitionsOf(grid, walls),
      town,
      credit: map.surveyed || town ? OSM_CREDIT : undefined,
      terrain: ruleSet?.terrain ?? [],
      cellsOf: (id) => chunks.get(id)?.cells,
    };
  },
);

/** The current map as the GM knows it, with nothing of what the GM's hand is doing. */
export function gmScene(state: CampaignState, map: GameMap): Omit<Scene, 'images'> {
  const { records, summaries, sceneStatus } = state;
  const walls = wallsOn(records.wall, map.id);
  return {
    landscape: landscapeOfMap(
      map,
      currentRuleSetOf(state),
      walls,
      records.chunk,
      propsOn(records.prop, map.id),
      townOf(tractsOn(records.tract, map.id), landmarksOn(records.landmark, map.id)),
    ),
    characters: charactersOn(records.character, map.id),
    pins: pinsOn(records.pin, map.id),
    sites: sitesOn(records.site, map.id),
    walls,
    summaries,
    clock: records.clock.get(SOLE),
    zones: zonesOn(sitesOn(records.site, map.id), records.effect),
    drawings: drawingsOnMap(records.drawing, map.id, currentGridOf(state)),
    marks: sceneStatus.marks,
    lights: sceneStatus.lights,
    visibility: sceneStatus.visibility,
  };
}

const stroked = memoizeOne((landscape: Landscape, stroke: Pointing['stroke']): Landscape => {
  if (!stroke) return landscape;
  const painted = new Map<string, string>();
  for (const [id, cells] of Map.groupBy(stroke.cells, (cell) => chunkId(landscape.id, chunkOf(cell)))) {
    const symbols = [...(landscape.cellsOf(id) ?? blankChunk(landscape.ground))];
    for (const { x, y } of cells) symbols[indexInChunk(x, y)] = stroke.symbol;
    painted.set(id, symbols.join(''));
  }
  return { ...landscape, cellsOf: (id) => painted.get(id) ?? landscape.cellsOf(id) };
});

const tintsOf = memoizeOne((aiming: Action | null, reach: Sheet['reach'] | undefined): Scene['tints'] =>
  aiming
    ? aiming.choices.flatMap(({ cell, refusal }) => (cell && !refusal ? [{ cell, colour: CHOICE_COLOUR }] : []))
    : reach?.map(({ cell, band }) => ({ cell, colour: REACH_COLOURS[band] ?? '' })),
);

const traceOf = memoizeOne(
  (preview: Preview | undefined) => preview?.trace && { cells: preview.trace, allowed: !preview.refusal },
);

function carriedOn(grid: Grid): Scene['carried'] {
  const { cursor, carried } = usePointing.getState();
  const { character: everyone } = useCampaign.getState().records;
  const moving = (carried?.ids ?? [useView.getState().placing ?? '']).flatMap((id) => everyone.get(id) ?? []);
  const [at, anchor] = [carried?.at ?? (cursor && grid.centreOf(cursor)), moving[0]?.at];
  if (!at || moving.length === 0) return undefined;
  return moving.map((character) => {
    const by = anchor && character.at ? offsetBetween(grid, anchor, character.at) : { x: 0, y: 0 };
    return { character, at: { x: at.x + by.x, y: at.y + by.y } };
  });
}

/** What the main process has worked out for the map. */
export interface Hints {
  sheet?: Sheet;
  preview?: Preview;
  heat?: Heat;
}

/** The map with the GM's hand on it. */
export function workingScene(map: GameMap, { sheet, preview, heat }: Hints): Omit<Scene, 'images'> {
  const here = gmScene(useCampaign.getState(), map);
  const { selected, aiming, placing, tool, group, region } = useView.getState();
  const { cursor, sketch, stroke } = usePointing.getState();
  const showsReach = tool === 'select' && !placing && here.characters.some(({ id }) => id === sheet?.id);
  return {
    ...here,
    landscape: stroked(here.landscape, stroke),
    ...{ heat, selected, group, cursor, sketch },
    tints: tintsOf(aiming, showsReach ? sheet?.reach : undefined),
    region: region?.map === map.id ? rectangle(region.from, region.to) : undefined,
    trace: traceOf(preview),
    caught: preview?.area,
    carried: carriedOn(here.landscape.grid),
  };
}
