import { Check, ChevronDown, Minus, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react';
import {
  Button,
  Checkbox,
  ComboBox,
  ComboBoxStateContext,
  FieldError,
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
import { fold, quoted } from '#shared/words.ts';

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
export function StepperInput({ label, bare, min, max, step = 1, ...props }: StepperProps): ReactElement {
  const nudge = (by: number): void =>
    props.onChange(String(Math.min(max, Math.max(min, (Number(props.value) || 0) + by))));
  const onKeyDown: TextFieldProps['onKeyDown'] = (event) => {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') nudge(event.key === 'ArrowUp' ? step : -step);
    else event.continuePropagation();
  };
  return (
    <TextField
      {...props}
      className="field"
      inputMode="numeric"
      onKeyDown={onKeyDown}
      aria-label={bare ? label : undefined}
    >
      {!bare && <Label>{label}</Label>}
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
  isDisabled,
  children,
}: Common<boolean> & { isDisabled?: boolean; children?: ReactNode }): ReactElement {
  return (
    <Checkbox
      className="check"
      isSelected={value}
      isDisabled={isDisabled}
      onChange={onChange}
      aria-label={bare ? label : undefined}
    >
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

/** Opens the list on typing and shuts it on a pick. The best match is kept highlighted, so that Enter takes it. */
function ListControl({
  typed,
  picks,
  best,
}: {
  typed: string | undefined;
  picks: number;
  best: string | undefined;
}): null {
  const state = useContext(ComboBoxStateContext);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is only typing and picking that open or shut it
  useEffect(() => (typed === undefined ? state?.setOpen(false) : state?.open(null, 'input')), [typed, picks]);
  useEffect(() => {
    if (state?.isOpen && best !== undefined && state.selectionManager.focusedKey === null)
      state.selectionManager.setFocusedKey(best);
  }, [state, best]);
  return null;
}

const MAKE = '\0make';

/** The very name comes first, then those that begin so. */
function matching(options: Option[], typed: string): Option[] {
  const nearness = ({ label }: Option): number =>
    Number(fold(label) === fold(typed)) + Number(fold(label).startsWith(fold(typed)));
  return options.filter(({ label }) => fold(label).includes(fold(typed))).sort((a, b) => nearness(b) - nearness(a));
}

interface SearchProps extends ChoiceProps {
  /** Makes what it does not know, and answers its name. */
  onMake?(name: string): Promise<string | undefined>;
}

/** For a long list: typing narrows it. Text that picks nothing stays, and keeps its form from being sent. */
export function SearchInput({
  label,
  bare,
  value,
  onChange,
  options,
  autoFocus,
  placeholder,
  onMake,
}: SearchProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [picks, setPicks] = useState(0);
  const name = typed?.trim() ?? '';
  const found = matching(options, name);
  const canMake = onMake && name !== '' && !found.some((one) => fold(one.label) === fold(name));
  async function pick(key: string): Promise<void> {
    const picked = key === MAKE ? await onMake?.(name) : key;
    if (picked === undefined) return;
    setPicks(picks + 1);
    setTyped(undefined);
    onChange(picked);
  }
  return (
    <ComboBox
      className="field"
      allowsCustomValue
      menuTrigger="manual"
      defaultFilter={() => true}
      inputValue={typed ?? value}
      onInputChange={(text) => setTyped(text === value ? undefined : text)}
      value={null}
      onChange={(key) => key !== null && pick(String(key))}
      onBlur={() => typed === '' && pick('')}
      validate={() => (name ? `Choose from the list, or clear ${quoted(name)}.` : null)}
      aria-label={bare ? label : undefined}
    >
      {!bare && <Label>{label}</Label>}
      <Group className="input">
        <Input autoFocus={autoFocus} placeholder={placeholder ?? 'Type to search…'} />
        <Button>
          <ChevronDown />
        </Button>
      </Group>
      {name && <FieldError className="warning" />}
      <Options options={[...found, ...(canMake ? [{ value: MAKE, label: `Make ${quoted(name)}` }] : [])]} />
      <ListControl typed={typed} picks={picks} best={name ? found[0]?.value : undefined} />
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
