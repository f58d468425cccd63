import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REPLY } from '#shared/commands/posts.ts';
import type { ThreadPart } from '#shared/views/posts.ts';
import { isTaken, LONGEST_THREAD } from '#shared/views/posts.ts';
import { countOf } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useRoster } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { optionsOf, SelectInput, TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

const NOBODY = 'none';

/** What the GM is told of a post, and the button that takes it as a new reply all the same. */
const FATES: Partial<Record<ThreadPart['fate'], [note: string, overrule?: string]>> = {
  repeat: ['Skipped: it is on the desk', 'Add it anyway'],
  old: ['Skipped: from an earlier turn', 'Add it anyway'],
  late: ['Skipped: edited after it was played', 'Add it anyway'],
  edit: ['An edit: it replaces their reply', 'Keep both'],
  again: ['The same words as on an earlier turn'],
};

export function RepliesDialog(): ReactElement {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<Record<number, [key: string, who: string]>>({});
  const party = useRoster().filter(({ side, life }) => side === 'player' && life === 'alive');
  const isTooLong = text.length > LONGEST_THREAD;
  const choices = Object.values(chosen);
  const { value: parts = [], fresh } = useRequest('thread', isTooLong ? undefined : { text, choices });
  const { submit, problem } = useSubmit();
  const taken = parts.filter(isTaken).length;

  /** It goes for every post under that name that has no owner yet. */
  function choose(index: number, who: string): void {
    const author = parts[index]?.author;
    const places = parts.flatMap((part, place) =>
      place === index || (author && part.author === author && part.fate === 'unknown') ? [place] : [],
    );
    setChosen({ ...chosen, ...Object.fromEntries(places.map((place) => [place, [`part${place + 1}`, who]])) });
  }

  return (
    <FormDialog
      title="Paste replies"
      wide
      onClose={closeDialog}
      submit={{
        label: `Add ${countOf(taken, 'reply', 'replies')}`,
        disabled: !fresh || taken === 0 || parts.some(({ fate }) => fate === 'unknown'),
        run: () => submit(commandFor(REPLY, { thread: text }, choices)),
      }}
    >
      <TextInput
        label="One reply, or the thread as you copied it"
        multiline
        autoFocus
        value={text}
        onChange={(next) => {
          setText(next);
          setChosen({});
        }}
      />
      {numbered(parts).map(({ key, value: part }) => {
        const { author, who, fate } = part;
        const [note, overrule] = FATES[fate] ?? [];
        return (
          <div key={key} className="thread-part">
            <SelectInput
              bare
              label={`Whose is the reply${author && ` by ${author}`}`}
              placeholder={author ? `Who is ${author}?` : 'Whose is it?'}
              value={who ?? (fate === 'unknown' ? '' : NOBODY)}
              options={[...optionsOf(party.map(({ name }) => name)), { value: NOBODY, label: 'Leave it out' }]}
              onChange={(next) => choose(key, next)}
            />
            <div className="row">
              <span className={`clip grow ${isTaken(part) ? '' : 'muted'}`}>{part.text}</span>
              {note && <span className={`chip ${fate === 'late' || fate === 'again' ? 'warning' : ''}`}>{note}</span>}
              {overrule && who && (
                <Button look="quiet small" onPress={() => setChosen({ ...chosen, [key]: [`new${key + 1}`, who] })}>
                  {overrule}
                </Button>
              )}
            </div>
          </div>
        );
      })}
      {isTooLong && <Problem text="That is too long. Paste it a page at a time." />}
      {problem}
    </FormDialog>
  );
}
