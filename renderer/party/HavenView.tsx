import { Castle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCampaign } from '../state/campaign.ts';
import { Empty } from '../ui/badges.tsx';
import { PartyPanel } from './PartyView.tsx';

export function HavenView(): ReactElement {
  const panels = useCampaign((state) => state.rulebook.havenPanels);
  return (
    <>
      <div className="page-head">
        <h2 className="grow">Haven</h2>
      </div>
      <div className="page-body party">
        {panels.map((id) => (
          <PartyPanel key={id} id={id} />
        ))}
        {panels.length === 0 && (
          <Empty icon={Castle} title="There can be no haven" text="Switch Overland and Siege on, in Rules." />
        )}
      </div>
    </>
  );
}
