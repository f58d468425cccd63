// Keeping references whole, for every kind of record alike. Each kind says what its own are.

import { isInside } from '#shared/grid/cell.ts';
import type { Follow, Reference } from '#shared/model/kinds/define-kind.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Kind, Kinded, Records } from '#shared/model/records.ts';
import { KIND, KINDS, kinded } from '#shared/model/records.ts';
import { following, ownerOf, referencesOf, sameReference } from '#shared/model/references.ts';
import type { Game, RuleContext } from './context.ts';
import { recordOf } from './in-force.ts';
import { findNamed } from './lookup.ts';

function everyRecord(game: Game, where: <K extends Kind>(kind: K, record: Records[K]) => boolean): Kinded[] {
  return KINDS.flatMap((kind) => game.all(kind, (record) => where(kind, record)).map((record) => kinded(kind, record)));
}

/** The records that point at one. */
function referrersOf(game: Game, target: { kind: Kind; id: string }): Kinded[] {
  return everyRecord(game, (kind, record) => referencesOf(kind, record).some((one) => sameReference(one, target)));
}

function refollow<K extends Kind>(context: RuleContext, { kind, record }: Kinded<K>, follow: Follow): void {
  context.put(kind, Object.assign(record, KIND[kind].references?.(record, follow)));
}

export function labelOf<K extends Kind>(game: Game, { kind, record }: Kinded<K>): string {
  const label = KIND[kind].label?.(record, (reference) => recordOf(game, reference.kind, reference.id).name);
  return label ?? ('name' in record ? `the ${kind} ${record.name}` : `a ${kind}`);
}

/** Names something that points at a record, if anything does. */
export function userOf(game: Game, target: { kind: Kind; id: string }): string | undefined {
  const user = referrersOf(game, target).find((one) => !sameReference(one, target));
  return user && labelOf(game, user);
}

export function removeParts(context: RuleContext, owner: Reference): void {
  for (const { kind, id } of everyRecord(context, (own, record) => sameReference(ownerOf(own, record), owner)))
    context.remove(kind, id);
}

/** Its parts go with it, and whatever pointed at it lets go. */
export function removeWhole(context: RuleContext, target: Reference): void {
  removeParts(context, target);
  const follow = following((one) => (sameReference(one, target) ? null : one.id));
  for (const referrer of referrersOf(context, target)) refollow(context, referrer, follow);
  context.remove(target.kind, target.id);
}

/** Whatever points at a cell of a map is pointed at `moved`. No rule hears of it. */
export function redirectPlaces(
  context: RuleContext,
  mapId: string,
  moved: (place: Place) => Place | null,
  among: Kinded[] = referrersOf(context, { kind: 'map', id: mapId }),
): void {
  const follow = following(
    ({ id }) => id,
    (place) => (place.map === mapId ? moved(place) : place),
  );
  for (const referrer of among) refollow(context, referrer, follow);
}

/** A record of another campaign, by its name: this one's own, or else a copy, with all that the copy points at. */
export function adopt(
  context: RuleContext,
  theirs: Game,
  kind: 'item' | 'effect' | 'table' | 'template',
  id: string,
): string | null {
  const original = theirs.peek(kind, id);
  const own = original && findNamed(context, kind, original.name);
  if (!original || own) return own?.id ?? null;
  const copy = context.put(kind, { ...structuredClone(original), id: context.newId() });
  refollow(
    context,
    kinded(kind, copy),
    following((one) =>
      one.kind === 'map' || one.kind === 'character' || one.kind === 'sound'
        ? null
        : adopt(context, theirs, one.kind, one.id),
    ),
  );
  return copy.id;
}

/** For records from the past: they let go of whatever has gone since. */
export function dropDangling(context: RuleContext, records: readonly Kinded[]): void {
  const follow = following(
    ({ kind, id }) => {
      if (context.get(kind, id)) return id;
      if (kind === 'item')
        context.warn('items', 'Some items have since been deleted from the library, and are left out.');
      return null;
    },
    (place) => {
      const map = context.get('map', place.map);
      return map && isInside(map, place) ? place : null;
    },
  );
  for (const record of records) refollow(context, record, follow);
}
