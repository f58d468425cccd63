// All that players may know. It has no ids, no numbering and no wall-clock times, since a secret could shift those.

import type { WallShape } from '../grid/walls.ts';
import type { DrawingShape } from '../model/drawings.ts';
import type { Zone } from '../model/effects.ts';
import type { Roll, Sentence } from '../model/events.ts';
import type { Span } from '../model/kinds/effect.ts';
import type { PropShape } from '../model/props.ts';
import type { Character, MapPicture, Side } from '../model/records.ts';
import type { LandmarkShape, TractShape } from '../model/towns.ts';
import type { CharacterSummary, OfGame } from './characters.ts';
import type { Light, Mark } from './scene.ts';

/** When the party last saw a cell. */
export const VISIBILITY = { never: 0, before: 1, now: 2 } as const;

export interface PublicEffect {
  name: string;
  icon?: string;
  left?: Span;
}

export interface PublicMap {
  name: string;
  ruleSet: string;
  /** One terrain symbol to a cell, or a space where they have never seen. */
  rows: string[];
  /** Under fog, one of VISIBILITY to a cell. */
  lights: string[] | null;
  picture: MapPicture | null;
  walls: {
    kind: WallShape['kind'];
    points: number[];
    open: boolean;
    barricade?: number;
    broken?: WallShape['broken'];
  }[];
  props?: (Omit<PropShape, 'at'> & { at: string })[];
  /** It is there while the map is dark, with the lights that they know of. */
  dark?: Light[];
  tokens: {
    name: string;
    side: Side;
    at: string;
    status: string;
    colour: Character['colour'] | null;
    portrait: string | null;
    face?: number;
    icon?: string;
    /** Those on the figure itself. It is left out when there are none, as are a map's and its zones. */
    effects?: PublicEffect[];
  }[];
  effects?: PublicEffect[];
  zones?: Omit<Zone<string>, 'secret'>[];
  drawings?: DrawingShape[];
  /** Of a real town, what is on the squares that they know. */
  tracts?: TractShape[];
  places?: (Omit<LandmarkShape, 'at'> & { at: string })[];
  /** It is shown with the map. */
  credit?: string;
  /** A pin's note is for the GM. */
  pins: { at: string; label: string; plain: boolean; link: boolean; icon?: string }[];
  piles: { at: string; items: Record<string, number> }[];
  marks: { at: string; kind: Mark['kind']; count: number }[];
}

export function wallShown({ kind, points, open, barricade, broken }: PublicMap['walls'][number]): WallShape {
  return {
    kind,
    points,
    state: open ? 'open' : 'shut',
    secret: false,
    broken,
    ...(barricade ? { strength: barricade, barricaded: true } : {}),
  };
}

export interface PublicNumbers extends Pick<CharacterSummary, 'game' | 'status' | 'meters' | 'tallies' | 'stats'> {
  name: string;
}

export interface PublicSheet extends PublicNumbers {
  colour: Character['colour'];
  /** True only once it has been revealed. */
  infected: boolean;
  points: NonNullable<CharacterSummary['points']> | null;
  effects: PublicEffect[];
  hunger: number;
  thirst: number;
  items: Record<string, number>;
  inHand: string | null;
  /** For the player screen, where the weapon in hand uses it. */
  ammo?: number;
  /** By name, for those of their items whose icon the GM chose. */
  icons?: Record<string, string>;
  /** Their own, in place of a face. */
  icon?: string;
  player: string;
  forumName: string;
  portrait: string | null;
  face?: number;
  facts: OfGame<{ label: string; text: string }>[];
  notes: string;
}

export interface PublicEntry {
  day: number;
  time: string;
  events: { words: Sentence; rolls: Roll[]; chapter?: true; kind?: string }[];
}

export interface PlayersView {
  campaign: string;
  chapter: string;
  day: number;
  time: string;
  turn: number;
  map: PublicMap | null;
  party: PublicSheet[];
  /** The other figures in sight whose numbers the GM has revealed. */
  others: PublicNumbers[];
  stash: Record<string, number>;
  pages: { title: string; text: string }[];
  /** It is left out when there are none. */
  tracks?: { name: string; filled: number; segments: number }[];
  /** The one that the GM is showing. */
  recap?: { title: string; text: string };
  timeline: PublicEntry[];
}
