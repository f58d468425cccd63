import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REPLY } from '#shared/commands/posts.ts';
import { LONGEST_THREAD } from '#shared/views/posts.ts';
import { countOf } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useRoster } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { SelectInput, TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

const NOBODY = 'nobody';

export function RepliesDialog(): ReactElement {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const party = useRoster().filter(({ side, life }) => side === 'player' && life === 'alive');
  const isTooLong = text.length > LONGEST_THREAD;
  const { value = [], fresh } = useRequest('thread', isTooLong ? undefined : text);
  const { submit, problem } = useSubmit();
  const parts = value.map((part, index) => {
    const key = `${index} ${part.author}`;
    return { ...part, key, id: chosen[key] ?? party.find(({ name }) => name === part.who)?.id ?? '' };
  });
  const taken = parts.flatMap(({ id, text: words }) =>
    party.filter((one) => one.id === id).map(({ name }): [string, string] => [name, words]),
  );
  return (
    <FormDialog
      title="Paste replies"
      wide
      onClose={closeDialog}
      submit={{
        label: `Add ${countOf(taken.length, 'reply', 'replies')}`,
        disabled: !fresh || taken.length === 0 || parts.some(({ id }) => id === ''),
        run: () => submit(commandFor(REPLY, {}, taken)),
      }}
    >
      <TextInput
        label="One reply, or the thread as you copied it"
        multiline
        autoFocus
        value={text}
        onChange={setText}
      />
      {numbered(parts).map(({ value: { key, author, id, text: words } }) => (
        <div key={key} className="thread-part">
          <SelectInput
            bare
            label={`Whose is the reply${author && ` by ${author}`}`}
            placeholder={author ? `Who is ${author}?` : 'Whose is it?'}
            value={id}
            options={[
              ...party.map((one) => ({ value: one.id, label: one.name })),
              { value: NOBODY, label: 'Leave it out' },
            ]}
            onChange={(next) => setChosen({ ...chosen, [key]: next })}
          />
          <span className="muted clip">{words}</span>
        </div>
      ))}
      {isTooLong && <Problem text="That is too long. Paste it a page at a time." />}
      {problem}
    </FormDialog>
  );
}
