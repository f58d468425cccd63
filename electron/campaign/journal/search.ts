// One search over everything in the campaign, and what links to what.

import { LRUCache } from 'lru-cache';
import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { modulesOf } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import { FIND } from '#shared/commands/plot.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { describeEffect } from '#shared/model/effects.ts';
import { plainText } from '#shared/model/events.ts';
import { byName, byRank } from '#shared/model/records.ts';
import { momentOf } from '#shared/model/time.ts';
import { type Found, linksIn, WIKI_LINK, type WritingKind, writingKey } from '#shared/model/writings.ts';
import type { Episode } from '#shared/views/home.ts';
import { capitalised, fold, unaccented } from '#shared/words.ts';
import { describeGoods } from '#world/characters/packs.ts';
import { namerOf } from '#world/effects/effect-fields.ts';
import { readArchive, readPost } from '../../storage/posts.ts';
import { latestEntries } from '../history/timeline.ts';
import { describeItem } from '../previews/sheets.ts';
import { everyRecap } from '../recaps/recaps.ts';
import type { Campaign } from '../store/campaign.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { linkFinder } from '../store/links.ts';

const MOST_OF_A_KIND = 12;
const EXCERPT = 110;

type Searchable = Omit<Found, 'excerpt'> & { text: string };

function writtenThings({ state, writings }: Campaign): Searchable[] {
  const textOf = (kind: WritingKind, record: { id: string }): string => writings.get(writingKey(kind, record)) ?? '';
  return [
    ...[...state.page.values()]
      .sort(byName)
      .map((page): Searchable => ({ kind: 'page', ...page, text: textOf('page', page) })),
    ...[...state.character.values()].sort(byRank).flatMap(({ id, name, hidden, player, group, fate }): Searchable[] => [
      {
        kind: 'character',
        id,
        name,
        secret: hidden,
        text: [player, group, fate?.how, textOf('notes', { id })].filter(Boolean).join(' · '),
      },
      { kind: 'character', id, name, secret: true, text: textOf('secrets', { id }) },
    ]),
  ];
}

function otherThings(game: Game): Searchable[] {
  const plain = (kind: Found['kind'], { id, name }: { id: string; name: string }, text = ''): Searchable => ({
    kind,
    id,
    name,
    text,
    secret: false,
  });
  return [
    ...game.all('map').map((map) => plain('map', map)),
    ...game.all('pin').map(
      ({ at, label, note, secret }): Searchable => ({
        kind: 'pin',
        id: at.map,
        name: label,
        secret,
        text: `${mapOf(game, at).name} ${cellName(at)}. ${note}`,
      }),
    ),
    ...game.all('appointment').map(
      ({ id, text, seconds }): Searchable => ({
        kind: 'appointment',
        id,
        name: capitalised(momentOf(seconds)),
        text,
        secret: true,
      }),
    ),
    ...game.all('item').map((item) => plain('item', item, `${describeItem(game, item)} ${item.description ?? ''}`)),
    ...game
      .all('effect')
      .map((effect) => ({ ...plain('effect', effect, describeEffect(effect, namerOf(game))), secret: effect.secret })),
    ...game
      .all('track')
      .map((track) => ({ ...plain('track', track, `${track.filled} of ${track.segments}`), secret: track.secret })),
    ...game.all('template').map((template) => plain('template', template)),
    ...game.all('table').map((table) => plain('table', table, table.rows.map(({ text }) => text).join(' '))),
    ...game.all('recipe').map((recipe) => plain('recipe', recipe, describeGoods(game, recipe.inputs))),
    ...modulesOf(game).flatMap(({ rulings = [] }) =>
      rulings.map(({ key, title, reason }) => plain('ruling', { id: key, name: title }, reason)),
    ),
  ];
}

/** Posts are never changed, so each is read once. */
const postsRead = new WeakMap<Campaign, Map<number, Searchable>>();

async function toldThings(campaign: Campaign): Promise<Searchable[]> {
  const posts = postsRead.get(campaign) ?? new Map<number, Searchable>();
  postsRead.set(campaign, posts);
  for (const { number, title } of (await campaign.transact(readArchive)).filter((one) => !posts.has(one.number))) {
    const { post } = await campaign.transact((db) => readPost(db, number));
    const text = post.blocks
      .flatMap((block) => ('text' in block ? block.text : 'lines' in block && block.kind !== 'code' ? block.lines : []))
      .join(' ');
    posts.set(number, { kind: 'post', id: String(number), name: title, secret: false, text });
  }
  const replies = [...campaign.writings]
    .filter(([key]) => key.startsWith('reply:'))
    .map(([key, text]): Searchable => {
      const [entry = 0] = key.slice('reply:'.length).split('-').map(Number);
      const isPlayed = campaign.tree.has(entry) && campaign.tree.isAncestor(entry, campaign.position.head);
      return {
        kind: 'reply',
        id: String(isPlayed ? campaign.tree.depthOf(entry) : ''),
        name: 'A reply',
        secret: false,
        text,
      };
    });
  // Any other draft would have to be made afresh, and holds nothing that the timeline does not.
  const isSettled = ({ key, kind, isOver }: Episode): boolean =>
    (kind === 'session' && isOver) || campaign.writings.has(key);
  const recaps = (await everyRecap(campaign, 'gm', isSettled)).map(
    ({ key, title, text }): Searchable => ({ kind: 'recap', id: key, name: title, secret: false, text }),
  );
  return [...recaps, ...posts.values(), ...replies.filter(({ id }) => id !== '')].reverse();
}

/** As a page reads: a link is its words, and a picture is its caption. */
function asRead(text: string): string {
  return text
    .replace(/!\[([^[\]\n]*)\]\(picture:\w*\)/g, '$1')
    .replace(new RegExp(WIKI_LINK, 'g'), (_, name: string, words?: string) => words ?? name)
    .replace(/^#{1,6} |^- |\*\*|%%/gm, '');
}

function excerptOf({ text, ...thing }: Searchable, word: string): Found {
  const line = asRead(text).replace(/\s+/g, ' ').trim();
  const start = Math.max(0, unaccented(line).indexOf(word) - Math.floor(EXCERPT / 3));
  return {
    ...thing,
    excerpt: `${start > 0 ? '…' : ''}${line.slice(start, start + EXCERPT).toWellFormed()}${start + EXCERPT < line.length ? '…' : ''}`,
  };
}

function once(found: Found[]): Found[] {
  return [...Map.groupBy(found, ({ kind, id, name }) => `${kind} ${id} ${name}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

const searched = new LRUCache<string, string>({
  maxSize: 30_000_000,
  sizeCalculation: (text) => text.length + 1,
  memoMethod: (text) => unaccented(text),
});

/** It is called from a task in the queue. Every word must be there. Things that are named so come first, and the latest entries last. */
export async function search(campaign: Campaign, text: string): Promise<Found[]> {
  const words = unaccented(text).split(' ').filter(Boolean);
  const [first] = words;
  if (!first) return [];
  const has = (within: string): boolean => {
    const folded = searched.memo(within);
    return words.every((word) => folded.includes(word));
  };
  const things = [
    ...writtenThings(campaign),
    ...otherThings(gameOf(campaign.snapshot())),
    ...(await toldThings(campaign)),
  ].filter((thing) => has(`${thing.name} ${thing.text.replace(/\(picture:\w*\)/g, '')}`));
  const found = [
    ...Map.groupBy(once(things.map((thing) => excerptOf(thing, first))), ({ kind }) => kind).values(),
  ].flatMap((same) => same.slice(0, MOST_OF_A_KIND));
  const entries = (await latestEntries(campaign, { text }, MOST_OF_A_KIND)).map(({ step, seconds, events }) =>
    excerptOf(
      {
        kind: 'entry',
        id: String(step),
        name: capitalised(momentOf(seconds)),
        secret: events.some(({ secret }) => secret),
        text: events.map(({ words: told }) => plainText(told)).join('. '),
      },
      first,
    ),
  );
  return [...found.sort((a, b) => Number(has(b.name)) - Number(has(a.name))), ...entries];
}

export const find = hostCommand(FIND, async (campaign, { words }) => {
  if (words.length > 200) throw new InvalidInput('That is too long to search for.');
  const found = await search(campaign, words);
  const lines = found.map(({ kind, name, excerpt }) => `${name} (${kind})${excerpt && `: ${excerpt}`}`);
  return textResult(lines.join('\n') || 'Nothing has those words.', { found });
});

export function backlinksOf(campaign: Campaign, name: string): Found[] {
  const target = linkFinder(campaign);
  const leadsThere = (link: string): boolean => fold(target(link)?.name ?? link) === fold(name);
  const linking = writtenThings(campaign).filter(({ text }) => linksIn(text).some(leadsThere));
  return once(linking.map((thing) => excerptOf(thing, fold(name))));
}
