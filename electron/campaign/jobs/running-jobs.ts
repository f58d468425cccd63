// The long work that is under way for one campaign, so that it can be watched and cancelled.

import type { JobStatus } from '#shared/api/answers.ts';
import type { JobOptions } from './job.ts';

export class RunningJobs {
  private readonly running = new Map<number, JobStatus & { stop: AbortController }>();
  private readonly onChange: (jobs: JobStatus[]) => void;
  private started = 0;

  constructor(onChange: (jobs: JobStatus[]) => void = () => {}) {
    this.onChange = onChange;
  }

  /** `topic` says that only the newest of its kind is wanted, so an earlier one is cancelled. */
  async run<T>(
    { title, topic }: Pick<JobStatus, 'title' | 'topic'>,
    work: (options: JobOptions) => Promise<T>,
  ): Promise<T> {
    if (topic) this.cancel(topic);
    const job = { id: ++this.started, title, topic, share: 0, stop: new AbortController() };
    this.running.set(job.id, job);
    this.report();
    const onProgress = (share: number): void => {
      if (Math.floor(100 * share) === Math.floor(100 * job.share)) return;
      job.share = share;
      this.report();
    };
    try {
      return await work({ signal: job.stop.signal, onProgress });
    } finally {
      this.running.delete(job.id);
      this.report();
    }
  }

  /** One by its id, those on a topic, or with neither all of them. */
  cancel(which?: number | string): void {
    for (const { id, topic, stop } of this.running.values()) if ([undefined, id, topic].includes(which)) stop.abort();
  }

  private report(): void {
    this.onChange([...this.running.values()].map(({ stop: _, ...status }) => status));
  }
}
