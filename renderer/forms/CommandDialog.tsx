// A form for any verb, drawn from its spec.

import { type ReactElement, useState } from 'react';
import type { Param } from '#shared/commands/command.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import { capitalised, fold } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { type CommandForm, closeDialog } from '../state/dialogs.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, optionsOf, Segments, StepperInput, TextInput } from '../ui/inputs.tsx';
import { GoodsInput } from './GoodsInput.tsx';
import { Odds } from './Odds.tsx';
import { EffectsInput, PartyInput, RecordInput } from './RecordInputs.tsx';
import { useSubmit } from './useSubmit.tsx';

interface ParamProps {
  param: Param;
  value: string;
  autoFocus: boolean;
  onChange(value: string): void;
}

function ParamInput({
  param: { type, label, choices = [], example, min = 0, max = LARGEST_NUMBER },
  ...props
}: ParamProps): ReactElement {
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);

  switch (type) {
    case 'character':
    case 'item':
    case 'map':
    case 'recipe':
    case 'template':
    case 'page':
    case 'sound':
    case 'track':
    case 'effect':
      return <RecordInput {...props} label={label} kind={type} />;
    case 'characters':
      return <PartyInput {...props} label={label} />;
    case 'anyItem':
      return <RecordInput {...props} label={label} kind="item" />;
    case 'table':
      return <RecordInput {...props} label={label} kind="table" first={['none']} />;
    case 'effects':
      return <EffectsInput {...props} label={label} />;
    case 'ruleSet':
      return (
        <Segments {...props} label={label} options={ruleSets.map(({ id, name }) => ({ value: id, label: name }))} />
      );
    case 'choice':
      return <Segments {...props} label={label} options={optionsOf(choices, capitalised)} />;
    case 'number':
      return <StepperInput {...props} label={label} min={min} max={max} />;
    case 'goods':
      return <GoodsInput {...props} label={label} />;
    case 'flag':
      return (
        <CheckInput label={label} value={props.value === 'on'} onChange={(on) => props.onChange(on ? 'on' : 'off')} />
      );
    default:
      return (
        <TextInput
          {...props}
          label={label}
          placeholder={example}
          multiline={example?.includes('\n') ?? type === 'text'}
        />
      );
  }
}

export function CommandDialog({
  form: { title, command, fixed = [], submit: label = 'Save', wide, makes, afterwards },
}: {
  form: CommandForm;
}): ReactElement {
  const params = useCampaign((state) => state.rulebook.specs.find(({ verb }) => verb === command.verb)?.params) ?? {};
  const [args, setArgs] = useState(command.args);
  const { submit, problem } = useSubmit(afterwards);
  const shown = Object.entries(params).filter(([key]) => !fixed.includes(key));
  const isIncomplete = shown.some(([key, { optional }]) => !optional && !args[key]?.trim());
  // An emptied note is a note to clear; any other empty field was simply left out.
  const given = Object.entries(args).filter(
    ([key, value]) => value.trim() !== '' || (params[key]?.type === 'text' && !params[key].example),
  );

  const filled = { ...command, args: Object.fromEntries(given) };
  const namesake = useCampaign(
    ({ records }) =>
      makes && [...records[makes].values()].find(({ name }) => fold(name) === fold(args.name ?? ''))?.name,
  );
  const isUnedited = label === 'Save' && args === command.args;
  return (
    <FormDialog
      title={title}
      wide={wide}
      onClose={closeDialog}
      submit={{
        label,
        disabled: isIncomplete || namesake !== undefined,
        run: () => (isUnedited ? closeDialog() : submit(filled)),
      }}
    >
      {shown.map(([key, param], index) => (
        <ParamInput
          key={key}
          param={param}
          value={args[key] ?? ''}
          autoFocus={index === 0}
          onChange={(value) => setArgs({ ...args, [key]: value })}
        />
      ))}
      {!isIncomplete && <Odds command={filled} />}
      {namesake && (
        <Problem
          text={`${namesake} is ${makes === 'track' ? 'a track' : 'in the library'} already. Choose another name.`}
        />
      )}
      {problem}
    </FormDialog>
  );
}
