import { Check, ChevronDown, Minus, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useContext, useEffect } from 'react';
import {
  Button,
  Checkbox,
  ComboBox,
  ComboBoxStateContext,
  Group,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
  TextArea,
  TextField,
  type TextFieldProps,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';

interface Common<T> {
  label: string;
  /** The label is for screen readers alone. */
  bare?: boolean;
  value: T;
  onChange(value: T): void;
  autoFocus?: boolean;
}

export interface Option {
  value: string;
  label: string;
}

export function optionsOf(values: readonly string[], labelOf: (value: string) => string = String): Option[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

interface TextProps extends Common<string>, Pick<TextFieldProps, 'onBlur' | 'onKeyDown' | 'inputMode'> {
  placeholder?: string;
  multiline?: boolean;
}

export function TextInput({ label, bare, placeholder, multiline, ...props }: TextProps): ReactElement {
  const Control = multiline ? TextArea : Input;
  return (
    <TextField {...props} className="field" aria-label={bare ? label : undefined}>
      {!bare && <Label>{label}</Label>}
      <Control className="input" placeholder={placeholder} />
    </TextField>
  );
}

interface StepperProps extends Common<string> {
  min: number;
  max: number;
  step?: number;
}

/** It keeps whatever is typed, so that a bad number is refused by name and never quietly changed. */
export function StepperInput({ label, min, max, step = 1, ...props }: StepperProps): ReactElement {
  const nudge = (by: number): void =>
    props.onChange(String(Math.min(max, Math.max(min, (Number(props.value) || 0) + by))));
  const onKeyDown: TextFieldProps['onKeyDown'] = (event) => {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') nudge(event.key === 'ArrowUp' ? step : -step);
    else event.continuePropagation();
  };
  return (
    <TextField {...props} className="field" inputMode="numeric" onKeyDown={onKeyDown}>
      <Label>{label}</Label>
      <Group className="input stepper">
        <Input />
        <Button excludeFromTabOrder aria-label={`One less: ${label}`} onPress={() => nudge(-step)}>
          <Minus />
        </Button>
        <Button excludeFromTabOrder aria-label={`One more: ${label}`} onPress={() => nudge(step)}>
          <Plus />
        </Button>
      </Group>
    </TextField>
  );
}

export function CheckInput({
  label,
  bare,
  value,
  onChange,
  children,
}: Common<boolean> & { children?: ReactNode }): ReactElement {
  return (
    <Checkbox className="check" isSelected={value} onChange={onChange} aria-label={bare ? label : undefined}>
      <span className="box">
        <Check />
      </span>
      {children ?? (!bare && label)}
    </Checkbox>
  );
}

function Options({ options }: { options: Option[] }): ReactElement {
  return (
    <Popover className="card menu" offset={4}>
      <ListBox>
        {options.map(({ value, label }) => (
          <ListBoxItem key={value} id={value} className="option">
            {label}
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}

type ChoiceProps = Common<string> & { options: Option[]; placeholder?: string };

export function SelectInput({
  label,
  bare,
  value,
  onChange,
  options,
  autoFocus,
  placeholder = 'Choose…',
}: ChoiceProps): ReactElement {
  return (
    <Select
      className="field"
      value={value || null}
      onChange={(key) => onChange(String(key))}
      autoFocus={autoFocus}
      aria-label={bare ? label : undefined}
      placeholder={placeholder}
    >
      {!bare && <Label>{label}</Label>}
      <Button className="input">
        <SelectValue className="grow clip" />
        <ChevronDown />
      </Button>
      <Options options={options} />
    </Select>
  );
}

/** Keeps the best match highlighted while typing, so that Enter takes it. */
function HighlightFirst(): null {
  const state = useContext(ComboBoxStateContext);
  useEffect(() => {
    if (state?.isOpen && state.inputValue && state.selectionManager.focusedKey === null)
      state.selectionManager.setFocusedKey(state.collection.getFirstKey());
  }, [state]);
  return null;
}

/** For a long list: typing narrows it. */
export function SearchInput({
  label,
  bare,
  value,
  onChange,
  options,
  autoFocus,
  placeholder,
}: ChoiceProps): ReactElement {
  return (
    <ComboBox
      defaultInputValue={value}
      className="field"
      value={value || null}
      onChange={(key) => onChange(key === null ? '' : String(key))}
      aria-label={bare ? label : undefined}
    >
      {!bare && <Label>{label}</Label>}
      <Group className="input">
        <Input autoFocus={autoFocus} placeholder={placeholder ?? 'Type to search…'} />
        <Button>
          <ChevronDown />
        </Button>
      </Group>
      <Options options={options} />
      <HighlightFirst />
    </ComboBox>
  );
}

export function Segments({ label, bare, value, onChange, options }: ChoiceProps): ReactElement {
  return (
    <div className="field">
      {!bare && <span className="label">{label}</span>}
      <ToggleButtonGroup
        className="segments"
        aria-label={label}
        disallowEmptySelection
        selectedKeys={[value]}
        onSelectionChange={([key]) => onChange(String(key))}
      >
        {options.map((option) => (
          <ToggleButton key={option.value} id={option.value}>
            {option.label}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </div>
  );
}

export function NameChecks({
  names,
  chosen,
  onChange,
}: {
  names: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}): ReactElement {
  const toggle = (name: string, on: boolean): void =>
    onChange(names.filter((one) => (one === name ? on : chosen.includes(one))));
  return (
    <div className="columns">
      {names.map((name) => (
        <CheckInput key={name} label={name} value={chosen.includes(name)} onChange={(on) => toggle(name, on)} />
      ))}
    </div>
  );
}
