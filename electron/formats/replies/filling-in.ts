// What other phrases of a reply say of an order: who keeps watch, who comes too, and what it is for.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { type Clause, isMove, mentions } from './clause.ts';
import type { Heard } from './passed-over.ts';
import { textOf } from './words.ts';

type Any = Clause<VerbTraits>;

/** Whoever is said to keep watch, anywhere in the reply, is the sleepers' company. */
function postWatch<Verb>(sleep: Clause<Verb>, heard: Heard<Verb>[]): void {
  const watches = heard.filter(
    ({ clause, phrase }) => phrase.mood === 'plain' && clause.tokens.some(({ word }) => /\bwatch(es)?$/.test(word)),
  );
  sleep.names = watches.flatMap(({ clause, phrase }) => {
    const named = mentions(clause, 'self', 'friend');
    const isOwn = phrase.subject === 'self' && (named.length === 0 || clause.company?.length);
    return [...(isOwn ? [{ word: 'me', meanings: [] }] : []), ...(clause.company ?? []), ...named];
  });
  sleep.tokens = [...new Set([...sleep.tokens, ...watches.flatMap(({ clause }) => clause.tokens)])];
}

/** "Taking Mabel with me" and "Mabel comes too". */
function bringCompany(move: Any, heard: Heard<VerbTraits>[]): void {
  for (const { clause, phrase } of heard) {
    const words = textOf(clause.tokens);
    const isOwn = clause.tokens.some((token) => move.tokens.includes(token));
    const isComing =
      /\b(leads?|led|leading|brings?|bringing|escorts?|with (me|him|her)|along|in tow|(com(es?|ing)|go(es|ing)?|moves?) (too|with))\b|\bfollows( me)?$/.test(
        words,
      );
    const friends = mentions(clause, 'friend').filter(({ lead }) => !lead);
    if (!isComing || phrase.mood !== 'plain' || friends.length === 0 || (!isOwn && clause.cells.length > 0)) continue;
    move.company = [...(move.company ?? []), ...friends];
    move.names = move.names.filter((name) => !friends.includes(name));
    move.tokens = [...new Set([...move.tokens, ...clause.tokens])];
  }
}

/** "I rest. That should clear the scrape." */
function givePurpose(order: Any, heard: Heard<VerbTraits>[]): void {
  const { flags = {}, cues = '' } = order.verb ?? {};
  const flagged = Object.values(flags).join(' ').split(' ');
  if (order.tokens.some(({ word }) => word.split(' ').some((one) => flagged.includes(one)))) return;
  const said = heard.flatMap(({ clause, phrase }) => (phrase.mood === 'denied' ? [] : clause.tokens));
  order.tokens = [
    ...order.tokens,
    ...said.filter(({ word }) => flagged.includes(word) && cues.split(' ').includes(word)),
  ];
}

export function fillIn(order: Any, heard: Heard<VerbTraits>[]): void {
  if (order.verb?.isWatched) postWatch(order, heard);
  if (order.verb?.flags) givePurpose(order, heard);
  if (isMove(order) && order.verb?.stride) bringCompany(order, heard);
}
