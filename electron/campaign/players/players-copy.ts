// A campaign file for the players. It is a new file, built up from their view, so nothing in it was ever a secret.

import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import type { Game, RuleContext } from '#engine/context.ts';
import { addOnsOf, campaignOf, clockOf, governingRuleSet, recordOf, ruleSetsOf } from '#engine/in-force.ts';
import { findNamed, named } from '#engine/lookup.ts';
import { placeOn, readPlace } from '#engine/places.ts';
import { adopt } from '#engine/references.ts';
import { EXPORT_PLAYERS } from '#shared/commands/table.ts';
import { InvalidInput } from '#shared/errors.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { GameEvent } from '#shared/model/events.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { DAY, HOUR, MINUTE } from '#shared/model/time.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { PublicEffect } from '#shared/views/players-view.ts';
import {
  type PlayersView,
  type PublicMap,
  type PublicSheet,
  VISIBILITY,
  wallShown,
} from '#shared/views/players-view.ts';
import { editSite, writeCells } from '#world/board/board.ts';
import { putLandmark, putTract } from '#world/board/towns.ts';
import { createCharacter, setLife } from '#world/characters/characters.ts';
import type { Bearer } from '#world/characters/effects.ts';
import { holdEffect } from '#world/characters/effects.ts';
import { putDrawing } from '#world/drawings/drawings.ts';
import { cellsOf, createMap } from '#world/maps/maps.ts';
import { putWall } from '#world/maps/patches.ts';
import { fieldText, writeKnownFields } from '#world/roster/sheet-fields.ts';
import { copyProp } from '#world/scenery/props.ts';
import { beginCampaign } from '#world/starter.ts';
import { FOG_MARKS } from '#world/vision/fog.ts';
import { writeEntry, writePosition } from '../../storage/entries.ts';
import type { Db } from '../../storage/schema.ts';
import { copyPictures, createCampaignFile } from '../store/create.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { concealed, openFieldsOf } from './known-character.ts';
import { publicEffects, withoutSecretEffects } from './open-game.ts';
import { viewFor } from './players-view.ts';

const LONGEST_CHRONICLE = 100_000;
function secondsOf({ day, time }: { day: number; time: string }): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return (day - 1) * DAY + hours * HOUR + minutes * MINUTE;
}

/** Open effects are copied with their numbers, and without what they have yet to do. */
function heldCopies(
  context: RuleContext,
  game: Game,
  shown: readonly PublicEffect[] = [],
  rules: string,
): Held[] | undefined {
  const bearer: Bearer = {};
  for (const { name, left = null } of shown) {
    const id = adopt(context, withoutSecretEffects(game), 'effect', named(game, 'effect', name).id);
    if (id) holdEffect(context, bearer, recordOf(context, 'effect', id), rules, left);
  }
  return bearer.effects;
}

/** An item that they have seen is copied with its numbers, and without what searching it would find. */
function goodsOf(context: RuleContext, game: Game, counts: Record<string, number>): Goods {
  const goods: Goods = {};
  for (const [name, count] of Object.entries(counts)) {
    const item = findNamed(game, 'item', name);
    const id = findNamed(context, 'item', name)?.id ?? context.newId();
    const effects = item && heldCopies(context, game, publicEffects(game, item.effects), '');
    if (item) goods[context.put('item', { ...structuredClone(item), id, searchTable: null, effects }).id] = count;
  }
  return goods;
}

/** What a survivor is made of is theirs to know. Of what changes in play, only what their view shows is taken. */
function addSurvivor(context: RuleContext, game: Game, sheet: PublicSheet): void {
  const original = findNamed(game, 'character', sheet.name);
  if (!original) return;
  const [fields, open] = [openFieldsOf(game, original), concealed(game, original)];
  const copy = createCharacter(context, sheet.name, 'player', goodsOf(context, game, sheet.items));
  writeKnownFields(
    context,
    copy,
    fields.map((field) => [field.key, fieldText(game, open, field)]),
  );
  Object.assign(copy, {
    portrait: sheet.portrait,
    face: sheet.face,
    icon: sheet.icon,
    inHand: findNamed(context, 'item', sheet.inHand ?? '')?.id ?? null,
  });
  copy.effects = heldCopies(context, game, publicEffects(game, original.effects), governingRuleSet(game, original).id);
  if (sheet.notes) context.write(writingKey('notes', copy), sheet.notes);
}

function addMap(context: RuleContext, game: Game, { name, ruleSet, rows, lights, picture, ...shown }: PublicMap): void {
  const rules = ruleSetsOf(context).find(({ id }) => id === ruleSet);
  if (!rules) return;
  const map = createMap(context, name, rules, { width: rows[0]?.length ?? 1, height: rows.length });
  const isKnown = (x: number, y: number): boolean => lights?.[y]?.charAt(x) !== String(VISIBILITY.never);
  const cells = cellsOf(map);
  const known = cells.filter(({ x, y }) => isKnown(x, y));
  // A picture cannot be given in part.
  Object.assign(map, { fog: lights !== null, picture: known.length === cells.length ? picture : null });
  writeCells(context, 'chunk', map.id, map.ground, known, ({ x, y }) => rows[y]?.charAt(x) ?? map.ground);
  if (lights)
    writeCells(context, 'fog', map.id, FOG_MARKS.unknown, cells, ({ x, y }) =>
      isKnown(x, y) ? FOG_MARKS.revealed : FOG_MARKS.hidden,
    );
  for (const wall of shown.walls) putWall(context, map, wallShown(wall));
  for (const prop of shown.props ?? []) copyProp(context, { ...prop, at: readPlace(context, prop.at, map) });
  map.dark = named(game, 'map', name).dark;
  for (const { radius, ...cell } of (shown.dark ?? []).filter(({ kind }) => kind === 'lamp'))
    editSite(context, placeOn(map, cell), (site) => Object.assign(site, { lamp: radius }));
  if (shown.credit) map.surveyed = true;
  for (const tract of shown.tracts ?? []) putTract(context, map, tract);
  for (const place of shown.places ?? [])
    putLandmark(context, map, { ...place, at: readPlace(context, place.at, map) });
  for (const drawing of shown.drawings ?? []) putDrawing(context, map, drawing);
  for (const { at, label, plain, icon } of shown.pins)
    context.put('pin', {
      ...{ id: context.newId(), at: readPlace(context, at, map), label, plain, icon },
      ...{ note: '', secret: false, link: null },
    });
  for (const { at, items } of shown.piles)
    editSite(context, readPlace(context, at, map), (site) =>
      Object.assign(site, { lying: goodsOf(context, game, items) }),
    );
  map.effects = heldCopies(context, game, shown.effects, ruleSet);
  for (const zone of shown.zones ?? [])
    for (const at of zone.cells)
      editSite(context, readPlace(context, at, map), (site) =>
        Object.assign(site, {
          effects: [...(site.effects ?? []), ...(heldCopies(context, game, [zone], ruleSet) ?? [])],
        }),
      );
  for (const { name: who, side, at, status, portrait, face, icon, effects } of shown.tokens) {
    const figure = findNamed(context, 'character', who) ?? createCharacter(context, who, side, {});
    Object.assign(figure, { portrait, face, icon, effects: heldCopies(context, game, effects, ruleSet) });
    context.place(figure, readPlace(context, at, map));
    if (status === 'dead') setLife(context, figure, 'dead');
  }
}

function fillCopy(context: RuleContext, game: Game, view: PlayersView): void {
  beginCampaign(context, view.campaign, [...ruleSetsOf(game), ...addOnsOf(game)], randomInt(2 ** 31));
  for (const ruling of game.all('ruling')) context.put('ruling', ruling);
  Object.assign(campaignOf(context), { chapter: view.chapter, stash: goodsOf(context, game, view.stash) });
  Object.assign(clockOf(context), {
    seconds: secondsOf(view),
    turns: view.map ? { [view.map.ruleSet]: view.turn } : {},
  });
  for (const sheet of view.party) addSurvivor(context, game, sheet);
  if (view.map) addMap(context, game, view.map);
  for (const track of view.tracks ?? [])
    context.put('track', { ...track, id: context.newId(), secret: false, pace: null });
  for (const { title, text } of view.pages)
    context.write(writingKey('page', context.put('page', { id: context.newId(), name: title, secret: false })), text);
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

export const exportPlayers = hostCommand(EXPORT_PLAYERS, async (campaign, { path }, game) => {
  if (!/\.holdout$/i.test(path))
    throw new InvalidInput("A players' copy is a campaign file, so its name must end in .holdout.");
  const view = await viewFor(campaign, PARTY, { entries: LONGEST_CHRONICLE });
  await createCampaignFile(
    path,
    campaign.registry,
    (context) => fillCopy(context, game, view),
    async (db, first) => {
      // The first public entry is the campaign's beginning, which the copy has of its own.
      await writeChronicle(db, { ...view, timeline: view.timeline.slice(1) });
      await copyPictures(campaign, db, first);
    },
  );
  return textResult(`The players' copy is saved as ${basename(path)}.`, { path });
});
