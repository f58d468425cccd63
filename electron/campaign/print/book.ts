// The whole campaign as the players knew it. Each map is taken from the last moment at which one of them was on it.

import { gameOf } from '#engine/draft.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { Character } from '#shared/model/records.ts';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import { dayOf } from '#shared/model/time.ts';
import { writingKey } from '#shared/model/writings.ts';
import { castOf } from '#shared/views/moments.ts';
import type { PublicMap } from '#shared/views/players-view.ts';
import type { Book, Epitaph } from '#shared/views/printout.ts';
import { isOfParty } from '#world/vision/vision.ts';
import { entriesWhere } from '../../storage/searching.ts';
import { lifelinesOf } from '../history/lifelines.ts';
import { publicMap } from '../players/players-map.ts';
import { shownMap, viewFor } from '../players/players-view.ts';
import { fateText } from '../recaps/fights.ts';
import { movesOf, recordAt } from '../recaps/journey.ts';
import { everyRecap } from '../recaps/recaps.ts';
import type { Campaign } from '../store/campaign.ts';

const MOST_MAPS = 60;

/** By map id, in the order first reached: the last entry after which one of the party stood on it. */
async function lastVisits(campaign: Campaign, ids: string[]): Promise<Map<string, number>> {
  const { tree, position } = campaign;
  const [visits, standing] = [new Map<string, number>(), new Map<string, string | undefined>()];
  for (const { id, at, entry } of await movesOf(campaign, ids, tree.lineOf(position.head))) {
    const left = standing.get(id);
    if (left && left !== at?.map) visits.set(left, tree.ancestorAt(entry, tree.depthOf(entry) - 1));
    if (at) visits.set(at.map, entry);
    standing.set(id, at?.map);
  }
  for (const { at } of gameOf(campaign.snapshot()).all('character', isOfParty))
    if (at) visits.set(at.map, position.head);
  return visits;
}

async function mapsAsKnown(campaign: Campaign, ids: string[]): Promise<PublicMap[]> {
  const maps: PublicMap[] = [];
  for (const [id, entry] of [...(await lastVisits(campaign, ids))].slice(-MOST_MAPS)) {
    const then = gameOf({ ...campaign.snapshot(), state: await campaign.stateAt(entry), scene: id });
    const map = shownMap(then);
    if (map?.id === id) maps.push(publicMap(then, map));
  }
  return maps;
}

/** How they died is told as the players heard it, and not from their record, which may name someone unseen. */
async function epitaphOf(campaign: Campaign, character: Character): Promise<Epitaph> {
  const { id, name, player, portrait, colour, face, life, fate } = character;
  const { tree, position } = campaign;
  const ids = await campaign.transact((db) => entriesWhere(db, { who: id, secrecy: 'public' }, position.head));
  const own = ids.filter((entry) => tree.isAncestor(entry, position.head));
  const [first, ...last] = await campaign.entries([...own.slice(-1), ...own.slice(0, 20)]);
  const told = [first, ...last]
    .flatMap((entry) => entry?.events ?? [])
    .filter(({ audience }) => audience === 'all')
    .map(({ kind, shown, words }) => ({ kind, words: shown?.words ?? words }));
  const death = told.findLastIndex((event) => event.kind === 'death' && castOf(event)[0] === id);
  const cause = told[death - 1];
  const [from, to] = [first?.seconds ?? 0, fate?.seconds ?? 0].map(dayOf);
  const [fell] = (await movesOf(campaign, [id], tree.lineOf(position.head))).filter(({ at }) => at).slice(-1);
  const map = fell?.at && (await recordAt(campaign, 'map', fell.at.map, fell.entry));
  const end = death < 0 && life === 'undead' ? 'turned' : fateText(name, cause);
  return {
    ...{ name, player, portrait, colour, face },
    days: from === to ? `Day ${to}` : `Day ${from} to day ${to}`,
    how: `${name} ${end}${map ? ` at ${map.name}` : ''}${life === 'undead' && death >= 0 ? ', and rose again' : ''}.`,
    notes: withoutSecrets(campaign.writings.get(writingKey('notes', character)) ?? ''),
  };
}

/** It is called from a task in the queue. */
export async function bookOf(campaign: Campaign): Promise<Book> {
  const { campaign: name, day } = await viewFor(campaign, PARTY, { entries: 0, hasPage: () => false });
  const lives = await lifelinesOf(campaign, 'players');
  const cast = lives.lines.flatMap(({ id }) => campaign.state.character.get(id) ?? []);
  const epitaphs: Epitaph[] = [];
  for (const character of cast.filter(({ life }) => life !== 'alive'))
    epitaphs.push(await epitaphOf(campaign, character));
  return {
    ...{ campaign: name, day, epitaphs },
    survivors: cast
      .filter(({ life }) => life === 'alive')
      .map(({ name: who, player, portrait, colour, face }) => ({ name: who, player, portrait, colour, face })),
    recaps: (await everyRecap(campaign, 'players')).map(({ title, text }) => ({ title, text })),
    maps: await mapsAsKnown(
      campaign,
      cast.map(({ id }) => id),
    ),
    lives: {
      moments: lives.moments.map((moment, step) => ({ ...moment, step })),
      lines: lives.lines.map((line) => ({ ...line, id: line.name })),
    },
  };
}
