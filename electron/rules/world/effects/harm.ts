// Hurting and mending by the GM's word, or by an effect's.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import type { Words } from '#engine/say.ts';
import { say } from '#engine/say.ts';
import { livingAmong } from '#engine/targets.ts';
import type { Notation } from '#shared/commands/dice-notation.ts';
import { HURT, MEND } from '#shared/commands/effects.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { capitalised, someOf } from '#shared/words.ts';
import { noteMoment } from '../characters/characters.ts';
import { rollNotation } from '../rolling.ts';
import { vision } from '../vision/vision.ts';
import { readAmounts } from './effect-fields.ts';

interface Dealing {
  verb: 'hurt' | 'mend';
  amount: string;
  /** Whose unit it is in, if not that of each one's own map. */
  rules?: RuleSet;
  secret?: boolean;
  by?: Character;
  /** It ends the sentence. */
  cause?: Words;
}

/** The dice are rolled once for all. Answers whether anything was told. */
export function deal(
  context: RuleContext,
  group: readonly Character[],
  { verb, amount, rules, secret = false, by, cause = [] }: Dealing,
): boolean {
  const [health, boxes = health] = readAmounts(amount);
  const totals = new Map<Notation | undefined, number>();
  let isTold = false;
  for (const one of group) {
    const { harm } = rules ?? governingRuleSet(context, one);
    if (!harm || one.life === 'dead') continue;
    const notation = harm.isInBoxes ? boxes : health;
    if (!notation || (notation.dice.length === 0 && notation.constant === 0)) continue;
    const total =
      totals.get(notation) ??
      Math.max(0, rollNotation(context, notation, secret || !group.some((some) => vision(context).sees(some))));
    totals.set(notation, total);
    context.tell(
      'players',
      verb === 'hurt' ? 'damage' : 'heal',
      say`${one} ${harm[verb](context, one, total)}${cause}`,
    );
    isTold = true;
    if (verb === 'mend' || total === 0) continue;
    harm.settle?.(context, one, by);
    noteMoment(context, { when: 'hurt', self: one, others: by ? [by] : [] });
  }
  return isTold;
}

export const HARM_RULES: Rule[] = [HURT, MEND].map((grammar) =>
  rule(grammar, (context, { who: { characters }, amount, rules }) => {
    const [{ verb }, living] = [grammar, livingAmong(characters)];
    context.aim({ title: `${capitalised(verb)} ${someOf(living.map(({ name }) => name))}` });
    if (!deal(context, living, { verb, amount, rules })) throw new InvalidInput('That would change nothing.');
  }),
);
