import { type ReactElement, useEffect, useState } from 'react';
import { needsText } from '#shared/model/events.ts';
import type { DiePrompt } from '../state/dialogs.ts';
import { askPhonesFor } from '../state/phones.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

/** Asks for all the players' dice of one turn at once. */
export function DiceDialog({ prompt: { dice = [], reply } }: { prompt: DiePrompt }): ReactElement {
  const [texts, setTexts] = useState(dice.map(() => ''));
  const [problem, setProblem] = useState('');
  const faces = texts.map(Number);
  useEffect(
    () =>
      askPhonesFor(dice, (given) =>
        given.length === dice.length && given.every((face) => face !== null)
          ? reply(given)
          : setTexts((now) => now.map((text, index) => String(given[index] ?? text))),
      ),
    [dice, reply],
  );

  function answer(): void {
    const bad = dice.findIndex(
      ({ sides }, index) => !/^\d+$/.test(texts[index] ?? '') || !faces[index] || faces[index] > sides,
    );
    if (bad < 0) reply(faces);
    else setProblem(`Die ${bad + 1} needs a number from 1 to ${dice[bad]?.sides}.`);
  }

  return (
    <FormDialog
      title={`The players' dice: ${dice.length}`}
      roomy
      onClose={() => reply('cancel')}
      submit={{ label: 'Enter', run: answer }}
      extra={
        <Button look="quiet" onPress={() => reply('roll the rest')}>
          Let the app roll them
        </Button>
      }
    >
      {numbered(dice).map(({ key, value: { by, label, sides, target, guide } }) => (
        <div key={key} className="row dice-row">
          <TextInput
            bare
            label={`Die ${key + 1}: ${by} ${label}`}
            placeholder={`d${sides}`}
            value={texts[key] ?? ''}
            onChange={(text) => setTexts(texts.with(key, text.trim()))}
            inputMode="numeric"
            autoFocus={key === 0}
          />
          <span className="grow">
            <b>{by}</b>: {label}
            {target && `, on ${needsText(target)}`} <span className="muted">{guide}</span>
          </span>
        </div>
      ))}
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
