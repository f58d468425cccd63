import type { Spec } from '../commands/command.ts';
import type { GridKind } from '../grid/grid.ts';
import type { Goods } from '../model/kinds/fields.ts';
import type { RulingValue } from '../model/records.ts';
import { spanOf } from '../model/time.ts';

export interface Terrain {
  name: string;
  /** Its symbols in a text map. The first is the one that is stored. */
  symbols: string;
  /** What the painter draws, when that is not what the name alone suggests. */
  look?: string;
  walkable: boolean;
  /** It stands on the ground, though it can be walked through. */
  isThing?: boolean;
  /** It is the first terrain in all but looks, and is written as that in text. */
  isFlooring?: boolean;
  blocksSight: boolean;
  /** What it means in play, for the palette. */
  hint: string;
}

export type Setting =
  | { type: 'number'; initial: number; min: number; max: number; unit: string }
  | { type: 'duration'; initial: number }
  | { type: 'switch'; initial: boolean }
  | { type: 'choice'; initial: string; choices: readonly string[] };

export interface Ruling {
  key: string;
  /** A reading chooses between meanings of the game's text; a house ruling supplies what the game leaves out. */
  origin: 'reading' | 'house';
  title: string;
  reason: string;
  setting?: Setting;
  /** It is about where this campaign is played, so a pack does not carry it. */
  isLocal?: boolean;
}

export interface RuleSetSummary {
  id: string;
  name: string;
  summary: string;
  terrain: readonly Terrain[];
  grid: GridKind;
  /** Whether its maps have fights for a ceasefire to end. */
  hasFights: boolean;
  hasHeat: boolean;
}

/** What the rule sets in use bring to a campaign. */
export interface Rulebook {
  ruleSets: RuleSetSummary[];
  rulings: { heading: string; rulings: readonly Ruling[] }[];
  specs: Spec[];
  startingGear: Goods;
  /** What the Party view shows. */
  partyPanels: string[];
  /** What the Haven view shows. With none, there is no such view. */
  havenPanels: string[];
}

export function describeValue(value: RulingValue, setting?: Setting): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return setting?.type === 'duration' ? spanOf(Number(value)) : String(value);
}
