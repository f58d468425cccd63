// Work that is too slow for the main thread. A job is given plain data, and cannot touch the open campaign.

import type { GameSnapshot } from '#engine/draft.ts';
import { oddsOf } from '#engine/odds.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Chances, Forecast } from '#shared/views/forecast.ts';
import { forecastOf } from '#world/tactics/forecast.ts';
import type { Findings } from '../backups/check.ts';
import { REGISTRY } from '../registry/registry.ts';

export type Sent = Omit<GameSnapshot, 'registry'>;

export interface Jobs {
  verify: { input: { path: string; location: string }; output: Findings };
  odds: { input: Sent & { command: Command }; output: Chances };
  forecast: { input: Sent & { runs?: number; hidden?: boolean }; output: Forecast };
}

export type JobName = keyof Jobs;

export type Report<N extends JobName> =
  { share: number } | { output: Jobs[N]['output'] } | { error: string; isCorrupt: boolean };

export const JOBS: {
  [N in JobName]: (
    input: Jobs[N]['input'],
    onProgress: (share: number) => void,
  ) => Jobs[N]['output'] | Promise<Jobs[N]['output']>;
} = {
  // It is loaded when it is needed, so that the other jobs start without SQLite.
  verify: async ({ path, location }) => (await import('../backups/check.ts')).verifyCopy(path, location),
  odds: ({ command, ...sent }) => oddsOf({ ...sent, registry: REGISTRY }, command),
  forecast: ({ runs, hidden, ...sent }, onProgress) =>
    forecastOf({ ...sent, registry: REGISTRY }, { runs, hidden }, onProgress),
};
