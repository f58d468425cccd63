import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { IMPORT_ROSTER } from '#shared/commands/core.ts';
import { countOf } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { closeDialog } from '../state/dialogs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { NameChecks } from '../ui/inputs.tsx';

export function CopyDialog({ path, names }: { path: string; names: string[] }): ReactElement {
  const [chosen, setChosen] = useState(names.length <= 8 ? names : []);
  const { submit, problem } = useSubmit();
  const copy = (): void =>
    submit(
      commandFor(IMPORT_ROSTER, {
        path,
        who: chosen.length === names.length ? undefined : names.filter((name) => chosen.includes(name)).join('|'),
      }),
    );
  return (
    <FormDialog
      title="Copy characters from another campaign"
      roomy
      onClose={closeDialog}
      submit={{ label: `Copy ${countOf(chosen.length, 'character')}`, disabled: chosen.length === 0, run: copy }}
    >
      <p className="muted">
        {names.length === 0
          ? 'That campaign has no characters.'
          : 'They bring their sheets, gear, portraits and notes. The other campaign is not changed.'}
      </p>
      <NameChecks names={names} chosen={chosen} onChange={setChosen} />
      {problem}
    </FormDialog>
  );
}
