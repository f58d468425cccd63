// The roster to and from files, other campaigns among them.

import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { createCharacter } from '#core/characters.ts';
import { gameOf } from '#core/draft.ts';
import type { Play, Result } from '#core/game.ts';
import { findNamed, freeName, named } from '#core/lookup.ts';
import { stacksOf, weaponInHand } from '#core/packs.ts';
import { fieldText, lastingFields, writeKnownFields } from '#core/sheet-fields.ts';
import { commandFor } from '#shared/commands/command.ts';
import { ENLIST, IMPORT_ROSTER } from '#shared/commands/core.ts';
import { EXPORT_ROSTER } from '#shared/commands/keeping.ts';
import { Mistake } from '#shared/problems.ts';
import { byRank, type Character, type Item, type Side } from '#shared/records.ts';
import { countOf } from '#shared/words.ts';
import { writingKey } from '#shared/writings.ts';
import { pictureIdOf, writePicture } from '../storage/pictures.ts';
import { Campaign } from './campaign.ts';
import { onCopy } from './check.ts';
import { tellJoining } from './enlisting.ts';
import { commit, errand, said } from './errand.ts';
import { readImport, writeExport } from './files.ts';
import { rosterCsv } from './roster-tables.ts';

/** It is read from a copy, so that the other campaign is never touched, even if it is open. */
async function withCampaign<T>(own: Campaign, path: string, read: (other: Campaign) => Promise<T> | T): Promise<T> {
  if (existsSync(path) && realpathSync(path) === realpathSync(own.path))
    throw new Mistake('That is this campaign. To copy a character within it, make a template of them.');
  return onCopy(path, async (copy) => {
    const other = await Campaign.open(path, own.registry, { location: copy });
    try {
      return await read(other);
    } finally {
      await other.close();
    }
  });
}

export function namesIn(own: Campaign, path: string): Promise<string[]> {
  return withCampaign(own, path, ({ shelves }) => [...shelves.character.values()].sort(byRank).map(({ name }) => name));
}

export function copyCharacter(play: Play, other: Campaign, original: Character, side: Side | undefined): Character {
  const theirs = gameOf(other.situation());
  const ownItem = (item: Item): string =>
    (
      findNamed(play, 'item', item.name) ??
      play.put('item', { ...JSON.parse(JSON.stringify(item)), id: play.newId(), searchTable: null })
    ).id;
  const gear = Object.fromEntries(stacksOf(theirs, original.pack).map(({ item, count }) => [ownItem(item), count]));
  const copy = createCharacter(play, freeName(play, 'character', original.name), side ?? original.side, gear);
  const weapon = weaponInHand(theirs, original);
  Object.assign(copy, { portrait: original.portrait, inHand: weapon && ownItem(weapon) });
  writeKnownFields(
    play,
    copy,
    lastingFields(theirs, original).map((field) => [field.key, fieldText(theirs, original, field)]),
  );
  for (const kind of ['notes', 'secrets'] as const) {
    const text = other.writings.get(writingKey(kind, original));
    if (text) play.write(writingKey(kind, copy), text);
  }
  return copy;
}

export const importRoster = errand(IMPORT_ROSTER, (campaign, { path, side, who }, _, command) => {
  if (!/\.holdout$/i.test(path)) {
    if (who !== undefined) throw new Mistake('who= picks characters from another campaign, and this is a text file.');
    return commit(campaign, commandFor(ENLIST, { lines: readImport(path), side }));
  }
  return withCampaign(campaign, path, async (other) => {
    const theirs = gameOf(other.situation());
    const isOne = who !== undefined && findNamed(theirs, 'character', who) !== undefined;
    const originals =
      who === undefined
        ? theirs.all('character').sort(byRank)
        : (isOne ? [who] : who.split('|')).map((name) => named(theirs, 'character', name.trim()));
    if (originals.length === 0) throw new Mistake(`${basename(path)} has no characters.`);
    for (const id of new Set(originals.flatMap(({ portrait }) => portrait ?? []))) {
      const bytes = await other.picture(id);
      if (bytes) await campaign.transact((db) => writePicture(db, { id: pictureIdOf(bytes), bytes }));
    }
    const run = (play: Play): Result =>
      tellJoining(
        play,
        originals.map((original) => copyCharacter(play, other, original, side)),
      );
    return commit(campaign, command, { spec: IMPORT_ROSTER, run });
  });
});

export const exportRoster = errand(EXPORT_ROSTER, (campaign, { path }, game) => {
  writeExport(path, rosterCsv(game, campaign.writings));
  return said(
    `${countOf(campaign.shelves.character.size, 'character is', 'characters are')} saved as ${basename(path)}.`,
    { path },
  );
});
