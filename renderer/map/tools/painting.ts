// The tools that paint cells, with terrain or with fog.

import { Biohazard, CloudFog, PaintBucket, Paintbrush, Pipette, Slash, Square } from 'lucide-react';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { APPLY, LIFT } from '#shared/commands/effects.ts';
import { BRUSH_FOG, FILL, PAINT } from '#shared/commands/maps.ts';
import { areaText, holderOf } from '#shared/grid/areas.ts';
import { type Cell, cellName, isInside, rectangle } from '#shared/grid/cell.ts';
import { patchOf } from '#shared/grid/layout.ts';
import { cellsBetween } from '#shared/grid/route.ts';
import type { GameState } from '#shared/model/state.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import type { Sketch } from '../../painter/frame.ts';
import { currentRuleSetOf, useCampaign } from '../../state/campaign.ts';
import { effectsToOffer } from '../../state/effects.ts';
import { toast } from '../../state/toasts.ts';
import { useView } from '../../state/view.ts';
import { symbolsOf, wallsHere } from './pointing.ts';
import { cellsOf, type Gesture, panning, previewing, regionBetween, type Tool, type Touch } from './tool.ts';

/** Until one is chosen it is the second, since the first is what a new map already is. */
export function brushTerrain(terrain: readonly Terrain[], chosen: string | null): Terrain | undefined {
  return terrain.find(({ name }) => name === chosen) ?? terrain[1] ?? terrain[0];
}

function terrainHere(): readonly Terrain[] {
  return currentRuleSetOf(useCampaign.getState())?.terrain ?? [];
}

/** The brush is a square so many cells across, or on hexes a ring for each size past the first. */
function footprint({ map, grid }: Touch, cell: Cell): Cell[] {
  const size = useView.getState().brushSize;
  const [before, after] =
    grid.kind === 'hexes' ? [size - 1, size - 1] : [Math.floor((size - 1) / 2), Math.floor(size / 2)];
  return rectangle({ x: cell.x - before, y: cell.y - before }, { x: cell.x + after, y: cell.y + after }).filter(
    (one) => isInside(map, one) && grid.distance(one, cell) <= after,
  );
}

export function showFootprint(touch: Touch): Sketch {
  return { cells: footprint(touch, touch.cell) };
}

function swept(touch: Touch, from: Cell, into = new Map<string, Cell>()): Cell[] {
  for (const passed of cellsBetween(touch.grid, from, touch.cell))
    for (const cell of footprint(touch, passed)) into.set(cellName(cell), cell);
  return [...into.values()];
}

/** Answers all that the brush has passed over so far. */
export function trail(start: Touch): (touch: Touch) => Cell[] {
  const covered = new Map<string, Cell>();
  let last = start.cell;
  return (touch) => {
    const cells = swept(touch, last, covered);
    last = touch.cell;
    return cells;
  };
}

function painting(
  start: Touch,
  reach: (touch: Touch) => Cell[],
  commandOf?: (terrain: string, touch: Touch) => Command,
): Gesture {
  const terrain = brushTerrain(terrainHere(), useView.getState().terrain);
  return previewing(start, (touch) => {
    const cells = reach(touch);
    if (!terrain || cells.length === 0) return {};
    const command =
      commandOf?.(terrain.name, touch) ?? commandFor(PAINT, { terrain: terrain.name, area: areaText(cells) });
    return { stroke: { symbol: terrain.symbols.charAt(0), cells }, command };
  });
}

export const brushTool: Tool = {
  label: 'Brush',
  key: 'b',
  icon: Paintbrush,
  usesTerrain: true,
  usesSize: true,
  hover: showFootprint,
  press: (start) => painting(start, trail(start)),
};

export const lineTool: Tool = {
  ...brushTool,
  label: 'Line',
  key: 'l',
  icon: Slash,
  spans: true,
  press: (start) => painting(start, (touch) => swept(touch, start.cell)),
};

export const rectangleTool: Tool = {
  label: 'Rectangle',
  key: 'r',
  icon: Square,
  usesTerrain: true,
  spans: true,
  press: (start) => painting(start, (touch) => cellsOf(regionBetween(start, touch))),
};

let lastPatch: { serial: number; map: string; cells: Cell[]; holds(cell: Cell): boolean } | undefined;

/** Worked out again only when the pointer leaves it, since a patch can be the whole map. */
function patchUnder({ map, grid, cell }: Touch): Cell[] {
  const { serial } = useCampaign.getState();
  if (!isInside(map, cell)) return [];
  if (lastPatch?.serial !== serial || lastPatch.map !== map.id || !lastPatch.holds(cell)) {
    const cells = patchOf(grid, map, cell, symbolsOf(map), wallsHere());
    lastPatch = { serial, map: map.id, cells, holds: holderOf(cells) };
  }
  return lastPatch.cells;
}

export const fillTool: Tool = {
  label: 'Fill',
  key: 'g',
  icon: PaintBucket,
  usesTerrain: true,
  hover: (touch) => ({ cells: patchUnder(touch) }),
  press: (start) =>
    painting(start, patchUnder, (terrain, { cell }) => commandFor(FILL, { terrain, cell: cellName(cell) })),
};

export const eyedropperTool: Tool = {
  label: 'Eyedropper',
  key: 'i',
  icon: Pipette,
  hint: 'Click a cell to paint with its terrain',
  press: (start) =>
    panning(start, ({ map, cell }) => {
      const terrain = terrainHere().find(({ symbols }) => symbols.charAt(0) === symbolsOf(map)(cell.x, cell.y));
      if (terrain && isInside(map, cell))
        useView.setState(({ tool }) => ({ terrain: terrain.name, tool: tool === 'eyedropper' ? 'brush' : tool }));
    }),
};

/** A brush, or with Shift a rectangle, whose cells go to a command. */
function marking(start: Touch, removing: boolean, commandOf: (area: string) => Command | undefined): Gesture {
  const reach = trail(start);
  return previewing(start, (touch) => {
    const cells = start.shift ? cellsOf(regionBetween(start, touch)) : reach(touch);
    return cells.length === 0 ? {} : { sketch: { cells, removing }, command: commandOf(areaText(cells)) };
  });
}

export const fogTool: Tool = {
  label: 'Fog',
  key: 'f',
  icon: CloudFog,
  usesSize: true,
  hover: showFootprint,
  press(start) {
    const how = useView.getState().fogBrush;
    return marking(start, how !== 'reveal', (area) => commandFor(BRUSH_FOG, { how, area }));
  },
};

/** Until one is chosen it is the first that looks like a zone. */
export function zoneEffect(records: GameState, chosen: string): string {
  return (
    ([...records.effect.values()].find(({ name }) => name === chosen) ?? effectsToOffer(records).zones[0])?.name ?? ''
  );
}

export const zoneTool: Tool = {
  label: 'Zone',
  key: 'z',
  icon: Biohazard,
  usesSize: true,
  hover: showFootprint,
  press(start) {
    const { zone, zoneBrush } = useView.getState();
    const effect = zoneEffect(useCampaign.getState().records, zone);
    if (!effect) toast({ text: 'Choose an effect above the map, or type a name to make one.', tone: 'problem' });
    return marking(start, zoneBrush === 'lift', (who) =>
      effect ? commandFor(zoneBrush === 'lift' ? LIFT : APPLY, { effect, who }) : undefined,
    );
  },
};
