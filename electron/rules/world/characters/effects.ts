// Which effects bear on a character. What they do is in ../effects/.

import type { Game } from '#engine/context.ts';
import { textField } from '#engine/fields.ts';
import { clockOf, governingRuleSet, recordOf, turnOf } from '#engine/in-force.ts';
import { isNone, named } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { readName } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Ending, Held } from '#shared/model/kinds/effect.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, Effect, Item } from '#shared/model/records.ts';

export interface ActiveEffect {
  effect: Readonly<Effect>;
  from: 'self' | 'item' | 'zone' | 'map';
  ends?: Ending;
}

export type Bearer = { effects?: Held[] };

export function hasEffects(game: Game): boolean {
  return game.some('effect', () => true);
}

/** Each counts once, wherever it comes from. A weapon's count only for `weapon`, which is the one in hand unless given. */
export function effectsOn(game: Game, character: Readonly<Character>, weapon?: Item | null): ActiveEffect[] {
  const found: ActiveEffect[] = [];
  if (!hasEffects(game)) return found;
  const add = (from: ActiveEffect['from'], bearer: Readonly<Bearer> | undefined | null): void => {
    for (const { id, ends } of bearer?.effects ?? []) {
      const effect = game.peek('effect', id);
      if (effect && !found.some((one) => one.effect.id === id)) found.push({ effect, from, ends });
    }
  };
  add('self', character);
  add('item', weapon);
  for (const id in character.pack) {
    const item = game.peek('item', id);
    if (!item?.weapon || (weapon === undefined && id === character.inHand)) add('item', item);
  }
  if (!character.at) return found;
  add('zone', game.peek('site', siteId(character.at)));
  add('map', game.peek('map', character.at.map));
  return found;
}

/** It takes the place of the same one, if they have it. `rules` are those whose turns it counts. */
export function holdEffect(game: Game, bearer: Bearer, effect: Effect, rules: string, span = effect.lasts): void {
  const ends =
    span &&
    ('turns' in span
      ? { rules, turn: turnOf(game, rules) + span.turns }
      : { seconds: clockOf(game).seconds + span.seconds });
  const others = (bearer.effects ?? []).filter(({ id }) => id !== effect.id);
  if (others.length >= 100) throw new InvalidInput('Nothing can have more than 100 effects.');
  bearer.effects = [...others, { id: effect.id, ...(ends ? { ends } : {}) }];
}

/** Answers those that were taken off. */
export function dropEffects(bearer: Bearer, where: (held: Held) => boolean): Held[] {
  const [gone, kept] = [bearer.effects?.filter(where) ?? [], bearer.effects?.filter((held) => !where(held)) ?? []];
  bearer.effects = kept.length > 0 ? kept : undefined;
  return gone;
}

/** For what a template has. */
export function inheritEffects(game: Game, character: Character, { effects = [] }: Bearer): void {
  for (const { id } of effects)
    holdEffect(game, character, recordOf(game, 'effect', id), governingRuleSet(game, character).id);
}

export function effectNames(game: Game, { effects = [] }: Bearer): string[] {
  return effects.flatMap(({ id }) => game.peek('effect', id)?.name ?? []);
}

/** Reads "Fast, Tough". It is undefined for "none". */
export function readEffects(game: Game, text: string): Held[] | undefined {
  const ids = new Set(text.split(',').flatMap((name) => (isNone(name) ? [] : named(game, 'effect', name.trim()).id)));
  if (ids.size > 100) throw new InvalidInput('Nothing can have more than 100 effects.');
  return ids.size > 0 ? [...ids].map((id) => ({ id })) : undefined;
}

/** What was held already keeps its time. */
export function effectsField<R extends Bearer>(): Field<R> {
  const field = textField<R>({
    key: 'effects',
    label: 'Effects',
    told: (effects) => `now has ${effects === 'none' ? 'no effects' : effects}`,
    get: (bearer, game) => effectNames(game, bearer).join(', ') || 'none',
    set(bearer, text, context) {
      bearer.effects = readEffects(context, text)?.map(
        (held) => bearer.effects?.find(({ id }) => id === held.id) ?? held,
      );
    },
  });
  return { ...field, input: { type: 'text', lists: 'effect' } };
}

/** Lists of effects are written with commas. */
export function readEffectName(text: string): string {
  const name = readName(text);
  if (name.includes(',') || isNone(name))
    throw new InvalidInput('An effect cannot be called "none", or have a comma in its name.');
  return name;
}
