// An effect while it is being written.

import type { Command, Returns } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_EFFECT } from '#shared/commands/effects.ts';
import type { NamedConsequence } from '#shared/model/effects.ts';
import { namedConsequences, spanText, thenText } from '#shared/model/effects.ts';
import type { Consequence } from '#shared/model/kinds/effect.ts';
import { EFFECT_STATS } from '#shared/model/kinds/effect.ts';
import type { Effect } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { describeValue } from '#shared/views/rulebook.ts';

export interface EffectDraft extends Pick<Effect, 'name' | 'stops' | 'secret' | 'look' | 'when'> {
  changes: { stat: (typeof EFFECT_STATS)[number]; by: string }[];
  lasts: string;
  on: string;
  sides: string;
  consequences: NamedConsequence[];
}

export function draftOf(records: GameState, effect: Effect | undefined, look: Effect['look'] = 'none'): EffectDraft {
  if (!effect)
    return {
      name: '',
      stops: false,
      secret: false,
      look,
      when: [],
      changes: [],
      lasts: '',
      on: '',
      sides: '6',
      consequences: [],
    };
  const { stats, lasts, chance } = effect;
  return {
    ...effect,
    changes: EFFECT_STATS.flatMap((stat) => (stats[stat] ? { stat, by: String(stats[stat]) } : [])),
    lasts: lasts ? spanText(lasts) : '',
    on: String(chance?.on ?? ''),
    sides: String(chance?.sides ?? 6),
    consequences: namedConsequences(effect, (kind, id) => records[kind].get(id)?.name),
  };
}

export function commandOf({
  name,
  stops,
  secret,
  look,
  when,
  changes,
  lasts,
  on,
  sides,
  consequences,
}: EffectDraft): Command & Returns<{ name: string }> {
  const fires = consequences.length > 0;
  return commandFor(EDIT_EFFECT, { name }, [
    ...EFFECT_STATS.map((key): [string, string] => [key, changes.find(({ stat }) => stat === key)?.by || '0']),
    ...Object.entries({
      ...{ stops: describeValue(stops), secret: describeValue(secret), look, lasts },
      when: fires ? when.join() : '',
      on: fires && on ? `${on}/d${sides}` : '',
    }),
    ['then', thenText(consequences)],
  ]);
}

/** What a new line of each verb starts as. */
export function consequenceFor(verb: Consequence['verb'], aim: Consequence['aim']): NamedConsequence {
  const texts: Partial<Record<typeof verb, string>> = { hurt: '10/1', mend: '10/1', noise: '3' };
  return { verb, aim, text: texts[verb] };
}
