// A worker thread, which does one job and ends.

import { parentPort, workerData } from 'node:worker_threads';
import { FileError } from '#shared/errors.ts';
import { migrateJob } from './campaign/backups/auto-backup.ts';
import { verifyJob } from './campaign/backups/check.ts';
import type { Job, JobOrder, JobReport } from './campaign/jobs/job.ts';
import { CARRIED_ERRORS } from './campaign/jobs/job.ts';
import { markdownFolderJob } from './campaign/journal/markdown-folder.ts';
import { mapFileJob } from './campaign/maps/map-file.ts';
import { townJob, townSketchJob } from './campaign/maps/town-import.ts';
import { forecastJob, oddsJob } from './campaign/odds/odds.ts';
import { soundFileJob } from './campaign/sounds/sound-file.ts';

const JOBS: Job<never, unknown>[] = [
  verifyJob,
  migrateJob,
  oddsJob,
  forecastJob,
  mapFileJob,
  townJob,
  townSketchJob,
  soundFileJob,
  markdownFolderJob,
];
/** However busy the GM is, background work goes on after so many milliseconds. */
const LONGEST_PAUSE = 1000;

function report(message: JobReport): void {
  parentPort?.postMessage(message);
}

function giveWay(busyUntil: BigInt64Array): void {
  const start = Date.now();
  for (let now = start; now - start < LONGEST_PAUSE; now = Date.now()) {
    const until = Atomics.load(busyUntil, 0);
    if (now >= until) return;
    Atomics.wait(busyUntil, 0, until, Number(until) - now);
  }
}

const { name, input, busyUntil }: JobOrder & { input: never } = workerData;
try {
  const job = JOBS.find((one) => one.name === name);
  if (!job) throw new Error(`there is no job called ${name}`);
  report({
    output: await job.run(input, { onProgress: (share) => report({ share }), giveWay: () => giveWay(busyUntil) }),
  });
} catch (error) {
  const errorClass = CARRIED_ERRORS.findIndex((one) => error instanceof one);
  report({
    errorClass,
    message: error instanceof Error ? error.message : String(error),
    path: error instanceof FileError ? error.path : undefined,
  });
}
