// What someone who is not the GM can see and hear. Every sentence, view and refusal that they get is decided here.

import type { Game, Hearers } from '#engine/context.ts';
import type { Words } from '#engine/say.ts';
import { aside } from '#engine/say.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Viewer } from '#shared/model/actors.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { GameEvent } from '#shared/model/events.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { isClearOfFog, isUnexplored } from './fog.ts';

export class Vision {
  private readonly game: Game;
  private readonly viewer: Viewer;

  constructor(game: Game, viewer: Viewer) {
    this.game = game;
    this.viewer = viewer;
  }

  /** Players know of a map while one of their own is on it. Any other is the GM's preparation. */
  knowsMap(mapId: string): boolean {
    return this.game.some('character', (one) => isOfParty(one) && one.at?.map === mapId);
  }

  seesPlace(place: Place): boolean {
    return this.knowsMap(place.map) && isClearOfFog(this.game, place);
  }

  sees(character: Character): boolean {
    if (character.hidden) return false;
    return character.side === 'player' || (character.at !== null && this.seesPlace(character.at));
  }

  hears({ audience, at }: GameEvent): boolean {
    if (at && isUnexplored(this.game, at)) return false;
    if (typeof audience === 'string') return audience === 'all';
    return this.viewer.role === 'player' && this.viewer.character === audience.player;
  }
}

/** The party shares what it sees. Only what is told in private differs from one player to another. */
export function vision(game: Game, viewer: Viewer = PARTY): Vision {
  return new Vision(game, viewer);
}

/** A player character whom the players know of, living or not. */
export function isOfParty({ side, hidden }: Pick<Character, 'side' | 'hidden'>): boolean {
  return side === 'player' && !hidden;
}

/** For what happens on a cell and to nobody in particular. */
export function ifSeenAt(game: Game, place: Place): Hearers {
  return vision(game).seesPlace(place) ? 'players' : 'gm';
}

/** For the GM's bringing a character in. */
export function arrivalOf(character: Character | undefined): Hearers {
  return character?.at && character.side !== 'player' ? { arrival: character.at } : 'players';
}

/** Players do not learn what a non-player character has on their sheet or in their pack. */
export function inPrivate({ side }: Character): Hearers {
  return side === 'player' ? 'players' : 'gm';
}

/** " from B2", which players are not told if it is under fog. */
export function fromWords(game: Game, { side }: Character, from: Place): Words {
  const text = ` from ${cellName(from)}`;
  return side === 'player' || vision(game).seesPlace(from) ? [text] : aside(text);
}
