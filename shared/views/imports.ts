import type { Pair } from '../grid/polygons.ts';
import type { Degrees, TownFrame } from '../model/town-frame.ts';
import type { LandmarkKind, TownShape } from '../model/towns.ts';

/** Enough of a real town to frame it by. Its points are in metres from `origin`. */
export interface TownSketch {
  origin: Degrees;
  frame: TownFrame;
  settlement?: string;
  shapes: TownShape[];
  landmarks: { kind: LandmarkKind; point: Pair }[];
}

/** What is in a file that the GM wants as a map. */
export type MapFileSummary =
  | { kind: 'text'; text: string }
  | { kind: 'picture' }
  | { kind: 'town'; sketch: TownSketch }
  /** `unshut` counts the portals that may be open doors or windows. */
  | { kind: 'universal'; summary: string; unshut: number };

/** How the columns of a pasted table are taken. A meaning is a field's key, or empty for a column that is left out. */
export interface RosterColumns {
  columns: { heading: string; sample: string; meaning: string }[];
  meanings: { key: string; label: string }[];
}
