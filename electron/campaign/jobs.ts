// Work that is too slow for the main thread. A job is given plain data, and cannot touch the open campaign.

import type { Situation } from '#core/draft.ts';
import { forecastOf } from '#core/forecast.ts';
import { oddsOf } from '#core/odds.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Chances, Forecast } from '#shared/forecast.ts';
import type { Findings } from './check.ts';
import { REGISTRY } from './registry.ts';

export type Sent = Omit<Situation, 'registry'>;

export interface Jobs {
  verify: { input: { path: string; location: string }; output: Findings };
  odds: { input: Sent & { command: Command }; output: Chances };
  forecast: { input: Sent & { runs?: number; hidden?: boolean }; output: Forecast };
}

export type JobName = keyof Jobs;

export type Report<N extends JobName> =
  { share: number } | { output: Jobs[N]['output'] } | { error: string; isUnsound: boolean };

export const JOBS: {
  [N in JobName]: (
    input: Jobs[N]['input'],
    onProgress: (share: number) => void,
  ) => Jobs[N]['output'] | Promise<Jobs[N]['output']>;
} = {
  // It is loaded when it is needed, so that the other jobs start without SQLite.
  verify: async ({ path, location }) => (await import('./check.ts')).verifyCopy(path, location),
  odds: ({ command, ...sent }) => oddsOf({ ...sent, registry: REGISTRY }, command),
  forecast: ({ runs, hidden, ...sent }, onProgress) =>
    forecastOf({ ...sent, registry: REGISTRY }, { runs, hidden }, onProgress),
};
