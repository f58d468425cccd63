import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { ROLL } from '#shared/commands/core.ts';
import { attempt } from '../state/commands.ts';
import { closeDialog } from '../state/dialogs.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, TextInput } from '../ui/inputs.tsx';

const DICE = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd%'];

/** It stays open, since one roll often leads to another. */
export function DiceTray(): ReactElement {
  const [notation, setNotation] = useState('');
  const [secret, setSecret] = useState(false);
  const [last, setLast] = useState<{ total?: unknown; text: string; secret: boolean }>();
  async function roll(dice: string): Promise<void> {
    const answer = await attempt(commandFor(ROLL, { notation: dice, secret: secret ? 'on' : undefined }));
    if (answer)
      setLast(answer.ok ? { total: answer.data.total, text: answer.text, secret } : { text: answer.error, secret });
  }
  return (
    <FormDialog
      title="Dice tray"
      onClose={closeDialog}
      closeLabel="Close"
      submit={{ label: 'Roll', disabled: notation.trim() === '', run: () => roll(notation) }}
      extra={<CheckInput label="In secret" value={secret} onChange={setSecret} />}
    >
      <TextInput
        label="Dice"
        placeholder="2d6+1, 2d20kh, 4d6dl1, 3d6!"
        value={notation}
        onChange={setNotation}
        autoFocus
      />
      <div className="row tray">
        {DICE.map((dice) => (
          <Button key={dice} onPress={() => roll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <div role="status">
        {last?.total !== undefined && (
          <p className={`row rolled ${last.secret ? 'secret' : ''}`}>
            <strong>{String(last.total)}</strong> {last.text}
          </p>
        )}
      </div>
      {last && last.total === undefined && <Problem text={last.text} />}
    </FormDialog>
  );
}
