// Starts jobs in worker threads.

import { Worker } from 'node:worker_threads';
import { Cancelled } from '#shared/errors.ts';
import type { Job, JobOptions, JobOrder, JobReport } from './job.ts';
import { CARRIED_ERRORS } from './job.ts';

/** Tests and benchmarks run the source; the app runs a bundle, with the worker beside it. */
const SCRIPT = new URL(import.meta.url.endsWith('.ts') ? '../../worker.ts' : './worker.js', import.meta.url);
/** Long enough for a command to be saved and its result to be painted. */
const RIGHT_OF_WAY = 120;

const busyUntil = new BigInt64Array(new SharedArrayBuffer(8));

/** Background work pauses for a moment, since it would share the processor with what the GM is waiting for. */
export function claimRightOfWay(): void {
  Atomics.store(busyUntil, 0, BigInt(Date.now() + RIGHT_OF_WAY));
}

/** The input is copied before this returns, so the campaign may change while the job runs. */
export function runInWorker<Input, Output>(
  { name }: Job<Input, Output>,
  input: Input,
  { signal, onProgress }: JobOptions = {},
): Promise<Output> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(new Cancelled());
    const worker = new Worker(SCRIPT, { workerData: { name, input, busyUntil } satisfies JobOrder });
    signal?.addEventListener('abort', () => {
      reject(new Cancelled());
      void worker.terminate();
    });
    worker.on('message', (report: JobReport) => {
      if ('share' in report) onProgress?.(report.share);
      // It is what this same job returned, in the worker.
      else if ('output' in report) resolve(report.output as Output);
      else
        reject(Object.assign(new (CARRIED_ERRORS[report.errorClass] ?? Error)(report.message), { path: report.path }));
    });
    worker.on('error', reject);
    worker.on('exit', () => reject(new Cancelled()));
  });
}

/** For input so small that starting a thread would take longer than the work. */
export async function runHere<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output> {
  return job.run(input, { onProgress() {}, giveWay() {} });
}
