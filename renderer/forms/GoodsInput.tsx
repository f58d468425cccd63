import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { RecordInput } from './RecordInputs.tsx';
import './forms.css';

/** Edits a list of items with counts. Its value is the list as a command takes it. */
export function GoodsInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactElement {
  const stacks = new Map(
    value.split(',').flatMap((entry) => {
      const [name = '', count] = entry.split('*');
      return count === undefined ? [] : [[name, count] as const];
    }),
  );

  function change(name: string, count: string | undefined): void {
    if (count === undefined) stacks.delete(name);
    else stacks.set(name, count.replace(/\D/g, ''));
    onChange([...stacks].map((stack) => stack.join('*')).join(',') || 'none');
  }

  return (
    <div className="field goods">
      <span className="label">{label}</span>
      {[...stacks].map(([name, count]) => (
        <div key={name} className="row">
          <span className="grow clip">{name}</span>
          <TextInput
            bare
            label={`How many ${name}`}
            value={count}
            onChange={(text) => change(name, text)}
            inputMode="numeric"
          />
          <IconButton icon={X} label={`Remove ${name}`} onPress={() => change(name, undefined)} />
        </div>
      ))}
      <RecordInput
        kind="item"
        bare
        label={`${label}: add an item`}
        placeholder="Add an item…"
        value=""
        onChange={(name) => name && change(name, String(Number(stacks.get(name) ?? 0) + 1))}
      />
    </div>
  );
}
