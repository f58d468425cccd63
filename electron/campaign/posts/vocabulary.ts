// What one character's reply can name and ask for.

import type { Game } from '#engine/context.ts';
import { modulesFor, modulesOf } from '#engine/in-force.ts';
import type { Spec } from '#shared/commands/command.ts';
import type { Character } from '#shared/model/records.ts';
import type { Wording } from '#world/characters/wordings.ts';
import { vision } from '#world/vision/vision.ts';
import type { Clause, Mention } from '../../formats/replies/phrase.ts';
import type { NameKind, Vocabulary } from '../../formats/replies/words.ts';

export type Order = Clause<Wording>;

/** One order, as it stands when its turn comes. */
export interface Reading {
  game: Game;
  who: Character;
  order: Order;
  /** Whom "him" or "her" would mean. */
  lastNamed?: string;
}

/** A question for the GM. `choices` are values for the argument `key`. */
export class Unclear extends Error {
  readonly key: string;
  readonly choices: string[];

  constructor(question: string, key = '', choices: string[] = []) {
    super(question);
    this.key = key;
    this.choices = choices;
  }
}

export function namesOf({ meanings }: Mention, kind: NameKind): string[] {
  return [...new Set(meanings.flatMap((one) => (one.kind === kind ? [one.name] : [])))];
}

function shortNames({ name, player }: Character): string[] {
  const parts = name.split(/[\s-]+/).filter((part) => /^\p{L}{3,}$/u.test(part) && !/^(the|and|with|for)$/i.test(part));
  return player ? [...parts, player] : parts;
}

/** Players can name only those whom they can see. */
export function vocabularyOf(game: Game, who: Character): Vocabulary<Wording> {
  const known = game.all(
    'character',
    (one) => one.id === who.id || (vision(game).sees(one) && (one.side === 'player' || one.at?.map === who.at?.map)),
  );
  return {
    names: [
      ...known.map((one) => ({ kind: 'character' as const, name: one.name, also: shortNames(one) })),
      ...game.all('item').map(({ name }) => ({ kind: 'item' as const, name })),
      ...game.all('recipe').map(({ name }) => ({ kind: 'recipe' as const, name })),
    ],
    verbs: modulesFor(game, who)
      // A rule set's words for its own maps mean nothing on another's.
      .filter((module, index) => index === 0 || !('grid' in module))
      .flatMap(({ wordings = [] }) => wordings.map((verb) => ({ phrases: verb.phrases, verb }))),
  };
}

export function specOf(game: Game, verb: string): Spec | undefined {
  return modulesOf(game)
    .flatMap(({ rules = [] }) => rules)
    .find(({ spec }) => spec.verb === verb)?.spec;
}
