import { type ReactElement, useState } from 'react';
import type { Backup, OpenFailure } from '#shared/api/backups.ts';
import { closeDialog } from '../state/dialogs.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { enter } from '../state/opening.ts';
import { toast } from '../state/toasts.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';

const OCCASIONS: Record<string, string> = {
  opening: 'on opening',
  play: 'in play',
  closing: 'on closing',
  migration: 'before an update',
  restore: 'before a restore',
};

function whenOf({ madeAt }: Backup): string {
  return new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function useRestore(): { restore(backup: Backup): void; problem: ReactElement | false } {
  const [error, setError] = useState('');
  const restore = ({ place }: Backup): void =>
    void ask('restoreBackup', place).then(
      (opened) => {
        enter(opened);
        toast({ text: `Restored as a new file: ${opened.path}`, tone: 'plain' });
      },
      (failure: unknown) => setError(messageOf(failure)),
    );
  return { restore, problem: error !== '' && <Problem text={error} /> };
}

export function OpenFailureDialog({ error, backup }: Required<OpenFailure>): ReactElement {
  const { restore, problem } = useRestore();
  return (
    <FormDialog
      title="This campaign cannot be used"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Restore the backup', run: () => restore(backup) }}
    >
      <Problem text={error} />
      <p>
        Holdout leaves the file as it is. Its newest sound backup is from <b>{whenOf(backup)}</b>, and can be restored
        as a new file.
      </p>
      {problem}
    </FormDialog>
  );
}

export function BackupsDialog(): ReactElement {
  const backups = useRequest('backups', null).value;
  const { restore, problem } = useRestore();
  return (
    <FormDialog title="Restore a backup" roomy onClose={closeDialog}>
      <p className="muted">
        {backups?.length === 0
          ? 'There are none yet. Holdout backs up a campaign when you open it, as you play, and when you close it.'
          : 'A backup is restored as a new file, beside the campaign. Nothing is overwritten.'}
      </p>
      {problem}
      {[...Map.groupBy(backups ?? [], ({ source }) => source)].map(([source, own], index) => (
        <details key={source} open={index === 0} className="backups">
          <summary className="clip" title={source}>
            <b>{source.split(/[\\/]/).at(-1)}</b> <small className="muted">{source}</small>
          </summary>
          <table className="table">
            <tbody>
              {own.map((backup) => (
                <tr key={backup.place}>
                  <td>{whenOf(backup)}</td>
                  <td className="muted">{OCCASIONS[backup.occasion]}</td>
                  <td className="muted">{(backup.bytes / 1e6).toFixed(1)} MB</td>
                  <td>
                    <Button look="small" onPress={() => restore(backup)}>
                      Restore
                    </Button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      ))}
    </FormDialog>
  );
}
