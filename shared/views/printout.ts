// What is printed. The players' copy is made from the players' view alone.
import type { Character } from '../model/records.ts';
import type { CharacterSummary, OfGame } from './characters.ts';
import type { PublicMap } from './players-view.ts';
import type { Lifelines } from './timeline.ts';

export interface PrintedSheet extends Pick<CharacterSummary, 'status' | 'meters' | 'tallies' | 'stats'> {
  name: string;
  player: string;
  portrait: string | null;
  facts: OfGame<{ label: string; text: string }>[];
  conditions: string[];
  items: Record<string, number>;
  inHand: string | null;
  notes: string;
  secrets: string;
}

export interface Printout {
  campaign: string;
  when: string;
  sheets: PrintedSheet[];
  chronicle: { day: number; time: string; text: string; chapter: boolean; secret: boolean }[];
  /** The chronicle is too long, and has only its latest entries. */
  cut: boolean;
}
export type Likened = Pick<Character, 'name' | 'player' | 'portrait' | 'colour' | 'face'>;

export interface Epitaph extends Likened {
  days: string;
  how: string;
  notes: string;
}

/** The players' keepsake. It holds only what they knew. */
export interface Book {
  campaign: string;
  day: number;
  survivors: Likened[];
  recaps: { title: string; text: string }[];
  maps: PublicMap[];
  lives: Lifelines;
  epitaphs: Epitaph[];
}
