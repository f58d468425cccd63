// Odds and forecasts that may take long, which are worked out in a worker on a copy of the game.

import type { Game } from '#engine/context.ts';
import type { GameSnapshot } from '#engine/draft.ts';
import { exactOdds, oddsOf, QUICK, THOROUGH } from '#engine/odds.ts';
import type { Command } from '#shared/commands/command.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { FORECAST } from '#shared/commands/table.ts';
import type { Chances, Estimate, Forecast } from '#shared/model/chances.ts';
import { percent } from '#shared/words.ts';
import type { ForecastOptions } from '#world/tactics/forecast.ts';
import { forecastOf } from '#world/tactics/forecast.ts';
import type { JobOptions } from '../jobs/job.ts';
import { defineJob } from '../jobs/job.ts';
import { runInWorker } from '../jobs/worker-client.ts';
import { REGISTRY } from '../registry/registry.ts';
import type { HostCommand, HostResult } from '../store/host-command.ts';
import { hostCommand, later, textResult } from '../store/host-command.ts';

type Sent = Omit<GameSnapshot, 'registry'>;

/** A worker is sent a copy, so the terrain of maps that nobody is on is left behind. */
function toSend({ state, scene }: GameSnapshot, maps: readonly (string | null | undefined)[] = []): Sent {
  const wanted = new Set([scene, ...maps]);
  const here = <R extends { map: string }>(records: Map<string, R>): Map<string, R> =>
    new Map([...records].filter(([, { map }]) => wanted.has(map)));
  return {
    scene,
    state: { ...state, chunk: here(state.chunk), fog: here(state.fog), wall: here(state.wall), memory: new Map() },
  };
}

export const oddsJob = defineJob('odds', ({ command, ...sent }: Sent & { command: Command }, { onProgress }) =>
  oddsOf({ ...sent, registry: REGISTRY }, command, THOROUGH, onProgress),
);

export const forecastJob = defineJob(
  'forecast',
  ({ state, scene, ...wanted }: Sent & ForecastOptions, { onProgress }) =>
    forecastOf({ state, scene, registry: REGISTRY }, wanted, onProgress),
);

export function thoroughOdds(snapshot: GameSnapshot, command: Command, options: JobOptions): Promise<Chances> {
  const occupied = [...snapshot.state.character.values()].map(({ at }) => at?.map);
  return runInWorker(oddsJob, { ...toSend(snapshot, occupied), command }, options);
}

export function forecastIn(snapshot: GameSnapshot, wanted: ForecastOptions, options: JobOptions): Promise<Forecast> {
  return runInWorker(
    forecastJob,
    { ...toSend(snapshot, wanted.after && [...snapshot.state.map.keys()]), ...wanted },
    options,
  );
}

const ODDS = spec({
  verb: 'odds',
  summary: 'Give the chance of each outcome of a line, without playing it',
  params: { line: { type: 'line', label: 'Line' } },
  result: returns<Record<string, number>>(),
});

function oddsResult({ chances, exact }: Chances): HostResult<Record<string, number>> {
  const text = chances.map(([outcome, chance]) => `${outcome} ${Number((100 * chance).toFixed(1))}%`).join(', ');
  return textResult(`${text}${exact ? '' : ' (sampled)'}`, Object.fromEntries(chances));
}

export function oddsCommand(readLine: (game: Game, line: string) => Command): HostCommand {
  return hostCommand(ODDS, (campaign, { line }, game) => {
    const [snapshot, command] = [campaign.snapshot(game.scene ?? undefined), readLine(game, line)];
    const quick = exactOdds(snapshot, command, QUICK);
    return quick
      ? oddsResult(quick)
      : later('Working out the odds', (options) => thoroughOdds(snapshot, command, options), oddsResult);
  });
}

function stated({ value, margin }: Estimate): string {
  return `${percent(value)} ± ${Math.ceil(100 * margin)}`;
}

function forecastResult(found: Forecast): HostResult<Forecast> {
  const { runs, against, wipe, turns, survivors, tactics, breach } = found;
  const lines = [
    `Against ${against}, in ${runs.toLocaleString('en')} runs: a wipe ${stated(wipe)}, in ${turns.value.toFixed(1)} ± ${turns.margin.toFixed(1)} turns.`,
    ...(breach
      ? [
          `They break in ${stated(breach.chance)} of the time, in turn ${breach.turn.value.toFixed(1)} ± ${breach.turn.margin.toFixed(1)}.`,
        ]
      : []),
    ...survivors.map(
      ({ name, death, infection }) => `${name}: death ${stated(death)}, infection ${stated(infection)}.`,
    ),
    tactics,
  ];
  return textResult(lines.join('\n'), found);
}

export const forecast = hostCommand(FORECAST, (campaign, wanted, game) =>
  later(
    'Playing the fight out',
    (options) => forecastIn(campaign.snapshot(game.scene ?? undefined), wanted, options),
    forecastResult,
  ),
);
