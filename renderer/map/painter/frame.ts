// What the painter is given.

import type { Cell, Point, Size } from '#shared/grid/cell.ts';
import type { Character, Pin, Site } from '#shared/records.ts';
import type { Card, Heat, Mark } from '#shared/views.ts';
import type { Camera } from '../../state/view.ts';
import type { Landscape } from './terrain.ts';

export interface Scene {
  landscape: Landscape;
  characters: readonly Character[];
  cards: ReadonlyMap<string, Card>;
  pins: readonly Pin[];
  sites: readonly Site[];
  marks: readonly Mark[];
  selected?: string | null;
  /** Cells to tint, such as where a token can go. */
  tints?: readonly { cell: Cell; colour: string }[];
  heat?: Heat;
  cursor?: Cell | null;
  trace?: { cells: readonly Cell[]; allowed: boolean };
  /** A token on its way somewhere, at a point of the map. */
  carried?: { character: Character; at: Point };
}

export interface Frame extends Size {
  camera: Camera;
  /** Device pixels to a CSS pixel. */
  density: number;
  theme: { backdrop: string; text: string; accent: string };
}
