import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RESTORE } from '#shared/commands/keeping.ts';
import { fold } from '#shared/words.ts';
import { send } from '../state/commands.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';

export function DeletedDialog(): ReactElement {
  const deleted = useRequest('deleted', null).value;
  const [sought, setSought] = useState('');
  const matching = (deleted ?? []).filter(({ name }) => fold(name).includes(fold(sought))).slice(0, 200);
  return (
    <FormDialog title="Bring back something deleted" roomy onClose={closeDialog}>
      <p className="muted">
        {deleted?.length === 0
          ? 'Nothing has been deleted.'
          : 'It comes back as it was, and all that has happened since stays.'}
      </p>
      {(deleted?.length ?? 0) > 8 && (
        <TextInput bare label="Find by name" placeholder="Find by name" value={sought} onChange={setSought} autoFocus />
      )}
      <ul className="coming">
        {matching.map(({ entry, kind, name }) => (
          <li key={`${entry} ${kind} ${name}`} className="row">
            <b className="grow clip">{name}</b>
            <span className="muted">{kind}</span>
            <Button
              look="small"
              aria-label={`Bring back ${name}`}
              onPress={() => send(commandFor(RESTORE, { name, entry: String(entry) }))}
            >
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
