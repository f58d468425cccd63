// The errands of an evening at the table.
import { gameOf } from '#core/draft.ts';
import type { Game } from '#core/game.ts';
import { ruleFor } from '#core/perform.ts';
import { say } from '#core/say.ts';
import type { Command } from '#shared/commands/command.ts';
import { FORECAST, REROLL } from '#shared/commands/table.ts';
import type { Estimate } from '#shared/forecast.ts';
import { Mistake } from '#shared/problems.ts';
import { percent } from '#shared/words.ts';
import { type Digestible, readEntriesFrom } from '../storage/entries.ts';
import { differenceBetween } from '../storage/versions.ts';
import { inBackground, toSend } from './background.ts';
import type { Campaign } from './campaign.ts';
import { commit, type Errand, errand, said } from './errand.ts';
import { checked } from './stored.ts';

/** The entry that any rerolls since have been of. */
async function firstTry(campaign: Campaign): Promise<{ entry: Digestible; before: number }> {
  const { tree, position } = campaign;
  for (let step = tree.depthOf(position.head); step > 0; step--) {
    const [entry] = await campaign.transact((db) => readEntriesFrom(db, tree.ancestorAt(position.head, step), 1));
    if (entry?.events[0]?.kind === 'reroll') continue;
    if (entry?.events.some(({ rolls }) => rolls)) return { entry, before: tree.ancestorAt(position.head, step - 1) };
    break;
  }
  throw new Mistake('The last step rolled no dice, so there is nothing to reroll.');
}

/** Everything but the dice and the desk goes back, and the step is played again, as one new step. */
export function rerollErrand(readLine: (game: Game, line: string) => Command): Errand {
  return errand(REROLL, async (campaign, _, game, { dice }) => {
    const { entry, before } = await firstTry(campaign);
    const again = { ...readLine(game, entry.line), dice };
    const { tree, position, registry } = campaign;
    const undoing = (await campaign.transact((db) => differenceBetween(db, tree, position.head, before)))
      .filter(({ kind }) => kind !== 'stream' && kind !== 'reply')
      .map((stored) => checked(registry, stored));
    const wasOpen = entry.events.some((event) => event.audience === 'all' && (event.shown ?? event).rolls);
    const map = entry.map !== null && campaign.shelves.map.has(entry.map) ? entry.map : undefined;
    const rule = ruleFor(gameOf(campaign.situation()), again.verb);
    return commit(
      campaign,
      { verb: REROLL.verb, args: {}, dice, map, force: again.force },
      {
        spec: REROLL,
        run(play) {
          for (const { kind, id, record } of undoing) {
            if (record) play.put(kind, record);
            else play.remove(kind, id);
          }
          play.tell('reroll', say`The GM calls a reroll`, { secret: !wasOpen });
          return rule.run(play, again);
        },
      },
    );
  });
}

function stated({ value, margin }: Estimate): string {
  return `${percent(value)} ± ${Math.ceil(100 * margin)}`;
}

export const forecast = errand(FORECAST, async (campaign, options, game) => {
  const found = await inBackground('forecast', { ...toSend(campaign.situation(game.scene ?? undefined)), ...options });
  const { runs, against, wipe, turns, survivors, tactics } = found;
  const lines = [
    `Against ${against}, in ${runs.toLocaleString('en')} runs: a wipe ${stated(wipe)}, in ${turns.value.toFixed(1)} ± ${turns.margin.toFixed(1)} turns.`,
    ...survivors.map(
      ({ name, death, infection }) => `${name}: death ${stated(death)}, infection ${stated(infection)}.`,
    ),
    tactics,
  ];
  return said(lines.join('\n'), { ...found });
});
