import type { Command } from '../commands/command.ts';
import type { DieRequest } from '../views/actions.ts';

/** `Data` is the result that the command's spec declares. */
export type Answer<Data = object> =
  | {
      ok: true;
      text: string;
      data: Data;
      /** Whether it made a timeline entry, moved through the history, or did neither. */
      effect: 'entry' | 'moved' | 'none';
    }
  | {
      ok: false;
      error: string;
      /** The command as it was read, to send again with `force` or another die. */
      command?: Command;
      forceable?: boolean;
      die?: DieRequest;
      /** With `die` first, all the dice that it looks like needing, when they are better asked for together. */
      dice?: DieRequest[];
      /** The file could not be written. */
      unsaved?: boolean;
    };

/** Long work that is under way. One with a `topic` is shown by whatever asked for it. */
export interface JobStatus {
  id: number;
  title: string;
  topic?: string;
  /** From 0 to 1. */
  share: number;
}

export type DryRunResult<Data = object> =
  | { ok: true; data: Data; warning?: string }
  /** `unknown` lists the words of the input that the GM could give a meaning to. */
  | { ok: false; error: string; unknown?: readonly string[] };
