// Bringing something back from the past, as a new step, so that nothing since is undone.

import { ruleSetsOf } from '#core/campaign.ts';
import { gameOf } from '#core/draft.ts';
import type { Play, Result } from '#core/game.ts';
import { freeName, named } from '#core/lookup.ts';
import { copyArea } from '#core/mapping/regions.ts';
import { figures } from '#core/maps.ts';
import { roomNear } from '#core/room.ts';
import { say } from '#core/say.ts';
import { furnish } from '#core/starter.ts';
import { suggestion } from '#core/values.ts';
import { REMOVE } from '#shared/commands/core.ts';
import { DELETE_FROM_LIBRARY, DELETE_PAGE, RESTORE, SHELVES } from '#shared/commands/keeping.ts';
import { DELETE_MAP, PASTE } from '#shared/commands/maps.ts';
import { isInside, sameCell } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { type Change, type Character, copyOf, type Goods, type Place, shelve } from '#shared/records.ts';
import type { Deleted } from '#shared/timeline.ts';
import { fold, quoted } from '#shared/words.ts';
import { findEntries } from '../storage/entries.ts';
import { deletedIn, differenceBetween } from '../storage/versions.ts';
import type { Campaign } from './campaign.ts';
import { commit, errand } from './errand.ts';
import { checked } from './stored.ts';

const DELETING_VERBS = [REMOVE.verb, DELETE_MAP.verb, DELETE_PAGE.verb, ...DELETE_FROM_LIBRARY.map(({ verb }) => verb)];
const NAMED_KINDS = ['character', 'map', 'page', ...SHELVES] as const;
const MOST_DELETIONS = 1000;

interface Loss extends Deleted {
  kind: (typeof NAMED_KINDS)[number];
  /** It, and for a map all that was on it. */
  records: Change[];
}

/** Newest first. What has since come back is left out. */
async function lossesOf(campaign: Campaign): Promise<Loss[]> {
  const { tree, position, shelves, registry } = campaign;
  const losses = new Map<string, Loss>();
  await campaign.transact(async (db) => {
    const entries = (await findEntries(db, DELETING_VERBS)).filter(({ id }) => tree.isAncestor(id, position.head));
    for (const { id: entry, parent } of entries.slice(-MOST_DELETIONS).reverse()) {
      const records = (await deletedIn(db, tree, entry, parent ?? 0)).map((stored) => checked(registry, stored));
      for (const change of records) {
        const [kind, key] = [NAMED_KINDS.find((one) => one === change.kind), `${change.kind} ${change.id}`];
        if (!kind || !change.record || !('name' in change.record) || shelves[kind].has(change.id) || losses.has(key))
          continue;
        losses.set(key, { entry, kind, name: change.record.name, records: kind === 'map' ? records : [change] });
      }
    }
  });
  return [...losses.values()];
}

export async function deletedOf(campaign: Campaign): Promise<Deleted[]> {
  return (await lossesOf(campaign)).map(({ entry, kind, name }) => ({ entry, kind, name }));
}

/** Lets go of whatever it referred to that has gone since. */
function mend(play: Play, records: readonly Change['record'][]): void {
  const prune = (goods: Goods): void => {
    for (const id of Object.keys(goods).filter((item) => !play.get('item', item))) {
      delete goods[id];
      play.warn('items', 'Some items have since been deleted from the library, and are left out.');
    }
  };
  const table = (id: string | null | undefined): string | null => play.get('table', id ?? '')?.id ?? null;
  const place = (at: Place | null): Place | null => {
    const map = at && play.get('map', at.map);
    return map && isInside(map, at) ? at : null;
  };
  for (const record of records) {
    if (!record) continue;
    if ('pack' in record) {
      prune(record.pack);
      Object.assign(record, {
        at: place(record.at),
        inHand: record.inHand !== null && record.inHand in record.pack ? record.inHand : null,
      });
    }
    if ('gear' in record) prune(record.gear);
    if ('inputs' in record) [record.inputs, record.outputs].forEach(prune);
    if ('lying' in record) [record.lying, record.hidden].forEach(prune);
    if ('searchTable' in record) record.searchTable = table(record.searchTable);
    if ('link' in record) record.link = place(record.link);
    for (const row of 'rows' in record ? record.rows : []) {
      prune(row.goods);
      if (!table(row.table)) delete row.table;
    }
  }
}

/** Someone else may be standing where they stood. */
function stepAside(play: Play, character: Character): void {
  const { at, id, life } = character;
  if (!at || life === 'dead') return;
  if (figures(play, (other) => other.id !== id && other.at?.map === at.map && sameCell(other.at, at)).length === 0)
    return;
  // They must not count among those who fill the cell.
  character.at = null;
  character.at = roomNear(play, at, 1)[0] ?? null;
}

export const paste = errand(PASTE, async (campaign, { area, to, from, entry }, game, command) => {
  const { tree, position, registry } = campaign;
  if (!tree.has(entry)) throw new Mistake(`There is no entry ${entry}.`);
  const shelves = copyOf(campaign.shelves);
  for (const stored of await campaign.transact((db) => differenceBetween(db, tree, position.head, entry)))
    shelve(shelves, checked(registry, stored));
  const then = gameOf({ shelves, registry, scene: game.scene });
  const run = (play: Play): Result => {
    copyArea(play, then, named(then, 'map', from), area, to);
    const isHere = ({ at }: { at: Place }): boolean => at.map === to.map;
    mend(play, [...play.all('site', isHere), ...play.all('pin', isHere)]);
  };
  return commit(campaign, command, { spec: PASTE, run });
});

export const restore = errand(RESTORE, async (campaign, { name, entry }, _, command) => {
  const losses = await lossesOf(campaign);
  const loss = losses.find((one) => fold(one.name) === fold(name) && (entry === undefined || one.entry === entry));
  if (!loss)
    throw new Mistake(
      `Nothing called ${quoted(name)} has been deleted.${suggestion(
        name,
        losses.map((one) => one.name),
      )}`,
    );
  const run = (play: Play): Result => {
    const free = freeName(play, loss.kind, loss.name);
    for (const { kind, record } of loss.records)
      if (record) play.put(kind, kind === loss.kind ? Object.assign(record, { name: free }) : record);
    mend(
      play,
      loss.records.map(({ record }) => record),
    );
    for (const { record } of loss.records) if (record && 'pack' in record) stepAside(play, record);
    for (const ruleSet of ruleSetsOf(play)) furnish(play, ruleSet);
    play.tell(
      'restore',
      say`The ${loss.kind} ${loss.name} is brought back${free === loss.name ? '' : `, as ${free}`}`,
      { audience: 'gm' },
    );
  };
  return commit(campaign, command, { spec: RESTORE, run });
});
