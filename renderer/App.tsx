import type { ReactElement } from 'react';
import { Dialogs } from './frame/Dialogs.tsx';
import { Workspace } from './frame/Workspace.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { useCampaign } from './state/campaign.ts';
import { Toasts } from './ui/Toasts.tsx';

export function App(): ReactElement {
  const path = useCampaign((state) => state.path);
  const welcome = useCampaign((state) => state.welcome);
  return (
    <>
      {path ? <Workspace key={path} /> : welcome && <StartScreen welcome={welcome} />}
      <Dialogs />
      <Toasts />
    </>
  );
}
