import { type ReactElement, type ReactNode, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { HURT, MEND } from '#shared/commands/effects.ts';
import { useCampaign } from '../state/campaign.ts';
import { attempt } from '../state/commands.ts';
import { Problem } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';

interface Props {
  who: string;
  /** The name of the rule set whose bar or boxes these are. */
  game: string;
  label: string;
  example: number;
  children: ReactNode;
}

/** A Health bar or a row of boxes that takes "-15" to hurt, and "+15" to mend. */
export function HarmButton({ who, game, label, example, children }: Props): ReactElement {
  const [text, setText] = useState<string>();
  const [problem, setProblem] = useState('');
  const hint = `−${example} hurts, +${example} mends. Dice work too`;

  async function rule(): Promise<void> {
    const [, sign, amount] = /^\s*([-−–+])(.+)$/.exec(text ?? '') ?? [];
    if (!amount) return setProblem('Begin with − to hurt, or + to mend.');
    const rules = useCampaign.getState().rulebook.ruleSets.find(({ name }) => name === game)?.id;
    const answer = await attempt(commandFor(sign === '+' ? MEND : HURT, { who: { id: who }, amount, rules }));
    if (answer?.ok) setText(undefined);
    else setProblem(answer?.error ?? '');
  }

  return (
    <DialogTrigger
      isOpen={text !== undefined}
      onOpenChange={(isOpen) => {
        setText(isOpen ? '' : undefined);
        setProblem('');
      }}
    >
      <Button className="harm" aria-label={`${label}: hurt or mend`}>
        {children}
      </Button>
      <Popover className="card" offset={4}>
        <Dialog className="explanation" aria-label={`${label}: hurt or mend`}>
          <TextInput
            label={hint}
            value={text ?? ''}
            onChange={setText}
            onKeyDown={(event) => (event.key === 'Enter' ? rule() : event.continuePropagation())}
            autoFocus
          />
          {problem && <Problem text={problem} />}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
