import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REMOVE, SET } from '#shared/commands/core.ts';
import { PLACE } from '#shared/commands/maps.ts';
import { capitalised } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send, sendUndoable } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { optionsOf, SelectInput, TextInput } from '../ui/inputs.tsx';
import type { RosterRow } from './columns.ts';

/** What can be done to all who are ticked, each as one step. */
export function BulkBar({ rows, onClear }: { rows: RosterRow[]; onClear(): void }): ReactElement {
  const [key, setKey] = useState('group');
  const [value, setValue] = useState('');
  const hasMap = useCampaign((state) => state.currentMap !== null);
  const who = rows.map(({ character }) => character);
  const fields = (rows[0]?.fields ?? []).filter((one) => one.key !== 'name' && one.key !== 'at');
  const input = fields.find((one) => one.key === key)?.input;
  const choices = input?.type === 'choice' ? input.choices : input?.type === 'switch' ? ['on', 'off'] : undefined;
  const apply = (): Promise<boolean> => send(commandFor(SET, { who }, [[key, value]]));
  return (
    <form
      className="row bulk"
      aria-label="For all who are ticked"
      onSubmit={(event) => {
        event.preventDefault();
        void apply();
      }}
    >
      <b>{rows.length} ticked</b>
      <SelectInput
        bare
        label="Field to set"
        value={key}
        options={fields.map((one) => ({ value: one.key, label: one.beforeGear ? `${one.label}, unarmed` : one.label }))}
        onChange={(next) => {
          setKey(next);
          setValue('');
        }}
      />
      {choices ? (
        <SelectInput
          bare
          label="New value"
          value={value}
          options={optionsOf(choices, capitalised)}
          onChange={setValue}
        />
      ) : (
        <TextInput bare label="New value" value={value} onChange={setValue} />
      )}
      <Button type="submit">Set</Button>
      <span className="grow" />
      <Button
        isDisabled={!hasMap}
        onPress={() =>
          openForm({
            title: 'Place them on the current map',
            command: commandFor(PLACE, { who, at: '' }),
            fixed: ['who'],
            submit: 'Place',
          })
        }
      >
        Place…
      </Button>
      <Button onPress={() => openDialog({ kind: 'print', who: rows.map(({ character }) => character.id) })}>
        Print…
      </Button>
      <Button onPress={() => sendUndoable(commandFor(REMOVE, { who }))}>Remove</Button>
      <IconButton icon={X} label="Untick all" onPress={onClear} />
    </form>
  );
}
