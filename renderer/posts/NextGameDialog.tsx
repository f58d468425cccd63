import { type ReactElement, useState } from 'react';
import type { ResultOf } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { NEXT_GAME } from '#shared/commands/posts.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useRoster } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { openCampaign } from '../state/opening.ts';
import { showError } from '../state/toasts.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { NameChecks, TextInput } from '../ui/inputs.tsx';

export function NextGameDialog(): ReactElement {
  const survivors = useRoster().flatMap(({ side, life, name }) =>
    side === 'player' && life === 'alive' ? [name] : [],
  );
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(survivors);
  const { submit, problem } = useSubmit<ResultOf<typeof NEXT_GAME>>(({ path }) => openCampaign(path));
  async function start(): Promise<void> {
    const path = await ask('chooseSaveFile', { name, extension: 'holdout' });
    if (path)
      submit(
        commandFor(NEXT_GAME, {
          path,
          name,
          who: chosen.join(',') || undefined,
          alone: chosen.length === 0 ? 'on' : undefined,
        }),
      );
  }
  return (
    <FormDialog
      title="Next game"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Start it…', disabled: name.trim() === '', run: () => start().catch(showError) }}
    >
      <TextInput label="Name" autoFocus value={name} onChange={setName} />
      <p className="muted">
        A new campaign, with these rulings and this library. The survivors bring their wounds and their packs, and
        anyone may join on its first turn. This campaign stays as it is.
      </p>
      <NameChecks names={survivors} chosen={chosen} onChange={setChosen} />
      {problem}
    </FormDialog>
  );
}
