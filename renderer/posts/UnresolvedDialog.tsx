import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { TURN } from '#shared/commands/core.ts';
import { byRank } from '#shared/model/records.ts';
import { countOf, someOf } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

/** Asked before a turn is ended with replies still waiting, or with `silent` players neither excused nor absent. */
export function UnresolvedDialog({ silent, afterwards }: { silent: string[]; afterwards?(): void }): ReactElement {
  const { reply, character } = useCampaign((state) => state.records);
  const waiting = [...reply.values()]
    .filter(({ state, who }) => state === 'waiting' && character.has(who))
    .sort(byRank);
  const names = silent.flatMap((id) => character.get(id)?.name ?? []);
  const { submit, problem } = useSubmit(afterwards);
  return (
    <FormDialog
      title={
        waiting.length > 0
          ? `${countOf(waiting.length, 'reply is', 'replies are')} not resolved`
          : `${countOf(names.length, 'player has', 'players have')} not replied`
      }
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
      {names.length > 0 && (
        <p>
          <b>{someOf(names)}</b>: no absence will be marked, and no standing orders played.
        </p>
      )}
      {problem}
    </FormDialog>
  );
}
