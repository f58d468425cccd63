import { type ReactElement, useRef, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import type { FieldValue } from '#shared/views/characters.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { capitalised } from '#shared/words.ts';
import { send } from '../state/commands.ts';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import { CheckInput } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';

/** A value that turns into its input when it is pressed. Enter or leaving it saves, and Escape does not. */
export function EditableCell({ who, field }: { who: string; field: FieldValue }): ReactElement {
  const { key, label, input, value } = field;
  const [draft, setDraft] = useState<string>();
  const isDropped = useRef(false);
  const text = describeValue(value);
  const save = (next: string): void => void (next !== text && send(commandFor(SET, { who }, [[key, next]])));
  const face =
    key === 'side'
      ? SIDE_OPTIONS.find((side) => side.value === text)?.label
      : input.type === 'choice'
        ? capitalised(text)
        : text;
  const name = `${label} of ${who}: ${face || 'none'}`;
  if (input.type === 'switch')
    return (
      <CheckInput bare label={`${label} of ${who}`} value={value === true} onChange={(on) => save(describeValue(on))} />
    );
  if (input.type === 'choice') {
    return (
      <MenuTrigger>
        <Button className="cell" aria-label={name}>
          {face}
        </Button>
        <Menu
          label={label}
          groups={[input.choices.map((choice) => ({ label: capitalised(choice), run: () => save(choice) }))]}
        />
      </MenuTrigger>
    );
  }
  if (draft === undefined)
    return (
      <button type="button" className="cell" aria-label={name} onClick={() => setDraft(text)}>
        {text}
      </button>
    );
  return (
    <input
      ref={takeFocus}
      className="cell"
      type="text"
      aria-label={`${label} of ${who}`}
      value={draft}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={({ key: pressed, currentTarget }) => {
        isDropped.current = pressed === 'Escape';
        if (pressed !== 'Enter' && pressed !== 'Escape') return;
        const cell = currentTarget.parentElement;
        currentTarget.blur();
        requestAnimationFrame(() => cell?.querySelector('button')?.focus());
      }}
      onBlur={() => {
        if (!isDropped.current) save(draft);
        isDropped.current = false;
        setDraft(undefined);
      }}
    />
  );
}

function takeFocus(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
