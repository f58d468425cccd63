// Sorts what an entry tells by how much it mattered: cards for the moments, lines for the rest, and a fold for routine.

import { type GameEvent, plainText } from '#shared/model/events.ts';
import type { Moment } from '#shared/views/moments.ts';
import { castOf, momentIn } from '#shared/views/moments.ts';
import { EDITING_KINDS } from '#shared/views/timeline.ts';
import { countOf, listOf } from '#shared/words.ts';

/** The first of a card's events is its title. */
export type Passage =
  { as: 'heading' | 'line' | 'fold'; events: GameEvent[] } | { as: 'card'; moment: Moment; events: GameEvent[] };

/** Past this many passages in an entry, its plain lines are folded too; past twice as many, everything is. */
export const MOST_PASSAGES = 20;
const BLOWS = ['attack', 'damage', 'scrape'];

export function isMiss({ kind, words }: GameEvent): boolean {
  return kind === 'attack' && / (misses|defends|goes wide)$/.test(plainText(words));
}

function isEdit({ kind }: GameEvent): boolean {
  return kind !== 'loss' && EDITING_KINDS.includes(kind);
}

/** A move that rolled dice may have met something. */
export function isRoutine(event: GameEvent): boolean {
  const { kind, rolls } = event;
  return isMiss(event) || isEdit(event) || kind === 'nothing' || kind === 'zombies' || (kind === 'move' && !rolls);
}

/** As in "4 misses and 2 moves". */
export function foldLabel(events: readonly GameEvent[]): string {
  const count = (test: (event: GameEvent) => boolean): number => events.filter(test).length;
  const [misses, edits, moves] = [count(isMiss), count(isEdit), events.filter(({ kind }) => kind === 'move')];
  const steps = moves.reduce((sum, move) => sum + Math.max(1, castOf(move).length), 0);
  const others = count(({ kind }) => kind !== 'zombies') - misses - edits - moves.length;
  const parts = [
    misses > 0 && countOf(misses, 'miss', 'misses'),
    steps > 0 && countOf(steps, 'move'),
    edits > 0 && countOf(edits, 'edit'),
    others > 0 && `${others} more`,
  ];
  return listOf(parts.filter((part) => part !== false));
}

/** What mattered keeps its order. A blow joins the card of the death that it dealt, and an infection that of its bite. */
export function digest(events: readonly GameEvent[], isZombie: (id: string) => boolean): Passage[] {
  const momentOf = (event: GameEvent): Moment | undefined => momentIn(event, ({ who = '' }) => isZombie(who));
  const passages: Passage[] = [];
  let routine: GameEvent[] = [];
  const closeTurn = (): void => {
    if (routine.length > 1) passages.push({ as: 'fold', events: routine });
    else if (routine.length > 0) passages.push({ as: 'line', events: routine });
    routine = [];
  };
  const isBrief = events.length <= 2 && !events.some((event) => momentOf(event));

  for (const event of events) {
    const [moment, last, [subject = '']] = [momentOf(event), passages.at(-1), castOf(event)];
    const cause = last?.events.find((one) => BLOWS.includes(one.kind) && castOf(one).includes(subject));
    if (passages.length >= 2 * MOST_PASSAGES) routine.push(event);
    else if (event.kind === 'turn' || event.kind === 'chapter') {
      closeTurn();
      passages.push({ as: 'heading', events: [event] });
    } else if (cause && last?.as === 'card' && (event.kind === 'infection' || event.kind === 'note'))
      last.events.push(event);
    else if (cause && last?.as === 'line' && (moment === 'death' || moment === 'kill'))
      passages.splice(-1, 1, { as: 'card', moment, events: [event, cause] });
    else if (moment) passages.push({ as: 'card', moment, events: [event] });
    else if (!isBrief && (isRoutine(event) || passages.length >= MOST_PASSAGES)) routine.push(event);
    else passages.push({ as: 'line', events: [event] });
  }
  closeTurn();
  return passages;
}

/** The one passage to show where there is room for no more: the last card, else the last blow, roll or line. */
export function gistOf(passages: readonly Passage[]): Passage | undefined {
  const lines = passages.filter(({ as }) => as === 'line');
  const lineWith = (test: (event: GameEvent) => unknown): Passage | undefined =>
    lines.findLast(({ events }) => events.some(test));
  return (
    passages.findLast((one) => one.as === 'card' && one.moment === 'death') ??
    passages.findLast(({ as }) => as === 'card') ??
    lineWith(({ kind }) => BLOWS.includes(kind)) ??
    lineWith(({ rolls, secret }) => rolls && !secret) ??
    passages.findLast(({ as }) => as === 'heading') ??
    passages[0]
  );
}
