import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_ITEM } from '#shared/commands/core.ts';
import { byName } from '#shared/model/records.ts';
import type { FieldValue } from '#shared/views/characters.ts';
import { changedFields, type Edits, FieldInputs } from '../forms/FieldInputs.tsx';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

export function ItemDialog({ name }: { name: string }): ReactElement | null {
  const tables = useCampaign((state) => state.records.table);
  const choices = ['none', ...[...tables.values()].sort(byName).map((table) => table.name)];
  const fields = useRequest('catalogue', null)
    .value?.find((item) => item.name === name)
    ?.fields.map(
      (field): FieldValue => (field.key === 'table' ? { ...field, input: { type: 'choice', choices } } : field),
    );
  const [edits, setEdits] = useState<Edits>({});
  const { submit, problem } = useSubmit();
  if (!fields) return null;
  const changes = changedFields(fields, edits);
  const save = (): void => (changes.length > 0 ? submit(commandFor(EDIT_ITEM, { name }, changes)) : closeDialog());
  return (
    <FormDialog title={`Edit ${name}`} roomy onClose={closeDialog} submit={{ label: 'Save', run: save }}>
      <FieldInputs fields={fields} edits={edits} onChange={setEdits} />
      {problem}
    </FormDialog>
  );
}
