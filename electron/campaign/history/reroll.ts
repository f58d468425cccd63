// Playing the last step again with fresh dice.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { say } from '#engine/say.ts';
import type { Command } from '#shared/commands/command.ts';
import { REROLL } from '#shared/commands/table.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Digestible, readEntriesFrom } from '../../storage/entries.ts';
import { differenceBetween } from '../../storage/versions.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, type HostCommand, hostCommand } from '../store/host-command.ts';
import { checked } from '../store/stored.ts';

/** The entry that any rerolls since have been of. */
async function firstTry(campaign: Campaign): Promise<{ entry: Digestible; before: number }> {
  const { tree, position } = campaign;
  for (let step = tree.depthOf(position.head); step > 0; step--) {
    const [entry] = await campaign.transact((db) => readEntriesFrom(db, tree.ancestorAt(position.head, step), 1));
    if (entry?.events[0]?.kind === 'reroll') continue;
    if (entry?.events.some(({ rolls }) => rolls)) return { entry, before: tree.ancestorAt(position.head, step - 1) };
    break;
  }
  throw new InvalidInput('The last step rolled no dice, so there is nothing to reroll.');
}

/** Everything but the dice and the desk goes back, and the step is played again, as one new step. */
export function rerollCommand(readLine: (game: Game, line: string) => Command): HostCommand {
  return hostCommand(REROLL, async (campaign, _, game, { dice }) => {
    const { entry, before } = await firstTry(campaign);
    const again = { ...readLine(game, entry.line), dice };
    const { tree, position, registry } = campaign;
    const undoing = (await campaign.transact((db) => differenceBetween(db, tree, position.head, before)))
      .filter(({ kind }) => kind !== 'stream' && kind !== 'reply')
      .map((stored) => checked(registry, stored));
    const wasOpen = entry.events.some((event) => event.audience === 'all' && (event.shown ?? event).rolls);
    const map = entry.map !== null && campaign.state.map.has(entry.map) ? entry.map : undefined;
    const rule = ruleFor(gameOf(campaign.snapshot()), again.verb);
    return commit(
      campaign,
      { verb: REROLL.verb, args: {}, dice, map, force: again.force, mod: again.mod },
      {
        spec: REROLL,
        run(context) {
          for (const { kind, id, record } of undoing) {
            if (record) context.put(kind, record);
            else context.remove(kind, id);
          }
          context.tell(wasOpen ? 'players' : 'secret', 'reroll', say`The GM calls a reroll`);
          return rule.run(context, again);
        },
      },
    );
  });
}
