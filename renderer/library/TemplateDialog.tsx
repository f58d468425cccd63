import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_TEMPLATE } from '#shared/commands/keeping.ts';
import { SIDES } from '#shared/model/kinds/fields.ts';
import { fold } from '#shared/words.ts';
import { type Edits, FieldInputs } from '../forms/FieldInputs.tsx';
import { GoodsInput } from '../forms/GoodsInput.tsx';
import { goodsArgument } from '../forms/goods.ts';
import { EffectsInput } from '../forms/RecordInputs.tsx';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import type { OpenDialog } from '../state/dialogs.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import { Segments, TextInput } from '../ui/inputs.tsx';

/** With no id, it is a new one. */
export function TemplateDialog({ id, afterwards }: Extract<OpenDialog, { kind: 'template' }>): ReactElement {
  const { template: templates, item: items, effect: known } = useCampaign((state) => state.records);
  const old = templates.get(id ?? '');
  const [name, setName] = useState(old?.name ?? '');
  const [side, setSide] = useState(old?.side ?? 'zombie');
  const [gear, setGear] = useState(goodsArgument(items, old?.gear ?? {}));
  const [edits, setEdits] = useState<Edits>(Object.fromEntries(old?.fields ?? []));
  const [effects, setEffects] = useState((old?.effects ?? []).map((held) => known.get(held.id)?.name).join());
  const { submit, problem } = useSubmit(() => afterwards?.(name));
  const sheet = useRequest('newSheet', { side, fields: Object.entries(edits) }).value;
  const fields = (sheet?.fields ?? []).filter(
    ({ key }) => !['name', 'side', 'at', 'colour', 'player', 'effects'].includes(key),
  );
  const given = Object.entries(edits).filter(([key]) => fields.some((field) => field.key === key));
  const namesake = old ? undefined : [...templates.values()].find((one) => fold(one.name) === fold(name));
  return (
    <FormDialog
      title={old ? `Edit ${old.name}` : 'New template'}
      roomy
      onClose={closeDialog}
      submit={{
        label: old ? 'Save' : 'Add',
        disabled: !name.trim() || namesake !== undefined,
        run: () => submit(commandFor(EDIT_TEMPLATE, { name, side, gear, effects }, given)),
      }}
    >
      {!old && <TextInput label="Name" placeholder="Runner" value={name} onChange={setName} autoFocus />}
      {namesake && <Problem text={`There is already a template called ${namesake.name}.`} />}
      <Segments
        label="Side"
        value={side}
        options={SIDE_OPTIONS}
        onChange={(value) => setSide(SIDES.find((one) => one === value) ?? side)}
      />
      <EffectsInput label="Effects" value={effects} onChange={setEffects} />
      <FieldInputs fields={fields} edits={edits} onChange={setEdits} />
      <GoodsInput label="Gear" value={gear} onChange={setGear} />
      {problem}
    </FormDialog>
  );
}
