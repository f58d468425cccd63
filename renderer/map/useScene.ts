// Gathers what the painter needs from the campaign and from what the GM is doing.
import { useMemo } from 'react';
import { offsetBetween } from '#shared/grid/areas.ts';
import { rectangle } from '#shared/grid/cell.ts';
import { blankChunk, chunkId, chunkOf, indexInChunk } from '#shared/grid/chunks.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { Preview } from '#shared/views/actions.ts';
import type { Sheet } from '#shared/views/characters.ts';
import type { Scene } from '../painter/frame.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { type Landscape, partitionsOf } from '../painter/terrain.ts';
import { type CampaignState, currentGridOf, currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { useAsked } from '../state/useAsked.ts';
import { useView } from '../state/view.ts';
import { usePointing } from './pointing.ts';

/** By band: a walk, then a run. */
const REACH_COLOURS = ['#6fb3e35c', '#6fb3e32b'];
const CHOICE_COLOUR = '#e9b14c4d';

/** The current map as the GM knows it, with nothing of what the GM's hand is doing. */
export function gmScene(state: CampaignState, map: GameMap): Omit<Scene, 'images'> {
  const { records, summaries, sceneStatus } = state;
  const [grid, walls] = [currentGridOf(state), [...records.wall.values()].filter((wall) => wall.map === map.id)];
  const isHere = ({ at }: { at: { map: string } | null }): boolean => at?.map === map.id;
  return {
    landscape: {
      ...map,
      grid,
      partitions: partitionsOf(grid, walls),
      terrain: currentRuleSetOf(state)?.terrain ?? [],
      cellsOf: (id) => records.chunk.get(id)?.cells,
    },
    characters: [...records.character.values()].filter(isHere),
    pins: [...records.pin.values()].filter(isHere),
    sites: [...records.site.values()].filter(isHere),
    walls,
    summaries,
    marks: sceneStatus.marks,
    visibility: sceneStatus.visibility,
  };
}

function useStroked(landscape: Landscape): Landscape {
  const stroke = usePointing((pointing) => pointing.stroke);
  return useMemo(() => {
    if (!stroke) return landscape;
    const painted = new Map<string, string>();
    for (const [id, cells] of Map.groupBy(stroke.cells, (cell) => chunkId(landscape.id, chunkOf(cell)))) {
      const symbols = [...(landscape.cellsOf(id) ?? blankChunk(landscape.ground))];
      for (const { x, y } of cells) symbols[indexInChunk(x, y)] = stroke.symbol;
      painted.set(id, symbols.join(''));
    }
    return { ...landscape, cellsOf: (id) => painted.get(id) ?? landscape.cellsOf(id) };
  }, [landscape, stroke]);
}

export function useScene(map: GameMap, sheet: Sheet | undefined, preview: Preview | undefined): Scene {
  const state = useCampaign();
  const { records } = state;
  const here = useMemo(() => gmScene(state, map), [state, map]);
  const landscape = useStroked(here.landscape);
  const { selected, aiming, placing, tool, showsHeat, leftBehind: without, group, region } = useView();
  const heat = useAsked('heat', showsHeat ? { map: map.id, who: selected, without } : undefined).value ?? undefined;
  const { cursor, carried, sketch } = usePointing();

  const showsReach = tool === 'select' && !placing && here.characters.some(({ id }) => id === sheet?.id);
  const tints = aiming
    ? aiming.choices.flatMap(({ cell, refusal }) => (cell && !refusal ? [{ cell, colour: CHOICE_COLOUR }] : []))
    : (showsReach && sheet ? sheet.reach : []).map(({ cell, band }) => ({ cell, colour: REACH_COLOURS[band] ?? '' }));
  const images = useImages(imagesOf({ landscape, characters: here.characters }));
  const { grid } = landscape;
  const moving = (carried?.ids ?? [placing ?? '']).flatMap((id) => records.character.get(id) ?? []);
  const [at, anchor] = [carried?.at ?? (cursor && grid.centreOf(cursor)), moving[0]?.at];
  return {
    ...{ ...here, landscape, images, heat },
    ...{ selected, group, tints, cursor, sketch },
    region: region?.map === map.id ? rectangle(region.from, region.to) : undefined,
    trace: preview?.trace && { cells: preview.trace, allowed: !preview.refusal },
    carried: moving.flatMap((character) => {
      const by = anchor && character.at ? offsetBetween(grid, anchor, character.at) : { x: 0, y: 0 };
      return at ? [{ character, at: { x: at.x + by.x, y: at.y + by.y } }] : [];
    }),
  };
}
