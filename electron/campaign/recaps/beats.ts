// The events that a recap is made from. The players' are read apart from the secrets, which therefore cannot shift them.

import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Entry, plainText } from '#shared/model/events.ts';
import type { Told } from '#shared/views/moments.ts';
import { entriesTelling } from '../../storage/searching.ts';
import type { Span } from '../../storage/tree.ts';
import type { Campaign } from '../store/campaign.ts';

/** One event, in the words of those who heard it. */
export interface Beat extends Told {
  kind: string;
  text: string;
  entry: number;
  seconds: number;
}

const PAGE = 250;

/** An entry never changes, and each draft of a session that is under way reads much the same ones as the last. */
const unpacked = new WeakMap<Campaign, LRUCache<number, Entry>>();

async function entriesOf(campaign: Campaign, ids: readonly number[]): Promise<Entry[]> {
  const kept = unpacked.get(campaign) ?? new LRUCache<number, Entry>({ max: 4000 });
  unpacked.set(campaign, kept);
  for (const entry of await campaign.entries(ids.filter((id) => !kept.get(id)))) kept.set(entry.id, entry);
  return ids.flatMap((id) => kept.get(id) ?? []);
}

/** The latest `most` events of some kinds, oldest first. */
export async function readBeats(
  campaign: Campaign,
  spans: readonly Span[],
  kinds: readonly string[],
  secrecy: 'public' | 'secret',
  most: number,
): Promise<Beat[]> {
  const beats: Beat[] = [];
  const [first, head] = [spans[0]?.first ?? 0, spans.at(-1)?.last ?? -1];
  // Every undo breaks the line, so it may be in thousands of spans. They are read as one, less the other branches.
  for (let last = head; last >= first && beats.length < most; ) {
    const [span, count] = [{ first, last }, Math.min(PAGE, most)];
    const found = await campaign.transact((db) => entriesTelling(db, span, kinds, secrecy, count));
    const ids = found.filter((id) => campaign.tree.isAncestor(id, head));
    for (const { id: entry, seconds: end, events } of await entriesOf(campaign, ids))
      for (const { kind, audience, secret, shown, at, words: whole, seconds = end } of events.toReversed()) {
        const isWanted = secrecy === 'public' ? audience === 'all' && !at : secret;
        const words = (secrecy === 'public' && shown?.words) || whole;
        if (isWanted && kinds.includes(kind)) beats.push({ kind, words, text: plainText(words), entry, seconds });
      }
    await setImmediate();
    last = found.length < count ? -1 : (found.at(-1) ?? 0) - 1;
  }
  return beats.slice(0, most).reverse();
}
