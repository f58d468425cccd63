// Cuts the line of play into the stretches that have recaps.

import { headline } from '#shared/model/events.ts';
import { byRank } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { Episode } from '#shared/views/home.ts';
import { STRANDS } from '#shared/views/timeline.ts';
import { capitalised } from '#shared/words.ts';
import { chapterEntries } from '../../storage/searching.ts';
import type { Span } from '../../storage/tree.ts';
import type { Campaign } from '../store/campaign.ts';
import { readBeats } from './beats.ts';

export interface Stretch extends Episode {
  /** Its entries, oldest first. */
  spans: Span[];
}

const latest = new WeakMap<Campaign, { head: number; episodes: Stretch[] }>();

/** Oldest first: the chapters that were played before any session began, and then the sessions. */
export async function episodesOf(campaign: Campaign): Promise<Stretch[]> {
  const [{ head }, kept] = [campaign.position, latest.get(campaign)];
  const episodes = kept?.head === head ? kept.episodes : await readEpisodes(campaign);
  latest.set(campaign, { head, episodes });
  return episodes;
}

async function readEpisodes(campaign: Campaign): Promise<Stretch[]> {
  const { tree, position, state } = campaign;
  const line = tree.lineOf(position.head);
  const between = (first: number, last: number): Span[] =>
    line
      .map((span) => ({ first: Math.max(first, span.first), last: Math.min(last, span.last) }))
      .filter((span) => span.first <= span.last);
  const titled = (kind: string, number: number, title: string): string =>
    `${capitalised(kind)} ${number}${title && `: ${title}`}`;

  const sessions = [...state.session.values()].sort(byRank);
  const end = (sessions[0]?.first ?? position.head + 1) - 1;
  const begun = (await campaign.transact(chapterEntries)).filter(
    (id) => id <= end && tree.isAncestor(id, position.head),
  );
  const starts = [
    { id: 0, title: 'The beginning' },
    ...(await campaign.entries(begun)).map(({ id, events }) => ({
      id,
      title: headline(events).replace(/^[^:]*: /, ''),
    })),
  ];
  const chapters: Stretch[] = [];
  for (const [index, { id, title }] of starts.entries()) {
    const [next, number] = [starts[index + 1], chapters.length + 1];
    const spans = between(id, next ? next.id - 1 : end);
    const isOver = next !== undefined || sessions.length > 0;
    // What comes before the first chapter is often preparation alone.
    if (id === 0 && isOver && !(await hasPlay(campaign, spans))) continue;
    const key = writingKey('recap', { id: `chapter ${id}` });
    chapters.push({ key, kind: 'chapter', number, title: titled('chapter', number, title), isOver, spans });
  }
  return [
    ...chapters,
    ...sessions.map(
      ({ id, rank, title, first, last }): Stretch => ({
        ...{ key: writingKey('recap', { id }), kind: 'session', number: rank, title: titled('session', rank, title) },
        ...{ isOver: last !== null, spans: between(first, last ?? position.head) },
      }),
    ),
  ];
}

async function hasPlay(campaign: Campaign, spans: Span[]): Promise<boolean> {
  const kinds = [...STRANDS.fighting, 'story', 'turn', 'move'];
  return (await readBeats(campaign, spans, kinds, 'public', 1)).length > 0;
}
