import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { WAIT } from '#shared/commands/core.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { closeDialog } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { ComingUp } from './ComingUp.tsx';

const USUAL = ['1 round', '5 minutes', '1 hour', '8 hours', '1 day'];

export function WaitDialog(): ReactElement {
  const [time, setTime] = useState('');
  const { submit, problem } = useSubmit();
  const wait = (span: string): void => submit(commandFor(WAIT, { time: span }));
  return (
    <FormDialog
      title="Let time pass"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Wait', disabled: !time.trim(), run: () => wait(time) }}
    >
      <TextInput
        label={WAIT.params.time.label}
        placeholder={WAIT.params.time.example}
        value={time}
        onChange={setTime}
        autoFocus
      />
      <div className="row wrap">
        {USUAL.map((span) => (
          <Button key={span} onPress={() => wait(span)}>
            {span}
          </Button>
        ))}
        <Button onPress={GAME_MENU.sleep}>Sleep until dawn…</Button>
      </div>
      <h3 className="eyebrow">Coming up</h3>
      <ComingUp onWait={wait} />
      {problem}
    </FormDialog>
  );
}
