import { type ReactElement, useRef, useState } from 'react';
import type { Command, Returns } from '#shared/commands/command.ts';
import { attempt, type Failure, forced } from '../state/commands.ts';
import { closeDialog } from '../state/dialogs.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/FormDialog.tsx';

export function FailureNote({ failure, onForce }: { failure: Failure; onForce(command: Command): void }): ReactElement {
  const anyway = forced(failure);
  return (
    <Problem text={failure.error}>
      {anyway && (
        <Button look="small" onPress={() => onForce(anyway)}>
          Do it anyway
        </Button>
      )}
    </Problem>
  );
}

/** Sends a dialog's command. The dialog closes when it is done, and keeps what was typed when it is not. */
export function useSubmit<Data = unknown>(
  afterwards?: (data: Data) => void,
): {
  submit(command: Command & Returns<Data>): void;
  problem: ReactElement | undefined;
} {
  const [failure, setFailure] = useState<Failure>();
  const isBusy = useRef(false);

  async function submit(command: Command & Returns<Data>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const answer = await attempt(command);
    isBusy.current = false;
    if (!answer) return;
    if (!answer.ok) return setFailure(answer);
    closeDialog();
    afterwards?.(answer.data);
  }

  return { submit, problem: failure && <FailureNote failure={failure} onForce={submit} /> };
}
