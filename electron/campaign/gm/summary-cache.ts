// Keeps the window's summaries up to date. A summary can depend on any record, so what each one read is noted.

import type { Game } from '#engine/context.ts';
import type { Change } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import { summaryOf } from '#world/characters/summaries.ts';

/** A read is a kind and an id, or a kind alone when all of them were looked through. */
function watched(game: Game, reads: Set<string>): Game {
  const noting = <T>(read: string, value: T): T => {
    reads.add(read);
    return value;
  };
  return {
    registry: game.registry,
    get scene() {
      return noting('scene', game.scene);
    },
    get: (kind, id) => noting(`${kind} ${id}`, game.get(kind, id)),
    peek: (kind, id) => noting(`${kind} ${id}`, game.get(kind, id)),
    all: (kind, where) => noting(kind, game.all(kind, where)),
    look: (kind, where) => noting(kind, game.look(kind, where)),
    some: (kind, where) => noting(kind, game.some(kind, where)),
    occupants: (map) => noting('character', game.occupants(map)),
    stamp: (kind) => noting(kind, game.stamp(kind)),
  };
}

export class SummaryCache {
  private readonly sent = new Map<string, { json: string; reads: Set<string> }>();
  private scene: string | null = null;

  /** The summaries that differ from those last given. */
  after(changes: readonly Change[], game: Game): CharacterSummary[] {
    const touched = new Set(changes.flatMap(({ kind, id }) => [kind, `${kind} ${id}`]));
    if (game.scene !== this.scene) touched.add('scene');
    this.scene = game.scene;
    for (const { kind, id, record } of changes) if (kind === 'character' && !record) this.sent.delete(id);
    return game.all('character').flatMap((character) => {
      const before = this.sent.get(character.id);
      if (before && !before.reads.values().some((read) => touched.has(read))) return [];
      const reads = new Set([`character ${character.id}`]);
      const summary = summaryOf(watched(game, reads), character);
      const json = JSON.stringify(summary);
      this.sent.set(character.id, { json, reads });
      return json === before?.json ? [] : [summary];
    });
  }
}
