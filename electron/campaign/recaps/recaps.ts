// A recap is drafted from the timeline each time, until the GM edits it. Then it is a writing.

import { LRUCache } from 'lru-cache';
import { RECAP } from '#shared/commands/plot.ts';
import { InvalidInput } from '#shared/errors.ts';
import { withMarksBroken, withoutSecrets } from '#shared/model/secret-parts.ts';
import type { Episode, Recap } from '#shared/views/home.ts';
import type { Campaign } from '../store/campaign.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { type Beat, readBeats } from './beats.ts';
import { PUBLIC_KINDS, publicLines, SECRET_KINDS, secretLines } from './drafting.ts';
import type { Stretch } from './episodes.ts';
import { episodesOf } from './episodes.ts';
import { journeyOf } from './journey.ts';

/** A longer stretch is told from its latest events. */
const MOST_BEATS = 3000;

/** An entry never changes, so nor does the draft of a stretch that ends at one. */
const drafts = new WeakMap<Campaign, LRUCache<string, string[]>>();

function publicBeats(campaign: Campaign, { spans }: Pick<Stretch, 'spans'>): Promise<Beat[]> {
  return readBeats(campaign, spans, [...PUBLIC_KINDS, 'session'], 'public', MOST_BEATS);
}

async function draftLines(campaign: Campaign, { spans }: Stretch, secrecy: 'public' | 'secret'): Promise<string[]> {
  if (secrecy === 'secret') return secretLines(await readBeats(campaign, spans, SECRET_KINDS, secrecy, MOST_BEATS));
  const beats = await publicBeats(campaign, { spans });
  const isCut = beats.length === MOST_BEATS;
  const from = isCut ? (beats[0]?.entry ?? 0) : 0;
  const told = spans
    .filter(({ last }) => last >= from)
    .map(({ first, last }) => ({ first: Math.max(first, from), last }));
  return publicLines(beats, await journeyOf(campaign, told, beats), isCut);
}

async function linesOf(campaign: Campaign, episode: Stretch, secrecy: 'public' | 'secret'): Promise<string[]> {
  const kept = drafts.get(campaign) ?? new LRUCache({ max: 1000 });
  drafts.set(campaign, kept);
  const key = JSON.stringify([episode.spans, secrecy]);
  const lines = kept.get(key) ?? (await draftLines(campaign, episode, secrecy)).map(withMarksBroken);
  kept.set(key, lines);
  return lines;
}

/** It is called from a task in the queue. */
export async function recapOf(campaign: Campaign, episode: Stretch, whose: 'gm' | 'players'): Promise<Recap> {
  const { spans: _, ...about } = episode;
  const edited = campaign.writings.get(episode.key);
  if (edited) return { ...about, isEdited: true, text: whose === 'gm' ? edited : withoutSecrets(edited) };
  const open = (await linesOf(campaign, episode, 'public')).map((line) => `- ${line}`);
  const secret = whose === 'gm' ? (await linesOf(campaign, episode, 'secret')).map((line) => `- %%${line}%%`) : [];
  return { ...about, isEdited: false, text: [...open, ...secret].join('\n') };
}

/** Oldest first. */
export async function everyRecap(
  campaign: Campaign,
  whose: 'gm' | 'players',
  where: (episode: Episode) => boolean = () => true,
): Promise<Recap[]> {
  const recaps: Recap[] = [];
  for (const episode of (await episodesOf(campaign)).filter(where))
    recaps.push(await recapOf(campaign, episode, whose));
  return recaps;
}

/** The last session to have ended, or else what is being played. */
function homeEpisode(episodes: Stretch[]): Stretch | undefined {
  return episodes.findLast(({ kind, isOver }) => kind === 'session' && isOver) ?? episodes.at(-1);
}

/** With no key, the one that Home opens on. */
export async function recapNamed(
  campaign: Campaign,
  key: string | null,
  whose: 'gm' | 'players',
): Promise<Recap | null> {
  const episodes = await episodesOf(campaign);
  const episode = key === null ? homeEpisode(episodes) : episodes.find((one) => one.key === key);
  return episode ? recapOf(campaign, episode, whose) : null;
}

/** Unpacks what Home's recap is made from, a page at a time and outside the queue, so that Home opens at once. */
export async function readAhead(campaign: Campaign): Promise<void> {
  const episode = homeEpisode(await campaign.enqueue(() => episodesOf(campaign)));
  if (episode) await publicBeats(campaign, episode);
}

export const recap = hostCommand(RECAP, async (campaign, { number, players, chapter }) => {
  const kind = chapter || campaign.state.session.size === 0 ? 'chapter' : 'session';
  const episodes = (await episodesOf(campaign)).filter((one) => one.kind === kind);
  const episode = number === undefined ? episodes.at(-1) : episodes.find((one) => one.number === number);
  if (!episode)
    throw new InvalidInput(
      `There is no ${kind} ${number ?? 1} to recap: there ${episodes.length === 1 ? 'is' : 'are'} ${episodes.length}.`,
    );
  const { title, text } = await recapOf(campaign, episode, players ? 'players' : 'gm');
  return textResult(`${title}\n${text}`, { number: episode.number, title, text });
});
