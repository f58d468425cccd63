import type { Command } from '../commands/command.ts';
import type { DieRequest } from '../views/actions.ts';

export type Answer =
  | {
      ok: true;
      text: string;
      data: Record<string, unknown>;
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
      /** The file could not be written. */
      unsaved?: boolean;
    };

export type DryRunResult =
  | { ok: true; data: Record<string, unknown> }
  /** `unknown` lists the words of the input that the GM could give a meaning to. */
  | { ok: false; error: string; unknown?: readonly string[] };
