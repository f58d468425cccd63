// Gathers what the painter needs from the campaign and from what the GM is doing.
import { useMemo } from 'react';
import { blankChunk, chunkId, chunkOf, indexInChunk } from '#shared/grid/chunks.ts';
import type { GameMap } from '#shared/records.ts';
import type { Preview, Sheet } from '#shared/views.ts';
import { currentGridOf, currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { useAsked } from '../state/useAsked.ts';
import { useView } from '../state/view.ts';
import type { Scene } from './painter/frame.ts';
import type { Landscape } from './painter/terrain.ts';
import { usePointing } from './pointing.ts';

/** By band: a walk, then a run. */
const REACH_COLOURS = ['#6fb3e35c', '#6fb3e32b'];
const CHOICE_COLOUR = '#e9b14c4d';

function useLandscape(map: GameMap): Landscape {
  const chunks = useCampaign((state) => state.shelves.chunk);
  const terrain = useCampaign((state) => currentRuleSetOf(state)?.terrain);
  const grid = useCampaign(currentGridOf);
  const stroke = usePointing((pointing) => pointing.stroke);
  return useMemo(() => {
    const painted = new Map<string, string>();
    for (const [id, cells] of Map.groupBy(stroke?.cells ?? [], (cell) => chunkId(map.id, chunkOf(cell)))) {
      const symbols = [...(chunks.get(id)?.cells ?? blankChunk(map.ground))];
      for (const { x, y } of cells) symbols[indexInChunk(x, y)] = stroke?.symbol ?? map.ground;
      painted.set(id, symbols.join(''));
    }
    return { ...map, grid, terrain: terrain ?? [], cellsOf: (id) => painted.get(id) ?? chunks.get(id)?.cells };
  }, [map, grid, chunks, terrain, stroke]);
}

export function useScene(map: GameMap, sheet: Sheet | undefined, preview: Preview | undefined): Scene {
  const landscape = useLandscape(map);
  const { shelves, cards, standing } = useCampaign();
  const { selected, aiming, placing, tool, showsHeat, leftBehind: without } = useView();
  const heat = useAsked('heat', showsHeat ? { map: map.id, who: selected, without } : undefined).value ?? undefined;
  const { cursor, carried } = usePointing();
  const here = useMemo(() => {
    const isHere = ({ at }: { at: { map: string } | null }): boolean => at?.map === map.id;
    return {
      characters: [...shelves.character.values()].filter(isHere),
      pins: [...shelves.pin.values()].filter(isHere),
      sites: [...shelves.site.values()].filter(isHere),
    };
  }, [shelves, map.id]);

  const showsReach = tool === 'select' && !placing && here.characters.some(({ id }) => id === sheet?.id);
  const tints = aiming
    ? aiming.choices.flatMap(({ cell, refusal }) => (cell && !refusal ? [{ cell, colour: CHOICE_COLOUR }] : []))
    : (showsReach && sheet ? sheet.reach : []).map(({ cell, band }) => ({ cell, colour: REACH_COLOURS[band] ?? '' }));
  const character = shelves.character.get(carried?.id ?? placing ?? '');
  const at = carried?.at ?? (cursor && landscape.grid.centreOf(cursor));
  return {
    ...here,
    landscape,
    cards,
    selected,
    tints,
    marks: standing.marks,
    heat,
    cursor,
    trace: preview?.trace && { cells: preview.trace, allowed: !preview.refusal },
    carried: character && at ? { character, at } : undefined,
  };
}
