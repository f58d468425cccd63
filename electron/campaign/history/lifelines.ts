// Each survivor's life, for the strip chart.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { dayOf } from '#shared/model/time.ts';
import type { Lifelines } from '#shared/views/timeline.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { isInfected } from '#world/characters/infection.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { recordsAt } from '../../storage/versions.ts';
import type { Campaign } from '../store/campaign.ts';
import { checkedAs } from '../store/stored.ts';

const MOST_MOMENTS = 240;
const MOST_LINES = 40;

/** The worst of what the games say. What they carried, and where they stood, play no part. */
function healthOf(game: Game, character: Character): number {
  const { meters, tallies } = summaryOf(game, { ...character, at: null, pack: {}, inHand: null });
  const shares = [
    ...meters.map(({ value, most }) => value / most),
    ...tallies.map(({ marked, boxes }) => 1 - marked / (boxes + 1)),
  ];
  return Math.max(0, Math.min(1, ...shares));
}

export async function lifelinesOf(campaign: Campaign): Promise<Lifelines> {
  const { tree, position, registry } = campaign;
  const game = gameOf(campaign.snapshot());
  const last = tree.depthOf(position.head);
  const count = Math.min(MOST_MOMENTS, last + 1);
  const steps = Array.from({ length: count }, (_, index) => Math.round((index * last) / Math.max(1, count - 1)));
  const entries = steps.map((step) => tree.ancestorAt(position.head, step));
  const cast = game
    .all('character', ({ side, life }) => side === 'player' || life === 'undead')
    .sort(byRank)
    .slice(0, MOST_LINES);
  const versions = await campaign.transact((db) =>
    recordsAt(
      db,
      tree,
      'character',
      cast.map(({ id }) => id),
      entries,
    ),
  );
  const times = await campaign.entries(entries);
  return {
    moments: steps.map((step, index) => ({ step, day: dayOf(times[index]?.seconds ?? 0) })),
    lines: cast.map(({ id, name }) => ({
      id,
      name,
      states: versions.map((stored) => {
        const saved = stored.find((one) => one.id === id);
        const then = saved && checkedAs(registry, 'character', saved).record;
        if (!then) return null;
        // A stat block that they did not have yet counts as unhurt.
        const whole = { ...then, blocks: { ...blankCharacter(game, then.side).blocks, ...then.blocks } };
        return { health: healthOf(game, whole), infected: isInfected(game, then), life: then.life };
      }),
    })),
  };
}
