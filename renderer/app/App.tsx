import type { ReactElement } from 'react';
import { Migrating } from '../start/Migrating.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { useCampaign } from '../state/campaign.ts';
import { useDialogs } from '../state/dialogs.ts';
import { Toasts } from '../ui/Toasts.tsx';
import { OtherView } from './OtherView.tsx';
import { Workspace } from './Workspace.tsx';

export function App(): ReactElement {
  const path = useCampaign((state) => state.path);
  const welcome = useCampaign((state) => state.welcome);
  const wantsDialogs = useDialogs(({ open, prompt }) => open !== null || prompt !== null);
  return (
    <>
      {path ? <Workspace key={path} /> : welcome && <StartScreen welcome={welcome} />}
      <OtherView name="dialogs" wanted={wantsDialogs || (welcome !== null && !path)} />
      <Migrating />
      <Toasts />
    </>
  );
}
