import { randomInt } from 'node:crypto';
import type { RuleContext } from '#engine/context.ts';
import { STREAMS } from '#engine/dice.ts';
import type { CommandResult } from '#engine/execute.ts';
import { resultOf } from '#engine/execute.ts';
import { Execution } from '#engine/execution.ts';
import { optionalIn } from '#engine/in-force.ts';
import type { Registry } from '#engine/module.ts';
import { readChoice, readName } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { emptyState } from '#shared/model/state.ts';
import { beginCampaign, START } from '#world/starter.ts';
import { CampaignFile } from '../../storage/file.ts';
import { readPicture, writePicture } from '../../storage/pictures.ts';
import type { Db } from '../../storage/schema.ts';
import { writeStep } from '../../storage/steps.ts';
import { writeWriting } from '../../storage/writings.ts';
import { addShelf } from '../content/shelf.ts';
import { REGISTRY } from '../registry/registry.ts';
import type { Campaign } from './campaign.ts';

export interface NewCampaign {
  name: string;
  ruleSets: readonly string[];
  seed?: number;
  shelf?: boolean;
}

export async function createCampaign(path: string, options: NewCampaign, registry = REGISTRY): Promise<void> {
  const chosen = options.ruleSets.map((id) =>
    readChoice(
      'A rule set',
      id,
      optionalIn(registry).map((ruleSet) => ruleSet.id),
    ),
  );
  if (!registry.ruleSets.some(({ id }) => chosen.includes(id)))
    throw new InvalidInput('A campaign needs at least one rule set.');
  const ruleSets = optionalIn(registry).filter(({ id }) => chosen.includes(id));
  await createCampaignFile(path, registry, (context) => {
    beginCampaign(context, readName(options.name), ruleSets, options.seed ?? randomInt(2 ** 31));
    if (options.shelf) addShelf(context);
  });
}

/** Makes a file whose first entry is what `begin` does. `more` writes in the same transaction. */
export async function createCampaignFile(
  path: string,
  registry: Registry,
  begin: (context: RuleContext) => void,
  more?: (db: Db, first: CommandResult) => Promise<void>,
): Promise<void> {
  const context = new Execution(
    { state: emptyState(), registry, scene: null },
    { dice: STREAMS, entry: 0, forced: true },
  );
  begin(context);
  const first = resultOf(context);
  const entry = { id: 0, parent: null, verb: 'new', map: null, line: '', seconds: START, events: first.events };
  await CampaignFile.create(path, async (db) => {
    await writeStep(db, entry, first.saved, null);
    for (const [key, text] of first.writings) await writeWriting(db, key, text);
    await more?.(db, first);
  });
}

/** Gives a new campaign's file the pictures that its first records and writings name, and no others. */
export async function copyPictures(from: Campaign, to: Db, { changes, writings }: CommandResult): Promise<void> {
  for (const id of new Set(JSON.stringify([changes, ...writings.values()]).match(/[0-9a-f]{64}/g))) {
    const bytes = await from.transact((db) => readPicture(db, id));
    if (bytes) await writePicture(to, { id, bytes });
  }
}
