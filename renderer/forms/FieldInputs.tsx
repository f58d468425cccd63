// Inputs for the fields of a sheet or an item, as the rules describe them.
import type { ReactElement } from 'react';
import type { FieldValue } from '#shared/views.ts';
import { capitalised } from '#shared/words.ts';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import { CheckInput, optionsOf, SelectInput, TextInput } from '../ui/inputs.tsx';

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
  return (
    <TextInput
      label={label}
      value={value}
      onChange={onChange}
      inputMode={input.type === 'number' ? 'numeric' : undefined}
    />
  );
}

export function FieldInputs({
  fields,
  edits,
  onChange,
}: {
  fields: readonly FieldValue[];
  edits: Edits;
  onChange(edits: Edits): void;
}): ReactElement {
  const switchesLast = fields.toSorted((a, b) => Number(a.input.type === 'switch') - Number(b.input.type === 'switch'));
  return (
    <div className="columns">
      {switchesLast.map((field) => (
        <FieldInput
          key={field.key}
          field={field}
          value={edits[field.key] ?? textOf(field)}
          onChange={(text) => onChange({ ...edits, [field.key]: text })}
        />
      ))}
    </div>
  );
}
