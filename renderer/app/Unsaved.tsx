import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { SAVE_COPY } from '#shared/commands/keeping.ts';
import { useCampaign } from '../state/campaign.ts';
import { exportTo } from '../state/commands.ts';
import { openCampaign } from '../state/opening.ts';
import { toast } from '../state/toasts.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/FormDialog.tsx';

/** When the campaign's own file takes nothing more, play goes on in the copy. */
export async function saveCopy(): Promise<void> {
  const isRescue = useCampaign.getState().unsaved !== null;
  const answer = await exportTo('copy', 'holdout', (path) => commandFor(SAVE_COPY, { path }));
  if (!isRescue || !answer?.ok) return;
  await openCampaign(answer.data.path);
  toast({ text: `${answer.text} You are now playing in it.`, tone: 'plain' });
}

/** It stays until something has been saved again. */
export function Unsaved(): ReactElement | null {
  const unsaved = useCampaign((state) => state.unsaved);
  const path = useCampaign((state) => state.path) ?? undefined;
  if (!unsaved) return null;
  return (
    <div className="unsaved">
      <Problem text={`${unsaved} Your last step was not taken; all before it is here.`}>
        <Button look="primary" onPress={saveCopy}>
          Save a copy…
        </Button>
        <Button onPress={() => openCampaign(path)}>Open the file again</Button>
      </Problem>
    </div>
  );
}
