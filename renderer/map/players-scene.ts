// The players' picture of a map. It is made from their view, and from nothing else in the campaign.

import { useMemo } from 'react';
import { parseCell } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk } from '#shared/grid/chunks.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { PublicMap } from '#shared/players-view.ts';
import { COLOURS, type MapPicture, type Place } from '#shared/records.ts';
import type { RuleSetSummary } from '#shared/views.ts';
import { useCampaign } from '../state/campaign.ts';
import { useAsked } from '../state/useAsked.ts';
import { imagesOf, useImages } from './images.ts';
import type { Scene } from './painter/frame.ts';
import { type Landscape, partitionsOf } from './painter/terrain.ts';

export function landscapeOf(
  id: string,
  rows: readonly string[],
  { terrain, grid }: Pick<RuleSetSummary, 'terrain' | 'grid'>,
  walls: readonly { points: number[] }[],
  picture: MapPicture | null = null,
): Landscape {
  const chunks = new Map<string, string>();
  const cellsOf = (key: string): string => {
    const { x, y } = cornerOfChunk(key);
    const rowAt = (_: unknown, row: number): string =>
      (x < 0 ? '' : (rows[y + row] ?? '').slice(x, x + CHUNK_SIDE)).padEnd(CHUNK_SIDE);
    const cells = chunks.get(key) ?? Array.from({ length: CHUNK_SIDE }, rowAt).join('');
    chunks.set(key, cells);
    return cells;
  };
  return {
    id,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    ground: terrain[0]?.symbols.charAt(0) ?? '',
    grid: GRIDS[grid],
    terrain,
    picture,
    partitions: partitionsOf(GRIDS[grid], walls),
    cellsOf,
  };
}

export function playersScene(map: PublicMap, ruleSets: readonly RuleSetSummary[]): Omit<Scene, 'images'> {
  const place = (name: string): Place => ({ map: 'players', ...(parseCell(name) ?? { x: 0, y: 0 }) });
  const ruleSet = ruleSets.find(({ id }) => id === map.ruleSet) ?? { terrain: [], grid: 'squares' };
  return {
    forPlayers: true,
    landscape: landscapeOf('players', map.rows, ruleSet, map.walls, map.picture),
    lights: map.lights,
    walls: map.walls.map(({ kind, points, open }) => ({ kind, points, state: open ? 'open' : 'shut', secret: false })),
    characters: map.tokens.map(({ name, side, at, status, colour, portrait }, rank) => ({
      ...{ id: name, name, rank, side, portrait, hidden: false, at: place(at) },
      colour: colour ?? COLOURS[0],
      life: status === 'dead' ? 'dead' : 'alive',
    })),
    cards: new Map(),
    pins: map.pins.map((pin) => ({ ...pin, at: place(pin.at), secret: false })),
    sites: map.piles.map(({ at, items }) => ({ at: place(at), lying: items, hidden: {}, searchTable: null })),
    marks: map.marks.map(({ at, kind, count }) => ({ cell: place(at), kind, count, label: '' })),
  };
}

/** `name` is that of the map which the players are shown, if there is one. */
export function usePlayersScene(isWanted: boolean): { scene?: Scene; name?: string; isKnown: boolean } {
  const map = useAsked('playersMap', isWanted ? null : undefined).value;
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);
  const scene = useMemo(() => (map ? playersScene(map, ruleSets) : undefined), [map, ruleSets]);
  const images = useImages(scene ? imagesOf(scene) : []);
  return { scene: scene && { ...scene, images }, name: map?.name, isKnown: map !== undefined };
}
