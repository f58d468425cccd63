// Who was of the party in a stretch of play, and where they went. Names are those that the places had at the time.

import { z } from 'zod';
import { FIELD, SIDES, siteId } from '#shared/model/kinds/fields.ts';
import type { Character, Kind, Records } from '#shared/model/records.ts';
import type { SavedRecord } from '#shared/model/state.ts';
import { castOf } from '#shared/views/moments.ts';
import { isOfParty } from '#world/vision/vision.ts';
import type { Span } from '../../storage/tree.ts';
import { recordsAt, versionsIn } from '../../storage/versions.ts';
import type { Campaign } from '../store/campaign.ts';
import { checkedAs } from '../store/stored.ts';
import type { Beat } from './beats.ts';

/** A long stretch's moves are followed back no further than this. */
const MOST_MOVES = 3000;

/** Most of a long game's steps are these, and none of them moves anyone. */
const STANDING_STILL = ['attack', 'strike'];

export interface Arrival {
  entry: number;
  who: string[];
  /** A map, or a pin on a town. */
  place: string;
  isPin: boolean;
}

export interface Journey {
  /** By id. */
  party: Set<string>;
  /** The first are where they began. */
  arrivals: Arrival[];
}

type Seen = Pick<Character, 'id' | 'name' | 'at'> & { entry: number };

export async function recordAt<K extends Kind>(
  campaign: Campaign,
  kind: K,
  id: string,
  entry: number,
): Promise<Records[K] | null> {
  const [[saved] = []] = await campaign.transact((db) => recordsAt(db, campaign.tree, kind, [id], [entry]));
  return saved ? checkedAs(campaign.registry, kind, saved).record : null;
}

/** Only the fields that every version of a character has are read, since checking thousands whole would be slow. */
const whereaboutsSchema = z.object({
  id: FIELD.id,
  name: FIELD.name,
  side: z.enum(SIDES),
  hidden: z.boolean(),
  life: z.string(),
  at: FIELD.place.nullable(),
});

function seenIn({ value }: SavedRecord, entry: number): Seen[] {
  const { data } = whereaboutsSchema.safeParse(value);
  return data && isOfParty(data) ? [{ ...data, at: data.life === 'alive' ? data.at : null, entry }] : [];
}

/** Each step that put one of these characters on another cell, while they were of the party. Oldest first. */
export async function movesOf(campaign: Campaign, ids: string[], spans: readonly Span[], most = -1): Promise<Seen[]> {
  const versions = await campaign.transact((db) => versionsIn(db, 'character', ids, spans, most, STANDING_STILL));
  const latest = new Map<string, string>();
  return versions
    .flatMap(({ entry, saved }) => seenIn(saved, entry))
    .filter(({ id, at }) => {
      const [before, now] = [latest.get(id), at ? siteId(at) : ''];
      latest.set(id, now);
      return before !== now;
    });
}

export async function journeyOf(campaign: Campaign, spans: readonly Span[], beats: readonly Beat[]): Promise<Journey> {
  const { state, tree } = campaign;
  const [first, last] = [spans[0]?.first ?? 0, spans.at(-1)?.last ?? 0];
  const isOurs = (id: string): boolean => state.character.get(id)?.side === 'player';
  const mayBeOurs = (id: string): boolean => isOurs(id) || state.character.get(id)?.life !== 'alive';
  const ids = [...new Set([...[...state.character.keys()].filter(isOurs), ...beats.flatMap(castOf).filter(mayBeOurs)])];
  const [before = [], after = []] = await campaign.transact((db) =>
    recordsAt(db, tree, 'character', ids, [first, last]),
  );
  const starts = before.flatMap((saved) => seenIn(saved, first));
  const party = new Set([
    ...[...starts, ...after.flatMap((saved) => seenIn(saved, last))].map(({ id }) => id),
    ...beats.filter(({ kind, text }) => kind === 'add' && text.includes(' the party')).flatMap(castOf),
  ]);

  const pins = new Map([...state.pin.values()].map(({ id, at }) => [siteId(at), id]));
  const isTown = (id: string): boolean =>
    campaign.registry.ruleSets.some((rules) => rules.hasWideCells && rules.id === state.map.get(id)?.ruleSet);
  const [arrivals, maps] = [[] as Arrival[], new Map<string, string>()];
  const arrive = (entry: number, name: string, place: string, isPin: boolean): void => {
    const same = arrivals.findLast((one) => one.place === place && one.isPin === isPin && one.entry === entry);
    if (same) same.who.push(name);
    else arrivals.push({ entry, who: [name], place, isPin });
  };
  for (const { id, name, at, entry } of [...starts, ...(await movesOf(campaign, [...party], spans, MOST_MOVES))]) {
    if (!at) continue;
    const map = maps.get(id) !== at.map && (await recordAt(campaign, 'map', at.map, entry));
    if (map) arrive(entry, name, map.name, false);
    maps.set(id, at.map);
    const pinId = isTown(at.map) && pins.get(siteId(at));
    const pin = pinId ? await recordAt(campaign, 'pin', pinId, entry) : null;
    if (pin && !pin.secret && !pin.link) arrive(entry, name, pin.label, true);
  }
  return { party, arrivals };
}
