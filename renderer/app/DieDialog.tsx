import { type ReactElement, useEffect, useState } from 'react';
import { needsText } from '#shared/model/events.ts';
import { capitalised, signed } from '#shared/words.ts';
import type { DiePrompt } from '../state/dialogs.ts';
import { askPhonesFor } from '../state/phones.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';

/** Asks for one real die after another. It stays open between them, so digits and Enter are all that it takes. */
export function DieDialog({ prompt: { die, typed, reply } }: { prompt: DiePrompt }): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  useEffect(() => askPhonesFor([die], ([face]) => face && reply([face])), [die, reply]);
  const added = (die.modifiers ?? []).map(({ label, value }) => `, ${signed(value)} ${label}`).join('');

  function answer(): void {
    const words = die.batch ? text.trim().split(/[\s,]+/) : [text.trim()];
    const bad = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > die.sides);
    setProblem(
      bad === undefined
        ? ''
        : `${bad || 'Nothing'} is not a face of a d${die.sides}. Type a number from 1 to ${die.sides}.`,
    );
    setText('');
    if (bad === undefined) reply(words.map(Number));
  }

  return (
    <FormDialog
      title={die.by ? `${die.by}: ${die.label}` : capitalised(die.label)}
      onClose={() => reply('cancel')}
      submit={{ label: 'Enter', run: answer }}
      extra={
        <Button look="quiet" onPress={() => reply('roll the rest')}>
          Roll the rest <kbd>R</kbd>
        </Button>
      }
    >
      {die.during && <p className="muted">{die.during}</p>}
      <div className="die-prompt">
        <TextInput
          label={`Roll a d${die.sides}${added}${die.target ? `. ${die.dreaded ? 'Trouble comes on' : 'It needs'} ${needsText(die.target)}.` : ''}`}
          value={text}
          onChange={(value) => (/[r*]/i.test(value) ? reply('roll the rest') : setText(value))}
          inputMode="numeric"
          autoFocus
        />
      </div>
      {die.guide && <p>{die.guide}</p>}
      {die.batch && (
        <p>
          Type all the {die.batch} checks at once, with spaces between: one for each square around that is not water, in
          reading order.
        </p>
      )}
      {typed.length > 0 && <p className="muted">Dice typed before this one: {typed.join(', ')}</p>}
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
