import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { TURN } from '#shared/commands/core.ts';
import { byRank } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

/** Asked before a turn is ended with replies still waiting. */
export function UnresolvedDialog({ afterwards }: { afterwards?(): void }): ReactElement {
  const { reply, character } = useCampaign((state) => state.records);
  const waiting = [...reply.values()]
    .filter(({ state, who }) => state === 'waiting' && character.has(who))
    .sort(byRank);
  const { submit, problem } = useSubmit(afterwards);
  return (
    <FormDialog
      title={`${countOf(waiting.length, 'reply is', 'replies are')} not resolved`}
      closeLabel="Go back"
      onClose={closeDialog}
      submit={{ label: 'End the turn anyway', run: () => submit(commandFor(TURN, {})) }}
    >
      {waiting.map(({ id, who, played }) => (
        <p key={id}>
          <b>{character.get(who)?.name}</b>:{' '}
          {played > 0 ? 'the rest of the plan will not be played.' : 'it will wait for the next turn.'}
        </p>
      ))}
      {problem}
    </FormDialog>
  );
}
