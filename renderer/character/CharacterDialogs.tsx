import { Dices, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { ADD, REMOVE, SET } from '#shared/commands/core.ts';
import { RANDOM } from '#shared/commands/keeping.ts';
import { SIDES } from '#shared/model/kinds/fields.ts';
import { byRank, type Side } from '#shared/model/records.ts';
import type { FieldValue } from '#shared/views/characters.ts';
import { changedFields, type Edits, FieldInputs } from '../forms/FieldInputs.tsx';
import { GoodsInput } from '../forms/GoodsInput.tsx';
import { goodsArgument } from '../forms/goods.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { select } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import { Segments, TextInput } from '../ui/inputs.tsx';

function selectNewest(): void {
  select([...useCampaign.getState().records.character.values()].sort(byRank).at(-1)?.id ?? null);
}

export function NewCharacterDialog({ at }: { at?: string }): ReactElement {
  const { startingGear } = useCampaign((state) => state.rulebook);
  const items = useCampaign((state) => state.records.item);
  const [name, setName] = useState('');
  const [side, setSide] = useState<Side>('player');
  const [chosenGear, setGear] = useState<string>();
  const [edits, setEdits] = useState<Edits>(at ? { at } : {});
  const { submit, problem } = useSubmit(selectNewest);
  const sheet = useRequest('newSheet', { side, fields: Object.entries(edits) }).value;
  const fields = (sheet?.fields ?? []).filter(({ key }) => key !== 'name' && key !== 'side');
  const gear = chosenGear ?? goodsArgument(items, side === 'player' ? startingGear : {});
  const add = (): void => submit(commandFor(ADD, { name, side, gear }, Object.entries(edits)));
  // A new class or build sets its own numbers, so those typed for the old one are dropped.
  const edit = (next: Edits, { input, game }: FieldValue): void => {
    const follows = (key: string): boolean =>
      fields.some((one) => one.key === key && one.game === game && one.input.type === 'number');
    setEdits(
      input.type === 'number' || input.type === 'text' || !game
        ? next
        : Object.fromEntries(Object.entries(next).filter(([key]) => !follows(key))),
    );
  };
  return (
    <FormDialog
      title="New character"
      extra={
        <Button icon={Dices} onPress={() => submit(commandFor(RANDOM, { at }))}>
          Random
        </Button>
      }
      roomy
      onClose={closeDialog}
      submit={{ label: 'Add', disabled: !name.trim(), run: add }}
    >
      <TextInput label="Name" value={name} onChange={setName} autoFocus />
      <Segments
        label="Side"
        value={side}
        options={SIDE_OPTIONS}
        onChange={(value) => setSide(SIDES.find((one) => one === value) ?? side)}
      />
      <FieldInputs fields={fields} edits={edits} notes={sheet?.notes} onChange={edit} />
      <GoodsInput label="Gear" value={gear} onChange={setGear} />
      {problem}
    </FormDialog>
  );
}

export function EditCharacterDialog({ id }: { id: string }): ReactElement | null {
  const who = useCampaign((state) => state.records.character.get(id)?.name);
  const fields = useRequest('sheet', { who: id }).value?.fields;
  const [edits, setEdits] = useState<Edits>({});
  const { submit, problem } = useSubmit();
  if (who === undefined || !fields) return null;
  const changes = changedFields(fields, edits);
  return (
    <FormDialog
      title={`Edit ${who}`}
      roomy
      onClose={closeDialog}
      submit={{
        label: 'Save',
        run: () => (changes.length > 0 ? submit(commandFor(SET, { who }, changes)) : closeDialog()),
      }}
      extra={
        <Button look="quiet" icon={Trash2} onPress={() => submit(commandFor(REMOVE, { who }))}>
          Remove
        </Button>
      }
    >
      <TextInput label="Name" value={edits.name ?? who} onChange={(name) => setEdits({ ...edits, name })} autoFocus />
      <FieldInputs fields={fields.filter(({ key }) => key !== 'name')} edits={edits} onChange={setEdits} />
      {problem}
    </FormDialog>
  );
}
