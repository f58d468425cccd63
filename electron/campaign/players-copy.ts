// A campaign file for the players. It is a new file, built up from their view, so nothing in it was ever a secret.

import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { campaignOf, clockOf, ruleSetsOf } from '#core/campaign.ts';
import { createCharacter, setLife } from '#core/characters.ts';
import { FOG_MARKS } from '#core/fog.ts';
import type { Game, Play } from '#core/game.ts';
import { findNamed } from '#core/lookup.ts';
import { cellsOf, createMap } from '#core/mapping/maps.ts';
import { editSite, readPlace, writeCells } from '#core/maps.ts';
import { fieldText, lastingFields, writeKnownFields } from '#core/sheet-fields.ts';
import { beginCampaign } from '#core/starter.ts';
import { EXPORT_PLAYERS } from '#shared/commands/table.ts';
import type { GameEvent } from '#shared/events.ts';
import { LIGHTS, type PlayersView, type PublicMap, type PublicSheet } from '#shared/players-view.ts';
import { Mistake } from '#shared/problems.ts';
import type { Goods } from '#shared/records.ts';
import { DAY, HOUR, MINUTE } from '#shared/time.ts';
import { writingKey } from '#shared/writings.ts';
import { writeEntry, writePosition } from '../storage/entries.ts';
import type { Db } from '../storage/schema.ts';
import { found } from './campaign.ts';
import { errand, said } from './errand.ts';
import { copyPictures } from './journal.ts';
import { viewOf } from './players-view.ts';

const LONGEST_CHRONICLE = 100_000;
/** The labels of fields that change in play, and that players know besides their meters and tallies. */
const OPEN_FIELDS = ['Hunger', 'Thirst', 'Status', 'Kills', 'Stat points', 'Skill picks'];

function secondsOf({ day, time }: { day: number; time: string }): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return (day - 1) * DAY + hours * HOUR + minutes * MINUTE;
}

/** An item that they have seen is copied with its numbers, and without what searching it would find. */
function goodsOf(play: Play, game: Game, counts: Record<string, number>): Goods {
  const goods: Goods = {};
  for (const [name, count] of Object.entries(counts)) {
    const item = findNamed(game, 'item', name);
    const id = findNamed(play, 'item', name)?.id ?? play.newId();
    if (item) goods[play.put('item', { ...structuredClone(item), id, searchTable: null }).id] = count;
  }
  return goods;
}

/** What a survivor is made of is theirs to know. Of what changes in play, only what their view shows is taken. */
function addSurvivor(play: Play, game: Game, sheet: PublicSheet): void {
  const original = findNamed(game, 'character', sheet.name);
  if (!original) return;
  const shown = [...OPEN_FIELDS, ...[...sheet.meters, ...sheet.tallies].map(({ label }) => label)];
  const fields = lastingFields(game, original).filter(({ passing, label }) => !passing || shown.includes(label));
  const copy = createCharacter(play, sheet.name, 'player', goodsOf(play, game, sheet.items));
  writeKnownFields(
    play,
    copy,
    fields.map((field) => [field.key, fieldText(game, original, field)]),
  );
  Object.assign(copy, { portrait: sheet.portrait, inHand: findNamed(play, 'item', sheet.inHand ?? '')?.id ?? null });
  if (sheet.notes) play.write(writingKey('notes', copy), sheet.notes);
}

function addMap(play: Play, game: Game, { name, ruleSet, rows, lights, picture, ...shown }: PublicMap): void {
  const rules = ruleSetsOf(play).find(({ id }) => id === ruleSet);
  if (!rules) return;
  const map = createMap(play, name, rules, { width: rows[0]?.length ?? 1, height: rows.length });
  const isKnown = (x: number, y: number): boolean => lights?.[y]?.charAt(x) !== String(LIGHTS.never);
  const cells = cellsOf(map);
  const known = cells.filter(({ x, y }) => isKnown(x, y));
  // A picture cannot be given in part.
  Object.assign(map, { fog: lights !== null, picture: known.length === cells.length ? picture : null });
  writeCells(play, 'chunk', map.id, map.ground, known, ({ x, y }) => rows[y]?.charAt(x) ?? map.ground);
  if (lights)
    writeCells(play, 'fog', map.id, FOG_MARKS.unknown, cells, ({ x, y }) =>
      isKnown(x, y) ? FOG_MARKS.revealed : FOG_MARKS.hidden,
    );
  for (const { kind, points, open } of shown.walls)
    play.put('wall', { id: play.newId(), map: map.id, kind, points, state: open ? 'open' : 'shut', secret: false });
  for (const { at, label, plain } of shown.pins)
    play.put('pin', {
      ...{ id: play.newId(), at: readPlace(play, at, map), label, plain },
      ...{ note: '', secret: false, link: null },
    });
  for (const { at, items } of shown.piles)
    editSite(play, readPlace(play, at, map), (site) => Object.assign(site, { lying: goodsOf(play, game, items) }));
  for (const { name: who, side, at, status, portrait } of shown.tokens) {
    const figure = findNamed(play, 'character', who) ?? createCharacter(play, who, side, {});
    Object.assign(figure, { portrait, at: readPlace(play, at, map) });
    if (status === 'dead') setLife(play, figure, 'dead');
  }
}

function furnishCopy(play: Play, game: Game, view: PlayersView): void {
  beginCampaign(play, view.campaign, ruleSetsOf(game), randomInt(2 ** 31));
  for (const ruling of game.all('ruling')) play.put('ruling', ruling);
  Object.assign(campaignOf(play), { chapter: view.chapter, stash: goodsOf(play, game, view.stash) });
  Object.assign(clockOf(play), { seconds: secondsOf(view), turns: view.map ? { [view.map.ruleSet]: view.turn } : {} });
  for (const sheet of view.party) addSurvivor(play, game, sheet);
  if (view.map) addMap(play, game, view.map);
  for (const { title, text } of view.pages)
    play.write(writingKey('page', play.put('page', { id: play.newId(), name: title, secret: false })), text);
}

/** These entries tell the story and change nothing, since the states between them held secrets. */
async function writeChronicle(db: Db, { timeline }: PlayersView): Promise<void> {
  for (const [parent, told] of timeline.entries()) {
    const events = told.events.map(
      ({ words, rolls, chapter }): GameEvent => ({
        ...{ kind: chapter ? 'chapter' : 'story', audience: 'all', words },
        ...(rolls.length > 0 ? { rolls } : {}),
      }),
    );
    await writeEntry(db, {
      id: parent + 1,
      parent,
      verb: 'story',
      map: null,
      line: '',
      seconds: secondsOf(told),
      events,
    });
  }
  await writePosition(db, { head: timeline.length, tip: timeline.length, scene: null });
}

export const exportPlayers = errand(EXPORT_PLAYERS, async (campaign, { path }, game) => {
  if (!/\.holdout$/i.test(path))
    throw new Mistake("A players' copy is a campaign file, so its name must end in .holdout.");
  const view = await viewOf(campaign, LONGEST_CHRONICLE);
  await found(
    path,
    campaign.registry,
    (play) => furnishCopy(play, game, view),
    async (db, first) => {
      // The first public entry is the campaign's beginning, which the copy has of its own.
      await writeChronicle(db, { ...view, timeline: view.timeline.slice(1) });
      await copyPictures(campaign, db, first);
    },
  );
  return said(`The players' copy is saved as ${basename(path)}.`, { path });
});
