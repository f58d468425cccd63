// The roster to and from files, other campaigns among them.

import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { RuleContext, RuleResult } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { clockOf, governingRuleSet, recordOf } from '#engine/in-force.ts';
import { findNamed, freeName, named } from '#engine/lookup.ts';
import { adopt } from '#engine/references.ts';
import { commandFor } from '#shared/commands/command.ts';
import { ENLIST, IMPORT_ROSTER, MOST_ENLISTED } from '#shared/commands/core.ts';
import { EXPORT_ROSTER } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import { spanLeft } from '#shared/model/effects.ts';
import { faceOf, hasFace } from '#shared/model/faces.ts';
import { byRank, type Character, type Item, type Side } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { countOf } from '#shared/words.ts';
import { createCharacter } from '#world/characters/characters.ts';
import { holdEffect } from '#world/characters/effects.ts';
import { stacksOf, weaponInHand } from '#world/characters/packs.ts';
import { fieldText, lastingFields, writeKnownFields } from '#world/roster/sheet-fields.ts';
import { isOfParty } from '#world/vision/vision.ts';
import { isCampaignFile } from '../../storage/file.ts';
import { pictureIdOf, writePicture } from '../../storage/pictures.ts';
import { onCopy } from '../backups/check.ts';
import { concealed, openFieldsOf } from '../players/known-character.ts';
import { tellJoining } from '../readers/enlisting.ts';
import { rosterCsv } from '../readers/roster-tables.ts';
import { Campaign } from '../store/campaign.ts';
import { readImport, writeExport } from '../store/files.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';

/** It is read from a copy, so that the other campaign is never touched, even if it is open. */
async function withCampaign<T>(own: Campaign, path: string, read: (other: Campaign) => Promise<T> | T): Promise<T> {
  if (existsSync(path) && realpathSync(path) === realpathSync(own.path))
    throw new InvalidInput('That is this campaign. To copy a character within it, make a template of them.');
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
  return withCampaign(own, path, ({ state }) => [...state.character.values()].sort(byRank).map(({ name }) => name));
}

export function copyCharacter(
  context: RuleContext,
  other: Campaign,
  original: Character,
  side: Side | undefined,
): Character {
  const theirs = gameOf(other.snapshot());
  const ownItem = ({ id }: Item): string => adopt(context, theirs, 'item', id) ?? id;
  const gear = Object.fromEntries(stacksOf(theirs, original.pack).map(({ item, count }) => [ownItem(item), count]));
  const copy = createCharacter(context, freeName(context, 'character', original.name), side ?? original.side, gear);
  const weapon = weaponInHand(theirs, original);
  if (hasFace(original)) copy.face = faceOf(original);
  Object.assign(copy, { portrait: original.portrait, icon: original.icon, inHand: weapon && ownItem(weapon) });
  writeKnownFields(
    context,
    copy,
    lastingFields(theirs, original).map((field) => [field.key, fieldText(theirs, original, field)]),
  );
  for (const { id, ends } of original.effects ?? []) {
    const effect = recordOf(context, 'effect', adopt(context, theirs, 'effect', id) ?? id);
    holdEffect(
      context,
      copy,
      effect,
      governingRuleSet(context, copy).id,
      ends ? spanLeft(ends, clockOf(theirs)) : null,
    );
  }
  for (const kind of ['notes', 'secrets'] as const) {
    const text = other.writings.get(writingKey(kind, original));
    if (text) context.write(writingKey(kind, copy), text);
  }
  return copy;
}

export const importRoster = hostCommand(IMPORT_ROSTER, async (campaign, { path, who, ...options }, _, command) => {
  const { side } = options;
  if (!/\.holdout$/i.test(path) && !isCampaignFile(path)) {
    if (who !== undefined)
      throw new InvalidInput('who= picks characters from another campaign, and this is a text file.');
    return commit(campaign, commandFor(ENLIST, { lines: await readImport(path), ...options }));
  }
  return withCampaign(campaign, path, async (other) => {
    const theirs = gameOf(other.snapshot());
    const isOne = who !== undefined && findNamed(theirs, 'character', who) !== undefined;
    const originals =
      who === undefined
        ? theirs.all('character').sort(byRank)
        : (isOne ? [who] : who.split('|')).map((name) => named(theirs, 'character', name.trim()));
    if (originals.length === 0) throw new InvalidInput(`${basename(path)} has no characters.`);
    for (const id of new Set(originals.flatMap(({ portrait }) => portrait ?? []))) {
      const bytes = await other.picture(id);
      if (bytes) await campaign.transact((db) => writePicture(db, { id: pictureIdOf(bytes), bytes }));
    }
    const run = (context: RuleContext): RuleResult =>
      tellJoining(
        context,
        originals.map((original) => copyCharacter(context, other, original, side)),
      );
    return commit(campaign, command, { spec: IMPORT_ROSTER, run });
  });
});

export const exportRoster = hostCommand(EXPORT_ROSTER, (campaign, { path, players }, game) => {
  const everyone = game.all('character').sort(byRank);
  const cast = players ? everyone.filter(isOfParty).map((one) => concealed(game, one)) : everyone;
  writeExport(path, rosterCsv(game, campaign.writings, cast, players ? (one) => openFieldsOf(game, one) : undefined));
  const inParts =
    cast.length > MOST_ENLISTED ? ` An import takes ${MOST_ENLISTED.toLocaleString('en')} rows at a time.` : '';
  return textResult(`${countOf(cast.length, 'character is', 'characters are')} saved as ${basename(path)}.${inParts}`, {
    path,
  });
});
