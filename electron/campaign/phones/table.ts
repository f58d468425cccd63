// What every seat is shown alike. It is worked out once for each change, however many phones there are.

import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import { InvalidInput } from '#shared/errors.ts';
import { PARTY } from '#shared/model/actors.ts';
import { byName } from '#shared/model/records.ts';
import type { PrivateMessage, Readable } from '#shared/views/seat.ts';
import { isOfParty } from '#world/vision/vision.ts';
import { asKnownBy, knownGame } from '../players/known-game.ts';
import { publicMap } from '../players/players-map.ts';
import { shownMap, viewFor } from '../players/players-view.ts';
import { messagesTo } from '../players/seat-view.ts';
import { episodesOf } from '../recaps/episodes.ts';
import { recapOf } from '../recaps/recaps.ts';
import { summariesOf } from '../registry/registry.ts';
import type { Campaign } from '../store/campaign.ts';
import { digestOfText } from './seats.ts';
import type { Parts } from './visitor.ts';
import { partsOf } from './visitor.ts';

const ENTRIES_SHOWN = 40;

export class SharedTable {
  private readonly campaign: Campaign;
  private shown: { parts: Parts; board: string } | undefined;
  private known: GameSnapshot | undefined;
  private readonly told = new Map<string, { head: number; messages: PrivateMessage[] }>();

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    campaign.onSaved(({ isTyping }) => {
      this.shown = undefined;
      if (!isTyping) this.known = undefined;
    });
  }

  /** `board` changes when the map or the party does, as the players see them. */
  async view(): Promise<{ parts: Parts; board: string }> {
    if (this.shown) return this.shown;
    const { campaign } = this;
    const {
      map,
      timeline,
      pages: _,
      ...table
    } = await viewFor(campaign, PARTY, { entries: ENTRIES_SHOWN, isForScreen: true, hasPage: () => false });
    const pages = gameOf(campaign.snapshot())
      .all('page', ({ secret }) => !secret)
      .sort(byName);
    const readable = {
      pages: pages.map(({ name }) => name),
      recaps: (await episodesOf(campaign)).map(({ title }) => title),
    };
    const parts = partsOf({ table, map, log: timeline, readable, ruleSets: summariesOf(campaign.registry) });
    const numbers = table.party.map(({ notes: _notes, ...sheet }) => sheet);
    const board = digestOfText(
      JSON.stringify([numbers, table.turn, table.time]) +
        Object.entries(parts)
          .filter(([key]) => key.startsWith('map.') && key !== 'map.tracts')
          .join(),
    );
    this.shown = { parts: { ...parts, board: JSON.stringify(board) }, board };
    return this.shown;
  }

  /** The party may be split, and each is shown the map that their own survivor is on. */
  ownMap(id: string): Parts | undefined {
    const game = gameOf(this.campaign.snapshot());
    const own = game.get('character', id);
    const map = own && isOfParty(own) ? game.get('map', own.at?.map ?? '') : undefined;
    return map && map.id !== shownMap(game)?.id ? partsOf({ map: publicMap(game, map) }) : undefined;
  }

  knownTo(id: string): GameSnapshot {
    this.known ??= knownGame(this.campaign.snapshot(), PARTY);
    return asKnownBy(this.known, this.campaign.snapshot(), id);
  }

  /** Only the entries since it was last asked are read. */
  async messagesTo(id: string): Promise<PrivateMessage[]> {
    const { tree, position } = this.campaign;
    const before = this.told.get(id);
    const kept = before && tree.isAncestor(before.head, position.head) ? before : { head: -1, messages: [] };
    const spans = tree
      .lineOf(position.head)
      .filter(({ last }) => last > kept.head)
      .map(({ first, last }) => ({ first: Math.max(first, kept.head + 1), last }));
    const messages = [...kept.messages, ...(await messagesTo(this.campaign, id, spans))];
    this.told.set(id, { head: position.head, messages });
    return messages;
  }

  async read(from: keyof Readable, title: string): Promise<string> {
    const episode =
      from === 'recaps' ? (await episodesOf(this.campaign)).find((one) => one.title === title) : undefined;
    const found = episode
      ? await recapOf(this.campaign, episode, 'players')
      : (await viewFor(this.campaign, PARTY, { entries: 0, hasPage: (one) => one === title })).pages[0];
    if (!found) throw new InvalidInput('That can no longer be read.');
    return found.text;
  }
}
