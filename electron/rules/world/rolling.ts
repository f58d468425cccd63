import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { MOST_DICE } from '#shared/commands/command.ts';
import { ROLL } from '#shared/commands/core.ts';
import type { Notation } from '#shared/commands/dice-notation.ts';
import { type DiceTerm, droppedFaces, parseNotation } from '#shared/commands/dice-notation.ts';
import { InvalidInput } from '#shared/errors.ts';

/** Ends a chain of explosions, which has no end of its own. */
const MOST_FACES = 10 * MOST_DICE;

function rollTerm(context: RuleContext, term: DiceTerm, secret: boolean): number {
  const roll = context.roll({ label: term.text, sides: term.sides, count: term.count, secret });
  // The loop reaches the faces that it adds, so an extra die can explode too.
  for (const face of term.explodes ? roll.faces : []) {
    if (face !== term.sides) continue;
    if (roll.faces.length >= MOST_FACES)
      throw new InvalidInput(`${term.text} exploded into more than ${MOST_FACES} dice.`);
    context.rollAnother(roll);
  }
  const dropped = droppedFaces(term, roll.faces);
  if (dropped.length > 0) roll.dropped = dropped;
  for (const index of dropped) roll.total -= roll.faces[index] ?? 0;
  return term.sign * roll.total;
}

export function rollNotation(context: RuleContext, { dice, constant }: Notation, secret: boolean): number {
  return dice.reduce((sum, term) => sum + rollTerm(context, term, secret), constant);
}

export const roll = rule(ROLL, (context, { notation, secret = false }) => {
  const total = rollNotation(context, parseNotation(notation), secret);
  context.tell(secret ? 'secret' : 'players', 'roll', say`Rolled ${notation.trim()}: ${total}`);
  return { total };
});
