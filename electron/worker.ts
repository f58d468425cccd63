// A worker thread, which does one job and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { sentenceFor, Unsound } from '#shared/problems.ts';
import { JOBS, type JobName, type Jobs, type Report } from './campaign/jobs.ts';

async function work<N extends JobName>({ name, input }: { name: N; input: Jobs[N]['input'] }): Promise<void> {
  const report = (message: Report<N>): void => parentPort?.postMessage(message);
  try {
    report({ output: await JOBS[name](input, (share) => report({ share })) });
  } catch (error) {
    report({ error: sentenceFor(error), isUnsound: error instanceof Unsound });
  }
}

await work(workerData);
