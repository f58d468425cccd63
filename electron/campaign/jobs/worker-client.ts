import { Worker } from 'node:worker_threads';
import type { GameSnapshot } from '#engine/draft.ts';
import { CorruptFile, InvalidInput } from '#shared/errors.ts';
import type { JobName, Jobs, Report, Sent } from './jobs.ts';

/** Tests and benchmarks run the source; the app runs a bundle, with the worker beside it. */
const SCRIPT = new URL(import.meta.url.endsWith('.ts') ? '../../worker.ts' : './worker.js', import.meta.url);

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

export function runInWorker<N extends JobName>(
  name: N,
  input: Jobs[N]['input'],
  { signal, onProgress }: JobOptions = {},
): Promise<Jobs[N]['output']> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(SCRIPT, { workerData: { name, input } });
    signal?.addEventListener('abort', () => void worker.terminate());
    worker.on('message', (report: Report<N>) => {
      if ('share' in report) onProgress?.(report.share);
      else if ('output' in report) resolve(report.output);
      else reject(new (report.isCorrupt ? CorruptFile : InvalidInput)(report.error));
    });
    worker.on('error', reject);
    worker.on('exit', () => reject(new InvalidInput('It is cancelled.')));
  });
}

/** A worker is sent a copy, so the terrain of other maps is left behind. */
export function toSend({ state, scene }: GameSnapshot): Sent {
  const here = <R extends { map: string }>(shelf: Map<string, R>): Map<string, R> =>
    new Map([...shelf].filter(([, { map }]) => map === scene));
  return {
    scene,
    state: { ...state, chunk: here(state.chunk), fog: here(state.fog), wall: here(state.wall) },
  };
}
