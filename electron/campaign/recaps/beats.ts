// The events that a recap is made from. The players' are read apart from the secrets, which therefore cannot shift them.

import { plainText } from '#shared/model/events.ts';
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

/** The latest `most` events of some kinds, oldest first. */
export async function readBeats(
  campaign: Campaign,
  spans: readonly Span[],
  kinds: readonly string[],
  secrecy: 'public' | 'secret',
  most: number,
): Promise<Beat[]> {
  const beats: Beat[] = [];
  for (const { first, last } of spans.toReversed())
    for (let until = last; until >= first && beats.length < most; ) {
      const [span, count] = [{ first, last: until }, Math.min(PAGE, most)];
      const ids = await campaign.transact((db) => entriesTelling(db, span, kinds, secrecy, count));
      for (const { id: entry, seconds: end, events } of (await campaign.entries(ids)).reverse())
        for (const { kind, audience, secret, shown, at, words: whole, seconds = end } of events.toReversed()) {
          const isWanted = secrecy === 'public' ? audience === 'all' && !at : secret;
          const words = (secrecy === 'public' && shown?.words) || whole;
          if (isWanted && kinds.includes(kind)) beats.push({ kind, words, text: plainText(words), entry, seconds });
        }
      until = ids.length < count ? -1 : (ids.at(-1) ?? 0) - 1;
    }
  return beats.slice(0, most).reverse();
}
