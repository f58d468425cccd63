import type { LucideIcon } from 'lucide-react';
import type { Cell, Point } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import type { GameMap } from '#shared/records.ts';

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
  usesTerrain?: boolean;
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
