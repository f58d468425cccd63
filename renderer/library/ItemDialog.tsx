import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_ITEM } from '#shared/commands/core.ts';
import { changedFields, type Edits, FieldInputs } from '../forms/FieldInputs.tsx';
import { useSubmit } from '../forms/useSubmit.tsx';
import { closeDialog } from '../state/dialogs.ts';
import { useAsked } from '../state/useAsked.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

export function ItemDialog({ name }: { name: string }): ReactElement | null {
  const fields = useAsked('catalogue', null).value?.find((item) => item.name === name)?.fields;
  const [edits, setEdits] = useState<Edits>({});
  const { submit, problem } = useSubmit();
  if (!fields) return null;
  const changes = changedFields(fields, edits);
  const save = (): void => (changes.length > 0 ? submit(commandFor(EDIT_ITEM, { name }, changes)) : closeDialog());
  return (
    <FormDialog title={`Edit ${name}`} onClose={closeDialog} submit={{ label: 'Save', run: save }}>
      <FieldInputs fields={fields} edits={edits} onChange={setEdits} />
      {problem}
    </FormDialog>
  );
}
