import type { Game } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import { spanLeft } from '#shared/model/effects.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Kind, Records } from '#shared/model/records.ts';
import type { PublicEffect } from '#shared/views/players-view.ts';

/** The game without its secret effects, and without what the open ones have yet to do. */
export function withoutSecretEffects(game: Game): Game {
  const get = <K extends Kind>(kind: K, id: string): Records[K] | undefined => {
    const record = game.get(kind, id);
    if (kind !== 'effect' || !record) return record;
    return game.peek('effect', id)?.secret ? undefined : { ...record, consequences: [], chance: null };
  };
  return { ...game, get, peek: get };
}

/** The open ones among some. */
export function publicEffects(game: Game, held: readonly Held[] = []): PublicEffect[] {
  const { turns, seconds, playersSeconds } = clockOf(game);
  return held.flatMap(({ id, ends }) => {
    const effect = game.peek('effect', id);
    if (!effect || effect.secret) return [];
    return {
      name: effect.name,
      ...(effect.icon && { icon: effect.icon }),
      ...(ends ? { left: spanLeft(ends, { turns, seconds: playersSeconds ?? seconds }) } : {}),
    };
  });
}
