// Fixes an event's wording for the GM and for its audience, from what is visible as it happens.

import type { GameEvent, Roll, Sentence } from '#shared/model/events.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import { sumOf } from '#shared/model/totals.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import type { Game, Hearers } from './context.ts';
import type { Word, Words } from './say.ts';

export interface PendingRoll {
  roll: Roll;
  by?: Character;
}

function isCharacter(word: Word): word is Character {
  return typeof word !== 'string' && 'id' in word;
}

/** A list in which nobody is known stands for one unknown. */
function spelledOut(words: Words, isKnown: (character: Character) => boolean): Word[] {
  return words.flatMap((word): Word[] => {
    if (typeof word === 'string' || !('listed' in word)) return [word];
    const known = word.listed.some(isKnown) ? word.listed.filter(isKnown) : word.listed.slice(0, 1);
    return [
      ...known.flatMap((one, index) => [index === 0 ? '' : index === known.length - 1 ? ' and ' : ', ', one]),
      word.verb ? ` ${word.verb[known.length > 1 ? 1 : 0]}` : '',
    ];
  });
}

function sentence(
  words: readonly Word[],
  render: (word: Exclude<Word, string>, opens: boolean) => Sentence[number],
): Sentence {
  const pieces: Sentence = [];
  for (const word of words) {
    const piece = typeof word === 'string' ? word : render(word, pieces.length === 0);
    const last = pieces.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece;
    else if (piece !== '') pieces.push(piece);
  }
  return pieces;
}

/**
 * A non-player's numbers, until they are revealed, come down to the face and the result. Any other roll reads exactly as
 * it would with no secret part in it, but for whether it passed.
 */
function shownRoll({ roll, by }: PendingRoll): Roll[] {
  if (roll.secret) return [];
  const { modifiers = [], target, ...bare } = roll;
  if (by && by.side !== 'player' && !by.revealed)
    return [{ ...bare, total: roll.faces.reduce((sum, face) => sum + face, 0) }];
  const secretOf = (parts: readonly Part[] = []): number => sumOf(parts.filter(({ secret }) => secret));
  const openOf = (parts: readonly Part[]): Part[] => parts.filter(({ secret }) => !secret);
  const shown: Roll = { ...roll, total: roll.total - secretOf(modifiers), modifiers: openOf(modifiers) };
  if (shown.modifiers?.length === 0) delete shown.modifiers;
  if (target?.parts)
    shown.target = { ...target, value: target.value - secretOf(target.parts), parts: openOf(target.parts) };
  return [shown];
}

interface Telling {
  hearers: Hearers;
  kind: string;
  words: Words;
  rulings: readonly Ruling[];
}

export function narrate(
  game: Game,
  { hearers: told, kind, words, rulings }: Telling,
  pending: PendingRoll[],
): GameEvent {
  const vision = game.registry.vision(game);
  const hearers =
    typeof told === 'object' && 'arrival' in told ? (vision.seesPlace(told.arrival) ? 'players' : 'gm') : told;
  const whole = spelledOut(words, () => true);
  const cast = whole.filter(isCharacter);
  const seen = cast.filter((character) => vision.sees(character));
  const isUnseen = cast.length > 0 && seen.length === 0;
  const audience = typeof hearers === 'object' ? hearers : hearers === 'players' && !isUnseen ? 'all' : 'gm';
  const named = ({ name, id }: Character): Sentence[number] => ({ name, who: id });

  const event: GameEvent = {
    kind,
    audience,
    words: sentence(whole, (word) => (isCharacter(word) ? named(word) : word.aside)),
  };
  if (pending.length > 0) event.rolls = pending.map(({ roll }) => roll);
  if ((hearers !== 'players' && hearers !== 'gm') || (isUnseen && cast.some(({ hidden }) => hidden)))
    event.secret = true;
  if (rulings.length > 0) event.rulings = rulings.map(({ key }) => key);
  if (audience === 'gm') return event;
  if (typeof told === 'object' && 'arrival' in told) event.at = { ...told.arrival };

  const rolls = pending.flatMap(shownRoll);
  const shown = {
    words: sentence(
      spelledOut(words, (one) => seen.includes(one)),
      (word, opens) => {
        if (!isCharacter(word)) return '';
        return seen.includes(word) ? named(word) : `${opens ? 'S' : 's'}omeone unseen`;
      },
    ),
    ...(rolls.length > 0 ? { rolls } : {}),
  };
  if (JSON.stringify(shown) !== JSON.stringify({ words: event.words, rolls: event.rolls })) event.shown = shown;
  return event;
}
