import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { type Change, KINDS, type Kind, type Records } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { stampOf } from '#shared/model/state.ts';
import type { BulkKind, Game } from './context.ts';
import type { Registry } from './module.ts';
import { CellIndex, cellIndexOf } from './occupants.ts';

/** A state, and what is needed to make sense of it. */
export interface GameSnapshot {
  state: GameState;
  registry: Registry;
  scene: string | null;
}

export function gameOf({ state, registry, scene }: GameSnapshot): Game {
  return {
    registry,
    scene,
    look: (kind, where) => [...state[kind].values()].filter(where),
    some: (kind, where) => state[kind].values().some(where),
    stamp: (kind) => stampOf(state[kind]),
    occupants(mapId) {
      const idsAt = cellIndexOf(state).idsOn(mapId);
      return (x, y) => idsAt(x, y).flatMap((id) => state.character.get(id) ?? []);
    },
    get: (kind, id) => state[kind].get(id),
    peek: (kind, id) => state[kind].get(id),
    all: (kind, where) => (where ? [...state[kind].values()].filter(where) : [...state[kind].values()]),
  };
}

const NOBODY: readonly Character[] = [];
const BULK: readonly Kind[] = ['chunk', 'fog', 'wall', 'prop'] satisfies BulkKind[];

/** A deep copy of plain data. Rules read far more than they write, and read a copy many times faster than a proxy. */
function editable<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(editable) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = editable(copy[key]);
  return copy;
}

const jsons = new WeakMap<object, string>();

/** For a record of the base, which is never changed in place. */
function jsonOf(record: object | undefined): string | undefined {
  if (record && !jsons.has(record)) jsons.set(record, JSON.stringify(record));
  return record && jsons.get(record);
}

/** Changes laid over a state that stays as it is. Only the records that a rule touches are copied. */
export class Draft implements Game {
  readonly registry: Registry;
  readonly scene: string | null;
  private readonly base: GameState;
  private readonly touched: Partial<GameState> = {};
  /** Those who have been put or placed. Everyone else is where the base has them. */
  private readonly moved = new CellIndex();
  private readonly removed = new Set<string>();
  private readonly stamps = new Map<Kind, object>();

  constructor({ state, registry, scene }: GameSnapshot) {
    this.base = state;
    this.registry = registry;
    this.scene = scene;
  }

  get<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    const touched = this.touched[kind]?.get(id);
    if (touched) return touched;
    const record = this.base[kind].get(id);
    if (!record || this.isRemoved(kind, id)) return undefined;
    if (BULK.includes(kind)) return record;
    return this.touch(kind, editable(record));
  }

  peek<K extends Kind>(kind: K, id: string): Records[K] | undefined {
    return this.touched[kind]?.get(id) ?? (this.isRemoved(kind, id) ? undefined : this.base[kind].get(id));
  }

  look<K extends Kind>(kind: K, where: (record: Records[K]) => boolean): Records[K][] {
    const [base, touched] = [this.base[kind], this.touched[kind]];
    const found: Records[K][] = [];
    for (const original of base.values()) {
      const record = touched?.get(original.id) ?? original;
      if (where(record) && (record !== original || !this.isRemoved(kind, record.id))) found.push(record);
    }
    // Only `put` brings a record that the base lacks, and it leaves a stamp.
    if (!this.stamps.has(kind)) return found;
    for (const record of touched?.values() ?? []) if (!base.has(record.id) && where(record)) found.push(record);
    return found;
  }

  some<K extends Kind>(kind: K, where: (record: Records[K]) => boolean): boolean {
    const touched = this.touched[kind];
    for (const record of this.base[kind].values())
      if (where(touched?.get(record.id) ?? record) && (touched?.has(record.id) || !this.isRemoved(kind, record.id)))
        return true;
    return touched?.values().some(where) ?? false;
  }

  all<K extends Kind>(kind: K, where: (record: Records[K]) => boolean = () => true): Records[K][] {
    return this.look(kind, where).map((record) => this.get(kind, record.id) ?? record);
  }

  put<K extends Kind>(kind: K, record: Records[K]): Records[K] {
    this.stamps.set(kind, {});
    this.touch(kind, record);
    const character = kind === 'character' && this.touched.character?.get(record.id);
    if (character) this.moved.add(character);
    return record;
  }

  place(character: Character, at: Place | null): void {
    this.moved.drop(character);
    this.moved.add(Object.assign(character, { at: at && { map: at.map, x: at.x, y: at.y } }));
  }

  occupants(mapId: string): (x: number, y: number) => readonly Character[] {
    const [stayed, came] = [cellIndexOf(this.base).idsOn(mapId), this.moved.idsOn(mapId)];
    return (x, y) => {
      const first = stayed(x, y);
      const second = came(x, y);
      if (first.length + second.length === 0) return NOBODY;
      const found: Character[] = [];
      for (const ids of [first, second]) {
        for (const id of ids) {
          const one = this.peek('character', id);
          if (one?.at?.x === x && one.at.y === y && one.at.map === mapId && !found.includes(one)) found.push(one);
        }
      }
      return found;
    };
  }

  remove(kind: Kind, id: string): void {
    this.stamps.set(kind, {});
    this.touched[kind]?.delete(id);
    this.removed.add(`${kind} ${id}`);
  }

  stamp(kind: BulkKind): object {
    return this.stamps.get(kind) ?? stampOf(this.base[kind]);
  }

  /** The records that really differ from the base, as plain data. */
  changes(): Change[] {
    return KINDS.flatMap((kind) => this.changesOf(kind));
  }

  private touch<K extends Kind>(kind: K, record: Records[K]): Records[K] {
    const touched = this.touched[kind]?.set(record.id, record);
    if (!touched) Object.assign(this.touched, { [kind]: new Map([[record.id, record]]) });
    return record;
  }

  private isRemoved(kind: Kind, id: string): boolean {
    return this.removed.size > 0 && this.removed.has(`${kind} ${id}`);
  }

  private changesOf<K extends Kind>(kind: K): Change<K>[] {
    const [base, touched] = [this.base[kind], this.touched[kind]];
    const changes: Change<K>[] = [];
    for (const [id, record] of touched ?? []) {
      const json = JSON.stringify(record);
      if (json !== jsonOf(base.get(id))) changes.push({ kind, id, record: JSON.parse(json) });
    }
    for (const key of this.removed) {
      const id = key.slice(kind.length + 1);
      if (key.startsWith(`${kind} `) && base.has(id) && !touched?.has(id)) changes.push({ kind, id, record: null });
    }
    return changes;
  }
}
