// Bringing something back from the past, as a new step, so that nothing since is undone.

import type { RuleContext, RuleResult } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleSetsOf } from '#engine/in-force.ts';
import type { NamedKind } from '#engine/lookup.ts';
import { freeName, NAMED_KINDS, named } from '#engine/lookup.ts';
import { dropDangling } from '#engine/references.ts';
import { say } from '#engine/say.ts';
import { suggestion } from '#engine/values.ts';
import { REMOVE } from '#shared/commands/core.ts';
import { DELETE_FROM_LIBRARY, DELETE_PAGE, RESTORE } from '#shared/commands/keeping.ts';
import { DELETE_MAP, PASTE } from '#shared/commands/maps.ts';
import { DELETE_TRACK } from '#shared/commands/plot.ts';
import { DELETE_SOUND } from '#shared/commands/sounds.ts';
import { InvalidInput } from '#shared/errors.ts';
import { sameCell } from '#shared/grid/cell.ts';
import type { Character, Kinded } from '#shared/model/records.ts';
import { kinded } from '#shared/model/records.ts';
import { ownerOf, sameReference } from '#shared/model/references.ts';
import type { Deleted } from '#shared/views/timeline.ts';
import { fold, quoted } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { roomNear } from '#world/board/room.ts';
import { thingsOn } from '#world/maps/patches.ts';
import { copyArea } from '#world/maps/regions.ts';
import { addStarterContent } from '#world/starter.ts';
import { findEntries } from '../../storage/entries.ts';
import { deletedIn } from '../../storage/versions.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, hostCommand } from '../store/host-command.ts';
import { checked } from '../store/stored.ts';

const DELETING_VERBS = [
  REMOVE.verb,
  DELETE_MAP.verb,
  DELETE_PAGE.verb,
  DELETE_SOUND.verb,
  DELETE_TRACK.verb,
  ...DELETE_FROM_LIBRARY.map(({ verb }) => verb),
];

const MOST_DELETIONS = 1000;

interface Loss extends Deleted {
  kind: NamedKind;
  /** It, and then its parts. */
  records: Kinded[];
}

/** Newest first. What has since come back is left out. */
async function lossesOf(campaign: Campaign): Promise<Loss[]> {
  const { tree, position, state, registry } = campaign;
  const losses = new Map<string, Loss>();
  await campaign.transact(async (db) => {
    const entries = (await findEntries(db, DELETING_VERBS)).filter(({ id }) => tree.isAncestor(id, position.head));
    for (const { id: entry, parent } of entries.slice(-MOST_DELETIONS).reverse()) {
      const records = (await deletedIn(db, tree, entry, parent ?? 0)).flatMap((saved) => {
        const { kind, record } = checked(registry, saved);
        return record ? kinded(kind, record) : [];
      });
      for (const lost of records) {
        const [kind, key] = [NAMED_KINDS.find((one) => one === lost.kind), `${lost.kind} ${lost.id}`];
        if (!kind || !('name' in lost.record) || state[kind].has(lost.id) || losses.has(key)) continue;
        const parts = records.filter((one) => sameReference(ownerOf(one.kind, one.record), lost));
        losses.set(key, { entry, kind, name: lost.record.name, records: [lost, ...parts] });
      }
    }
  });
  return [...losses.values()];
}

export async function deletedOf(campaign: Campaign): Promise<Deleted[]> {
  return (await lossesOf(campaign)).map(({ entry, kind, name }) => ({ entry, kind, name }));
}

/** Someone else may be standing where they stood. */
function stepAside(context: RuleContext, character: Character): void {
  const { at, id, life } = character;
  if (!at || life === 'dead') return;
  if (figures(context, (other) => other.id !== id && other.at?.map === at.map && sameCell(other.at, at)).length === 0)
    return;
  // They must not count among those who fill the cell.
  context.place(character, null);
  context.place(character, roomNear(context, at, 1)[0] ?? null);
}

export const paste = hostCommand(PASTE, async (campaign, { area, to, from, entry }, game, command) => {
  const { tree, registry } = campaign;
  if (!tree.has(entry)) throw new InvalidInput(`There is no entry ${entry}.`);
  const then = gameOf({ state: await campaign.stateAt(entry), registry, scene: game.scene });
  const run = (context: RuleContext): RuleResult => {
    copyArea(context, then, named(then, 'map', from), area, to);
    dropDangling(context, thingsOn(context, to.map));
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
      context.put(kind, kind === loss.kind ? Object.assign(record, { name: free }) : record);
    dropDangling(context, loss.records);
    for (const { kind, record } of loss.records) if (kind === 'character') stepAside(context, record);
    for (const ruleSet of ruleSetsOf(context)) addStarterContent(context, ruleSet);
    context.tell(
      'gm',
      'restore',
      say`The ${loss.kind} ${loss.name} is brought back${free === loss.name ? '' : `, as ${free}`}`,
    );
  };
  return commit(campaign, command, { spec: RESTORE, run });
});
