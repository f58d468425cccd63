import { rule } from '#engine/arguments.ts';
import type { Game, Rule } from '#engine/context.ts';
import { nextRank } from '#engine/lookup.ts';
import { say } from '#engine/say.ts';
import { readName } from '#engine/values.ts';
import { END_SESSION, START_SESSION } from '#shared/commands/plot.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Records } from '#shared/model/records.ts';

function sessionUnderWay(game: Game): Records['session'] | undefined {
  return game.all('session', ({ last }) => last === null)[0];
}

const start = rule(START_SESSION, (context, { title = '' }) => {
  const forgotten = sessionUnderWay(context);
  if (forgotten) {
    forgotten.last = context.entry - 1;
    context.tell('players', 'session', say`Session ${forgotten.rank} ends`);
  }
  const session = context.put('session', {
    ...{ id: context.newId(), rank: nextRank(context, 'session'), title: title.trim() && readName(title) },
    ...{ first: context.entry, last: null },
  });
  context.tell('players', 'session', say`Session ${session.rank} begins${session.title && `: ${session.title}`}`);
  return { number: session.rank };
});

const end = rule(END_SESSION, (context) => {
  const session = sessionUnderWay(context);
  if (!session) throw new InvalidInput('No session is under way. Begin one with session start.');
  session.last = context.entry;
  context.tell('players', 'session', say`Session ${session.rank} ends`);
  return { number: session.rank };
});

export const SESSION_RULES: Rule[] = [start, end];
