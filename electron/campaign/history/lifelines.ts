// Each survivor's life, for the strip chart.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { dayOf } from '#shared/model/time.ts';
import type { Lifelines } from '#shared/views/timeline.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { isInfected, isKnownInfected } from '#world/characters/infection.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { entriesWhere } from '../../storage/searching.ts';
import { recordsAt } from '../../storage/versions.ts';
import { concealed } from '../players/known-character.ts';
import { withoutSecretEffects } from '../players/open-game.ts';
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

/** For the players, only the steps that they were told of count, so that no secret can shift the chart. */
async function sampledEntries(campaign: Campaign, whose: 'gm' | 'players'): Promise<number[]> {
  const { tree, position } = campaign;
  const told =
    whose === 'players' &&
    (await campaign.transact((db) => entriesWhere(db, { secrecy: 'public' }, position.head)))
      .filter((id) => tree.isAncestor(id, position.head))
      .reverse();
  const last = told ? told.length - 1 : tree.depthOf(position.head);
  const count = Math.min(MOST_MOMENTS, last + 1);
  return Array.from({ length: count }, (_, index) => Math.round((index * last) / Math.max(1, count - 1))).map(
    (place) => (told ? (told[place] ?? 0) : tree.ancestorAt(position.head, place)),
  );
}

export async function lifelinesOf(campaign: Campaign, whose: 'gm' | 'players' = 'gm'): Promise<Lifelines> {
  const { tree, registry } = campaign;
  const game = whose === 'gm' ? gameOf(campaign.snapshot()) : withoutSecretEffects(gameOf(campaign.snapshot()));
  const entries = await sampledEntries(campaign, whose);
  const steps = entries.map((entry) => tree.depthOf(entry));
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
  const lives: Lifelines = {
    moments: steps.map((step, index) => ({ step, day: dayOf(times[index]?.seconds ?? 0) })),
    lines: cast.map(({ id, name }) => ({
      id,
      name,
      states: versions.map((stored) => {
        const saved = stored.find((one) => one.id === id);
        const then = saved && checkedAs(registry, 'character', saved).record;
        if (!then || (whose === 'players' && (then.hidden || (then.side !== 'player' && then.life !== 'undead'))))
          return null;
        // A stat block that they did not have yet counts as unhurt.
        const whole = { ...then, blocks: { ...blankCharacter(game, then.side).blocks, ...then.blocks } };
        const infected = (whose === 'gm' ? isInfected : isKnownInfected)(game, then);
        // How the risen fare is not theirs to know.
        const health =
          whose === 'gm' ? healthOf(game, whole) : then.life === 'alive' ? healthOf(game, concealed(game, whole)) : 0;
        return { health, infected, life: then.life };
      }),
    })),
  };
  // An NPC who has risen was never one of theirs.
  const isTheirs = ({ states }: Lifelines['lines'][number]): boolean =>
    states.some((state) => state && state.life !== 'undead');
  return whose === 'gm' ? lives : { ...lives, lines: lives.lines.filter(isTheirs) };
}
