// Bringing something back from the past, as a new step, so that nothing since is undone.

import type { RuleContext, RuleResult } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleSetsOf } from '#engine/in-force.ts';
import { freeName, named } from '#engine/lookup.ts';
import { say } from '#engine/say.ts';
import { suggestion } from '#engine/values.ts';
import { REMOVE } from '#shared/commands/core.ts';
import { DELETE_FROM_LIBRARY, DELETE_PAGE, LIBRARY_KINDS, RESTORE } from '#shared/commands/keeping.ts';
import { DELETE_MAP, PASTE } from '#shared/commands/maps.ts';
import { InvalidInput } from '#shared/errors.ts';
import { isInside, sameCell } from '#shared/grid/cell.ts';
import type { Change, Character, Goods, Place } from '#shared/model/records.ts';
import { applyChange, copyState } from '#shared/model/state.ts';
import type { Deleted } from '#shared/views/timeline.ts';
import { fold, quoted } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { roomNear } from '#world/board/room.ts';
import { copyArea } from '#world/maps/regions.ts';
import { addStarterContent } from '#world/starter.ts';
import { findEntries } from '../../storage/entries.ts';
import { deletedIn, differenceBetween } from '../../storage/versions.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, hostCommand } from '../store/host-command.ts';
import { checked } from '../store/stored.ts';

const DELETING_VERBS = [REMOVE.verb, DELETE_MAP.verb, DELETE_PAGE.verb, ...DELETE_FROM_LIBRARY.map(({ verb }) => verb)];
const NAMED_KINDS = ['character', 'map', 'page', ...LIBRARY_KINDS] as const;
const MOST_DELETIONS = 1000;

interface Loss extends Deleted {
  kind: (typeof NAMED_KINDS)[number];
  /** It, and for a map all that was on it. */
  records: Change[];
}

/** Newest first. What has since come back is left out. */
async function lossesOf(campaign: Campaign): Promise<Loss[]> {
  const { tree, position, state, registry } = campaign;
  const losses = new Map<string, Loss>();
  await campaign.transact(async (db) => {
    const entries = (await findEntries(db, DELETING_VERBS)).filter(({ id }) => tree.isAncestor(id, position.head));
    for (const { id: entry, parent } of entries.slice(-MOST_DELETIONS).reverse()) {
      const records = (await deletedIn(db, tree, entry, parent ?? 0)).map((stored) => checked(registry, stored));
      for (const change of records) {
        const [kind, key] = [NAMED_KINDS.find((one) => one === change.kind), `${change.kind} ${change.id}`];
        if (!kind || !change.record || !('name' in change.record) || state[kind].has(change.id) || losses.has(key))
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
function mend(context: RuleContext, records: readonly Change['record'][]): void {
  const prune = (goods: Goods): void => {
    for (const id of Object.keys(goods).filter((item) => !context.get('item', item))) {
      delete goods[id];
      context.warn('items', 'Some items have since been deleted from the library, and are left out.');
    }
  };
  const table = (id: string | null | undefined): string | null => context.get('table', id ?? '')?.id ?? null;
  const place = (at: Place | null): Place | null => {
    const map = at && context.get('map', at.map);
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
function stepAside(context: RuleContext, character: Character): void {
  const { at, id, life } = character;
  if (!at || life === 'dead') return;
  if (figures(context, (other) => other.id !== id && other.at?.map === at.map && sameCell(other.at, at)).length === 0)
    return;
  // They must not count among those who fill the cell.
  character.at = null;
  character.at = roomNear(context, at, 1)[0] ?? null;
}

export const paste = hostCommand(PASTE, async (campaign, { area, to, from, entry }, game, command) => {
  const { tree, position, registry } = campaign;
  if (!tree.has(entry)) throw new InvalidInput(`There is no entry ${entry}.`);
  const state = copyState(campaign.state);
  for (const stored of await campaign.transact((db) => differenceBetween(db, tree, position.head, entry)))
    applyChange(state, checked(registry, stored));
  const then = gameOf({ state, registry, scene: game.scene });
  const run = (context: RuleContext): RuleResult => {
    copyArea(context, then, named(then, 'map', from), area, to);
    const isHere = ({ at }: { at: Place }): boolean => at.map === to.map;
    mend(context, [...context.all('site', isHere), ...context.all('pin', isHere)]);
  };
  return commit(campaign, command, { spec: PASTE, run });
});

export const restore = hostCommand(RESTORE, async (campaign, { name, entry }, _, command) => {
  const losses = await lossesOf(campaign);
  const loss = losses.find((one) => fold(one.name) === fold(name) && (entry === undefined || one.entry === entry));
  if (!loss)
    throw new InvalidInput(
      `Nothing called ${quoted(name)} has been deleted.${suggestion(
        name,
        losses.map((one) => one.name),
      )}`,
    );
  const run = (context: RuleContext): RuleResult => {
    const free = freeName(context, loss.kind, loss.name);
    for (const { kind, record } of loss.records)
      if (record) context.put(kind, kind === loss.kind ? Object.assign(record, { name: free }) : record);
    mend(
      context,
      loss.records.map(({ record }) => record),
    );
    for (const { record } of loss.records) if (record && 'pack' in record) stepAside(context, record);
    for (const ruleSet of ruleSetsOf(context)) addStarterContent(context, ruleSet);
    context.tell(
      'restore',
      say`The ${loss.kind} ${loss.name} is brought back${free === loss.name ? '' : `, as ${free}`}`,
      { audience: 'gm' },
    );
  };
  return commit(campaign, command, { spec: RESTORE, run });
});
