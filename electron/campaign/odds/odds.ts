import { FORECAST } from '#shared/commands/table.ts';
import type { Estimate } from '#shared/views/forecast.ts';
import { percent } from '#shared/words.ts';
import { runInWorker, toSend } from '../jobs/worker-client.ts';
import { hostCommand, textResult } from '../store/host-command.ts';

function stated({ value, margin }: Estimate): string {
  return `${percent(value)} ± ${Math.ceil(100 * margin)}`;
}

export const forecast = hostCommand(FORECAST, async (campaign, options, game) => {
  const found = await runInWorker('forecast', { ...toSend(campaign.snapshot(game.scene ?? undefined)), ...options });
  const { runs, against, wipe, turns, survivors, tactics } = found;
  const lines = [
    `Against ${against}, in ${runs.toLocaleString('en')} runs: a wipe ${stated(wipe)}, in ${turns.value.toFixed(1)} ± ${turns.margin.toFixed(1)} turns.`,
    ...survivors.map(
      ({ name, death, infection }) => `${name}: death ${stated(death)}, infection ${stated(infection)}.`,
    ),
    tactics,
  ];
  return textResult(lines.join('\n'), { ...found });
});
