// How a character is told from the others, on the map and off it. Shape shows the side, so colour is never alone.
import { PLAYER_COLOURS } from '#shared/model/colours.ts';
import type { Character, Side } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';

export const SIDE_NAMES: Record<Side, string> = { player: 'Player', npc: 'NPC', zombie: 'Zombie' };
export const SIDE_OPTIONS = Object.entries(SIDE_NAMES).map(([value, label]) => ({ value, label }));

/** At or below this share, a meter turns red. */
export const LOW_METER = 0.3;

export function colourOf({ side, life, colour }: Pick<Character, 'side' | 'life' | 'colour'>): string {
  if (life === 'dead') return '#8b8e94';
  if (side === 'player') return PLAYER_COLOURS[colour];
  return side === 'npc' ? '#c9a58c' : '#7d2a22';
}

/** A zombie's ring, however hurt it is. */
export const FOE = '#e2594a';

export function healthColour(share: number): string {
  if (share > 0.6) return '#7cd08c';
  return share > LOW_METER ? '#f0b542' : '#ee6352';
}

/** How well they are, as one bar, by the rules that they are under. */
export function vitalOf({
  game,
  status,
  meters,
  tallies,
}: Pick<CharacterSummary, 'game' | 'status' | 'meters' | 'tallies'>): { value: number; most: number } | undefined {
  if (status === 'dead') return { value: 0, most: 1 };
  const tally = tallies.find((one) => one.game === game);
  if (!tally) return meters.find((one) => one.game === game);
  return { value: Math.max(0, tally.boxes - tally.marked), most: Math.max(1, tally.boxes) };
}

/** From 0 to 1. */
export function healthOf(summary: Parameters<typeof vitalOf>[0]): number {
  const { value, most } = vitalOf(summary) ?? { value: 1, most: 1 };
  return Math.max(0, Math.min(1, value / Math.max(1, most)));
}

export function pictureUrl(id: string): string {
  return `/pictures/${id}`;
}
