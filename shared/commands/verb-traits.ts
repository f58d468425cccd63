import type { Command } from './command.ts';

/** What players write in a reply when they want a verb. A phrase may be in several, and the words round it choose. */
export interface VerbTraits {
  /** The first word of each is known with its endings too. */
  phrases: readonly string[];
  /** Everyday words, which mean it only beside its objects and, if it has any cues, one of those. */
  faint?: readonly string[];
  /** The first that the rules allow is taken. With none, the player asks for nothing. */
  verbs: readonly string[];
  /** What it is done to or with. An attack has a foe first, and a move a place. */
  objects?: readonly ('foe' | 'friend' | 'weapon' | 'item' | 'recipe' | 'place')[];
  /** Words that are evidence for it, with spaces between. */
  cues?: string;
  /** Its objects and cues can stand for it with no verb, as in "3 north" and "medkit on Frank". */
  implied?: boolean;
  /** What the GM is offered when its verbs are refused. */
  actions?: readonly string[];
  args?: Command['args'];
  /** Numbers after it are dice. */
  rolls?: boolean;
  /** The id of an item that it uses without being told. */
  uses?: string;
  /** It looks for something, so "for ammo" is only a hope. */
  seeks?: boolean;
  /** Words that turn on one of its command's flags or choices, by the flag or choice. */
  flags?: Record<string, string>;
  /** The choice that is taken when none is said. */
  usually?: string;
  /** How many cells "north" is, with no number. */
  stride?: number;
  /** A place that is named with it is gone to first. */
  isDoneThere?: boolean;
  /** It holds for whatever may come, so an "if" does not put it in doubt. */
  standing?: boolean;
  /** Damage is a die of its own, and not just a result. */
  rollsDamage?: boolean;
  /** Others stay awake through it, and the reply may say who. */
  isWatched?: boolean;
  /** One of its cues is evidence enough, whatever the verb. */
  isTelling?: boolean;
  /** It takes a thing to a cell, so a cell after it is no move. */
  shifts?: boolean;
  /** Only some weapons will do for it. */
  suits?: unknown;
}
