import { MOST_DICE } from '#shared/commands/command.ts';
import { ROLL } from '#shared/commands/core.ts';
import { type DiceTerm, droppedFaces, parseNotation } from '#shared/notation.ts';
import { Mistake } from '#shared/problems.ts';
import { rule } from '../arguments.ts';
import type { Play } from '../game.ts';
import { say } from '../say.ts';

/** Ends a chain of explosions, which has no end of its own. */
const MOST_FACES = 10 * MOST_DICE;

function rollTerm(play: Play, term: DiceTerm, secret: boolean): number {
  const roll = play.roll({ label: term.text, sides: term.sides, count: term.count, secret });
  // The loop reaches the faces that it adds, so an extra die can explode too.
  for (const face of term.explodes ? roll.faces : []) {
    if (face !== term.sides) continue;
    if (roll.faces.length >= MOST_FACES) throw new Mistake(`${term.text} exploded into more than ${MOST_FACES} dice.`);
    play.rollAnother(roll);
  }
  const dropped = droppedFaces(term, roll.faces);
  if (dropped.length > 0) roll.dropped = dropped;
  for (const index of dropped) roll.total -= roll.faces[index] ?? 0;
  return term.sign * roll.total;
}

export const roll = rule(ROLL, (play, { notation, secret = false }) => {
  const { dice, constant } = parseNotation(notation);
  const total = dice.reduce((sum, term) => sum + rollTerm(play, term, secret), constant);
  play.tell('roll', say`Rolled ${notation.trim()}: ${total}`, { secret });
  return { total };
});
