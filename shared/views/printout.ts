// What is printed. The players' copy is made from the players' view alone.
import type { CharacterSummary, OfGame } from './characters.ts';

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
