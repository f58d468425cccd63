// A worker thread, which does one job and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { CorruptFile, messageFor } from '#shared/errors.ts';
import { JOBS, type JobName, type Jobs, type Report } from './campaign/jobs/jobs.ts';

async function work<N extends JobName>({ name, input }: { name: N; input: Jobs[N]['input'] }): Promise<void> {
  const report = (message: Report<N>): void => parentPort?.postMessage(message);
  try {
    report({ output: await JOBS[name](input, (share) => report({ share })) });
  } catch (error) {
    report({ error: messageFor(error), isCorrupt: error instanceof CorruptFile });
  }
}

await work(workerData);
