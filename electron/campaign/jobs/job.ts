// Work that is too slow for the main thread. A job is given plain data, and cannot touch the open campaign.

import { CorruptFile, FileError, InvalidInput, RuleViolation } from '#shared/errors.ts';

/** What a job is given besides its input. */
export interface JobTools {
  /** From 0 to 1. */
  onProgress(share: number): void;
  /** Work that nobody is waiting for calls this often. It returns once the GM's own command has been shown. */
  giveWay(): void;
}

export interface Job<Input, Output> {
  name: string;
  run(input: Input, tools: JobTools): Output | Promise<Output>;
}

/** It must also be listed in electron/worker.ts. */
export function defineJob<Input, Output>(name: string, run: Job<Input, Output>['run']): Job<Input, Output> {
  return { name, run };
}

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** The errors that keep their class on the way back from a worker. Each comes before the one that it extends. */
export const CARRIED_ERRORS = [CorruptFile, FileError, RuleViolation, InvalidInput];

export type JobReport =
  | { share: number }
  | { output: unknown }
  /** `errorClass` is its place in CARRIED_ERRORS. */
  | { errorClass: number; message: string; path?: string };

export interface JobOrder {
  name: string;
  input: unknown;
  /** Holds the wall-clock milliseconds until which background work should give way. */
  busyUntil: BigInt64Array;
}
