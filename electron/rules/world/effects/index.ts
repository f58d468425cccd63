import { rule } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import { writeFields } from '#engine/fields.ts';
import { clockOf, recordOf } from '#engine/in-force.ts';
import { findNamed, isNone } from '#engine/lookup.ts';
import type { Module } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { APPLY, EDIT_EFFECT, LIFT } from '#shared/commands/effects.ts';
import { InvalidInput } from '#shared/errors.ts';
import { describeEffect, spanLeft } from '#shared/model/effects.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import type { Condition } from '#shared/views/characters.ts';
import { siteAt } from '../board/board.ts';
import { effectNames, effectsOn, hasEffects } from '../characters/effects.ts';
import { applyEffect, countTurn, effectsDue, liftEffect } from './applying.ts';
import { blankEffect, EFFECT_FIELDS, namerOf, readSpan } from './effect-fields.ts';
import { HARM_RULES } from './harm.ts';
import { fireAtEndOfTurn, fireTriggers } from './triggers.ts';
import { itemActions, takeRemedy, USING } from './using.ts';

const editEffect = rule(EDIT_EFFECT, (context, { name }, fields) => {
  const old = findNamed(context, 'effect', name);
  if (old && fields.length === 0) throw new InvalidInput(`There is already an effect called ${old.name}.`);
  const effect = old ?? context.put('effect', blankEffect(context.newId(), name));
  writeFields(context, effect, EFFECT_FIELDS, fields);
  if (effect.when.length > 0 !== effect.consequences.length > 0)
    context.warn('trigger', `${effect.name} sets nothing off until it has both a when= and a then=.`);
  const what = describeEffect(effect, namerOf(context)) || 'It is a label, and does nothing by itself.';
  context.tell(effect.secret ? 'secret' : 'gm', 'library', say`${old ? 'The' : 'New'} effect ${effect.name}: ${what}`);
  return { name: effect.name };
});

const apply = rule(APPLY, (context, { effect, who, lasts }) =>
  applyEffect(context, effect, who, lasts === undefined ? undefined : isNone(lasts) ? null : readSpan(lasts)),
);

const lift = rule(LIFT, (context, { effect, who }) => {
  if (liftEffect(context, effect, who)) return;
  const [one] = who.places || who.map ? [] : who.characters;
  const from = one && effectsOn(context, one).find((active) => active.effect.id === effect.id)?.from;
  throw new InvalidInput(
    from
      ? `${one.name} has ${effect.name} from ${from === 'item' ? 'an item' : `the ${from}`}. Take it off that.`
      : `${effect.name} is not on ${one?.name ?? 'that'}.`,
  );
});

function chipsOf(game: Game, character: Character): Condition[] {
  return effectsOn(game, character).flatMap(({ effect, from, ends }): Condition | [] => {
    if (from === 'item' || (character.life === 'dead' && from !== 'self')) return [];
    const isBad =
      effect.stops ||
      Object.values(effect.stats).some((value) => value < 0) ||
      effect.consequences.some(({ verb, aim }) => verb === 'hurt' && aim === 'self');
    return {
      label: effect.name,
      tone: effect.secret ? 'secret' : isBad ? 'warning' : 'plain',
      mark: from === 'self' ? [...effect.name][0] : undefined,
      ...(effect.icon && { icon: effect.icon }),
      effect: { id: effect.id, isOwn: from === 'self', ends },
    };
  });
}

function listed(game: Game, { id, ends }: Held): object {
  return { name: recordOf(game, 'effect', id).name, ...(ends && spanLeft(ends, clockOf(game))) };
}

export const effects: Module = {
  id: 'effects',
  name: 'Every rule set',
  rules: [editEffect, apply, lift, ...HARM_RULES, ...USING],
  wordings: [
    {
      phrases: ['inject'],
      faint: ['use', 'swallow', 'apply', 'pop', 'jab', 'take'],
      verbs: ['use'],
      objects: ['item'],
    },
  ],
  modifiers(game, character, { names }, { weapon }) {
    const parts: Part[] = [];
    for (const {
      effect: { name, stats, secret },
    } of effectsOn(game, character, weapon)) {
      const own: Partial<Record<string, number>> = stats;
      const value = names.reduce((sum, key) => sum + (own[key] ?? 0), 0);
      if (value !== 0) parts.push({ label: name, value, ...(secret ? { secret } : {}) });
    }
    return parts;
  },
  prevents(game, character) {
    const stopping = effectsOn(game, character).find(({ effect }) => effect.stops);
    return stopping && `${character.name} is ${stopping.effect.name}, and cannot act.`;
  },
  summarise: (game, character) => ({ conditions: chipsOf(game, character) }),
  sheet: (game, character) => ({
    effects: effectsOn(game, character).map(({ effect: { id }, from, ends }) => ({
      ...listed(game, { id, ends }),
      from,
    })),
  }),
  cell(game, place) {
    const site = siteAt(game, place) ?? {};
    return {
      data: { effects: siteAt(game, place)?.effects?.map((held) => listed(game, held)) ?? [] },
      facts: effectNames(game, site),
    };
  },
  actions: itemActions,
  due: effectsDue,
  onMoment: fireTriggers,
  tendSelf: takeRemedy,
  onTurnEnded(context, ruleSet) {
    if (!hasEffects(context)) return;
    fireAtEndOfTurn(context, ruleSet);
    countTurn(context, ruleSet);
  },
};
