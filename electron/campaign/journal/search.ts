// One search over everything in the campaign, and what links to what.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { modulesOf } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import { describeEffect } from '#shared/model/effects.ts';
import { plainText } from '#shared/model/events.ts';
import { byName, byRank } from '#shared/model/records.ts';
import { momentOf } from '#shared/model/time.ts';
import { type Found, linksIn, WIKI_LINK, type WritingKind, writingKey } from '#shared/model/writings.ts';
import { capitalised, fold } from '#shared/words.ts';
import { describeGoods } from '#world/characters/packs.ts';
import { namerOf } from '#world/effects/effect-fields.ts';
import type { Timeline } from '../history/timeline.ts';
import { describeItem } from '../previews/sheets.ts';
import type { Campaign } from '../store/campaign.ts';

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
    ...game.all('template').map((template) => plain('template', template)),
    ...game.all('table').map((table) => plain('table', table, table.rows.map(({ text }) => text).join(' '))),
    ...game.all('recipe').map((recipe) => plain('recipe', recipe, describeGoods(game, recipe.inputs))),
    ...modulesOf(game).flatMap(({ rulings = [] }) =>
      rulings.map(({ key, title, reason }) => plain('ruling', { id: key, name: title }, reason)),
    ),
  ];
}

/** As a page reads: a link is its words, and a picture is its caption. */
function asRead(text: string): string {
  return text
    .replace(/!\[([^[\]\n]*)\]\(picture:\w*\)/g, '$1')
    .replace(new RegExp(WIKI_LINK, 'g'), (_, name: string, words?: string) => words ?? name)
    .replace(/^#{1,6} |\*\*/gm, '');
}

function excerptOf({ text, ...thing }: Searchable, word: string): Found {
  const line = asRead(text).replace(/\s+/g, ' ').trim();
  const start = Math.max(0, line.toLowerCase().indexOf(word) - Math.floor(EXCERPT / 3));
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

/** Every word must be there. Things that are named so come first, and the latest entries last. */
export async function search(campaign: Campaign, timeline: Timeline, text: string): Promise<Found[]> {
  const words = fold(text).split(' ').filter(Boolean);
  const [first] = words;
  if (!first) return [];
  const has = (within: string): boolean => {
    const folded = fold(within);
    return words.every((word) => folded.includes(word));
  };
  const things = [...writtenThings(campaign), ...otherThings(gameOf(campaign.snapshot()))].filter((thing) =>
    has(`${thing.name} ${thing.text.replace(/\(picture:\w*\)/g, '')}`),
  );
  const found = [
    ...Map.groupBy(once(things.map((thing) => excerptOf(thing, first))), ({ kind }) => kind).values(),
  ].flatMap((same) => same.slice(0, MOST_OF_A_KIND));
  const entries = (await timeline.latestWhere({ text }, MOST_OF_A_KIND)).map(({ step, seconds, events }) =>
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

export function backlinksOf(campaign: Campaign, name: string): Found[] {
  const linking = writtenThings(campaign).filter(({ text }) => linksIn(text).includes(fold(name)));
  return once(linking.map((thing) => excerptOf(thing, fold(name))));
}
