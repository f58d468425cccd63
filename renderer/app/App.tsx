import type { ReactElement } from 'react';
import { Migrating } from '../start/Migrating.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { useCampaign } from '../state/campaign.ts';
import { Toasts } from '../ui/Toasts.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Workspace } from './Workspace.tsx';

export function App(): ReactElement {
  const path = useCampaign((state) => state.path);
  const welcome = useCampaign((state) => state.welcome);
  return (
    <>
      {path ? <Workspace key={path} /> : welcome && <StartScreen welcome={welcome} />}
      <Dialogs />
      <Migrating />
      <Toasts />
    </>
  );
}
