// The players' picture of a map. It is made from their view, and from nothing else in the campaign.

import { parseCell } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, cornerOfChunk } from '#shared/grid/chunks.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { WallShape } from '#shared/grid/walls.ts';
import { COLOURS } from '#shared/model/kinds/character.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { PropShape } from '#shared/model/props.ts';
import type { MapPicture } from '#shared/model/records.ts';
import type { Condition } from '#shared/views/characters.ts';
import type { PlayersView, PublicMap } from '#shared/views/players-view.ts';
import { wallShown } from '#shared/views/players-view.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import type { Scene } from './frame.ts';
import { type Landscape, partitionsOf } from './terrain/terrain.ts';

export function landscapeOf(
  id: string,
  rows: readonly string[],
  { terrain, grid }: Pick<RuleSetSummary, 'terrain' | 'grid'>,
  walls: readonly Pick<WallShape, 'kind' | 'points'>[],
  picture: MapPicture | null = null,
  props: readonly PropShape[] = [],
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
    props,
    partitions: partitionsOf(GRIDS[grid], walls),
    cellsOf,
  };
}

/** With `sheets`, tokens show how hurt they are. */
export function playersScene(
  map: PublicMap,
  ruleSets: readonly RuleSetSummary[],
  sheets?: Pick<PlayersView, 'party' | 'others'>,
): Omit<Scene, 'images'> {
  const place = (name: string): Place => ({ map: 'players', ...(parseCell(name) ?? { x: 0, y: 0 }) });
  const ruleSet = ruleSets.find(({ id }) => id === map.ruleSet) ?? { terrain: [], grid: 'squares' };
  return {
    forPlayers: true,
    landscape: {
      ...landscapeOf(
        'players',
        map.rows,
        ruleSet,
        map.walls,
        map.picture,
        map.props?.map((prop) => ({ ...prop, at: place(prop.at) })),
      ),
      credit: map.credit,
      town: map.tracts && {
        tracts: map.tracts,
        landmarks: map.places?.map((one) => ({ ...one, at: place(one.at) })) ?? [],
      },
    },
    lights: map.dark,
    drawings: map.drawings,
    visibility: map.lights,
    walls: map.walls.map(wallShown),
    characters: map.tokens.map(({ name, side, at, status, colour, portrait, face, icon }, rank) => ({
      ...{ id: name, name, rank, side, portrait, face, icon, hidden: false, at: place(at) },
      colour: colour ?? COLOURS[0],
      life: status === 'dead' ? 'dead' : 'alive',
    })),
    summaries: new Map(
      map.tokens.map(({ name, status, effects = [] }) => {
        const {
          game = '',
          meters = [],
          tallies = [],
        } = [...(sheets?.party ?? []), ...(sheets?.others ?? [])].find((one) => one.name === name) ?? {};
        const conditions = effects.map(
          ({ name: label, left, icon }): Condition => ({
            label,
            icon,
            tone: 'plain',
            mark: [...label][0],
            effect: {
              id: label,
              isOwn: true,
              ends: left && 'turns' in left ? { rules: '', turn: left.turns + 1 } : undefined,
            },
          }),
        );
        return [name, { id: name, game, status, meters, tallies, stats: [], conditions }];
      }),
    ),
    zones: map.zones?.map((zone) => ({ ...zone, secret: false, cells: zone.cells.map(place) })),
    pins: map.pins.map((pin) => ({ ...pin, at: place(pin.at), secret: false })),
    sites: map.piles.map(({ at, items }) => ({ at: place(at), lying: items, hidden: {}, searchTable: null })),
    marks: map.marks.map(({ at, kind, count }) => ({ cell: place(at), kind, count, label: '' })),
  };
}
