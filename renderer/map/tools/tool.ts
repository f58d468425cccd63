import type { LucideIcon } from 'lucide-react';
import type { Command } from '#shared/commands/command.ts';
import { type Cell, cellName, type Point, rectangle } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { Sketch } from '../../painter/frame.ts';
import { send } from '../../state/commands.ts';
import type { Region } from '../../state/view.ts';
import { usePointing } from './pointing.ts';

export interface Touch {
  map: GameMap;
  grid: Grid;
  /** It may be off the map. */
  cell: Cell;
  /** On the map, in map units. */
  point: Point;
  /** On the canvas. */
  pixel: Point;
  shift: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  chord: boolean;
  pan(by: Point): void;
}

/** From pressing to letting go. It ends in one command, or in none if it is cancelled. */
export interface Gesture {
  move(touch: Touch): void;
  end(touch: Touch): void;
}

export interface Tool {
  label: string;
  key: string;
  icon: LucideIcon;
  /** How to use it, in a few words. */
  hint?: string;
  usesTerrain?: boolean;
  usesSize?: boolean;
  /** Keys of its own, while it is chosen. */
  keys?: Record<string, () => void>;
  /** What it shows under the pointer, before it is pressed. */
  hover?(touch: Touch): Sketch | undefined;
  /** By keyboard, the first Enter presses and the second lets go. */
  spans?: boolean;
  press(touch: Touch): Gesture;
}

/** A press that moves less than this many pixels is a click. */
const SLOP = 5;

export function hasMoved(from: Touch, to: Touch): boolean {
  return Math.hypot(to.pixel.x - from.pixel.x, to.pixel.y - from.pixel.y) > SLOP;
}

/** Drags the map about. If it never moves, it is a click. */
export function panning(start: Touch, onClick?: (touch: Touch) => void): Gesture {
  let last: Touch | undefined;
  return {
    move(touch) {
      if (!last && !hasMoved(start, touch)) return;
      const from = (last ?? start).pixel;
      touch.pan({ x: touch.pixel.x - from.x, y: touch.pixel.y - from.y });
      last = touch;
    },
    end() {
      if (!last) onClick?.(start);
    },
  };
}

/** What a gesture would do if it ended here. */
export interface Intent {
  sketch?: Sketch;
  /** Terrain is shown as it will be. */
  stroke?: { symbol: string; cells: Cell[] };
  command?: Command;
}

/** A gesture whose preview is exactly what it sends. The preview stays until the command has been saved. */
export function previewing(start: Touch, intend: (touch: Touch) => Intent): Gesture {
  const show = (touch: Touch): Command | undefined => {
    const { sketch = null, stroke = null, command } = intend(touch);
    usePointing.setState({ sketch, stroke });
    return command;
  };
  show(start);
  return {
    move: show,
    async end(touch) {
      const command = show(touch);
      const { sketch, stroke } = usePointing.getState();
      if (command) await send({ ...command, map: start.map.id });
      usePointing.setState((now) => ({
        stroke: now.stroke === stroke ? null : now.stroke,
        sketch: now.sketch === sketch ? null : now.sketch,
      }));
    },
  };
}

/** The rectangle between two touches, as far as it is on the map. */
export function regionBetween({ map, cell: a }: Touch, { cell: b }: Touch): Region | undefined {
  const from = { x: Math.max(0, Math.min(a.x, b.x)), y: Math.max(0, Math.min(a.y, b.y)) };
  const to = { x: Math.min(map.width - 1, Math.max(a.x, b.x)), y: Math.min(map.height - 1, Math.max(a.y, b.y)) };
  return from.x <= to.x && from.y <= to.y ? { map: map.id, from, to } : undefined;
}

export function cellsOf(region: Region | null | undefined): Cell[] {
  return region ? rectangle(region.from, region.to) : [];
}

export function regionText({ from, to }: Region): string {
  return `${cellName(from)}:${cellName(to)}`;
}
