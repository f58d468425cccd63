// Inputs for the fields of a sheet or an item, as the rules describe them.

import type { ReactElement } from 'react';
import type { FieldValue, NewSheet } from '#shared/views/characters.ts';
import { capitalised } from '#shared/words.ts';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import { CheckInput, optionsOf, SelectInput, StepperInput, TextInput } from '../ui/inputs.tsx';
import { EffectsInput } from './RecordInputs.tsx';

/** Field key to the text typed. */
export type Edits = Record<string, string>;

function textOf({ value }: FieldValue): string {
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
}

/** Only what really differs is sent, so the timeline says only that. */
export function changedFields(fields: readonly FieldValue[], edits: Edits): [string, string][] {
  return fields.flatMap((field) => {
    const text = edits[field.key];
    return text === undefined || text === textOf(field) ? [] : [[field.key, text]];
  });
}

function FieldInput({
  field,
  value,
  onChange,
}: {
  field: FieldValue;
  value: string;
  onChange(text: string): void;
}): ReactElement {
  const { key, input, beforeGear } = field;
  const label = beforeGear ? `${field.label}, unarmed` : field.label;
  if (input.type === 'switch')
    return <CheckInput label={label} value={value === 'on'} onChange={(on) => onChange(on ? 'on' : 'off')} />;
  if (input.type === 'choice') {
    const options = key === 'side' ? SIDE_OPTIONS : optionsOf([...new Set([...input.choices, value])], capitalised);
    return <SelectInput label={label} value={value} onChange={onChange} options={options} />;
  }
  if (input.type === 'number')
    return (
      <StepperInput label={label} value={value} onChange={onChange} min={input.min} max={input.max} step={input.step} />
    );
  if (input.lists) return <EffectsInput label={label} value={value} onChange={onChange} />;
  if (input.isLong)
    return (
      <div className="whole">
        <TextInput label={label} value={value} onChange={onChange} />
      </div>
    );
  return <TextInput label={label} value={value} onChange={onChange} />;
}

interface Props {
  fields: readonly FieldValue[];
  edits: Edits;
  notes?: NewSheet['notes'];
  onChange(edits: Edits, changed: FieldValue): void;
}

/** Each rule set's fields stand together, after those that every campaign has. */
export function FieldInputs({ fields, edits, notes = [], onChange }: Props): ReactElement {
  const groups = [...Map.groupBy(fields, ({ game = '' }) => game)].sort(
    ([a], [b]) => Number(a !== '') - Number(b !== ''),
  );
  return (
    <>
      {groups.map(([game, own]) => (
        <section key={game} className="field">
          {game && <h3 className="eyebrow">{game}</h3>}
          <div className="columns">
            {own.map((field) => (
              <FieldInput
                key={field.key}
                field={field}
                value={edits[field.key] ?? textOf(field)}
                onChange={(text) => onChange({ ...edits, [field.key]: text }, field)}
              />
            ))}
          </div>
          {notes
            .filter((note) => note.game === game)
            .map(({ text, fine }) => (
              <p key={text} role="status" className={fine ? 'good' : 'warning'}>
                {text}
              </p>
            ))}
        </section>
      ))}
    </>
  );
}
