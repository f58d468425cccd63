// What the painter is given.

import type { Cell, Point, Size } from '#shared/grid/cell.ts';
import type { WallShape } from '#shared/grid/walls.ts';
import type { ShownDrawing } from '#shared/model/drawings.ts';
import type { Zone } from '#shared/model/effects.ts';
import type { PropShape } from '#shared/model/props.ts';
import type { Character, Pin, Records, Site } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import type { Heat, Light, Mark } from '#shared/views/scene.ts';
import type { Camera } from './camera.ts';
import type { Flourish } from './flourishes.ts';
import type { Landscape } from './terrain/terrain.ts';
import type { Picture } from './tiles.ts';

/** As much of a character as a token shows. */
export type Figure = Pick<
  Character,
  'id' | 'name' | 'rank' | 'side' | 'life' | 'hidden' | 'colour' | 'portrait' | 'face' | 'icon' | 'at'
>;
export type PinShown = Pick<Pin, 'at' | 'label' | 'secret' | 'plain' | 'icon'> & { link: unknown };
export type SiteShown = Pick<Site, 'at' | 'lying' | 'hidden' | 'searchTable' | 'lamp'>;

/** What a tool shows before it acts. */
export interface Sketch {
  cells?: readonly Cell[];
  walls?: readonly WallShape[];
  /** It takes these away. */
  removing?: boolean;
  dot?: Point;
  drawing?: ShownDrawing;
  /** Those of the scene's drawings that it would erase. */
  erased?: readonly ShownDrawing[];
  prop?: PropShape;
  /** A box between two corners, cut into so many squares each way. */
  box?: { from: Point; to: Point; cuts: number };
  ruler?: { from: Cell; to: Cell };
}

export interface Scene {
  walls: readonly WallShape[];
  /** Under fog, one of VISIBILITY to a cell. */
  visibility: readonly string[] | null;
  /** What lights the map, while it is dark. */
  lights?: readonly Light[] | null;
  /** It is the players' own, so what they have never seen is black. */
  forPlayers?: boolean;
  /** The pictures that have loaded, by id. */
  images: ReadonlyMap<string, Picture>;
  group?: readonly string[];
  sketch?: Sketch | null;
  region?: readonly Cell[];
  landscape: Landscape;
  characters: readonly Figure[];
  summaries: ReadonlyMap<string, CharacterSummary>;
  pins: readonly PinShown[];
  sites: readonly SiteShown[];
  marks: readonly Mark[];
  zones?: readonly Zone[];
  drawings?: readonly ShownDrawing[];
  /** What is left of each effect is counted from it. */
  clock?: Records['clock'];
  /** The cells that a blast would catch. */
  caught?: readonly Cell[];
  selected?: string | null;
  /** Cells to tint, such as where a token can go. */
  tints?: readonly { cell: Cell; colour: string }[];
  heat?: Heat;
  cursor?: Cell | null;
  trace?: { cells: readonly Cell[]; allowed: boolean };
  flourishes?: readonly Flourish[];
  /** Tokens on their way somewhere, each at a point of the map. */
  carried?: { character: Figure; at: Point }[];
}

export interface Frame extends Size {
  camera: Camera;
  /** Device pixels to a CSS pixel. */
  density: number;
  theme: { backdrop: string; text: string; accent: string };
}
