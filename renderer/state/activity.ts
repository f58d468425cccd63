// What the main process is busy with on the window's behalf.

import { create } from 'zustand';
import type { JobStatus } from '#shared/api/answers.ts';
import { ask } from './ipc.ts';

interface Activity {
  /** Commands and typed text that have been sent, and not yet answered. */
  unanswered: number;
  jobs: JobStatus[];
  /** An older file is being brought up to date. */
  migrating: { name: string; share: number } | null;
}

export const useActivity = create<Activity>(() => ({ unanswered: 0, jobs: [], migrating: null }));

/** A command that is out as long work has nothing to save until that ends. */
export function isSaving({ unanswered, jobs }: Activity): boolean {
  return unanswered > jobs.filter(({ topic }) => !topic).length;
}

export function whileSaving<T>(request: Promise<T>): Promise<T> {
  const count = (by: number): void => useActivity.setState(({ unanswered }) => ({ unanswered: unanswered + by }));
  count(1);
  return request.finally(() => count(-1));
}

export function saveWriting(key: string, text: string): Promise<null> {
  return whileSaving(ask('write', { key, text }));
}
