import { useEffect } from 'react';
import type { JournalPage } from '#shared/model/records.ts';
import type { CampaignState } from './campaign.ts';
import { useCampaign } from './campaign.ts';
import { openBeside, useView } from './view.ts';

/** The one that was given to it, or else the one of the same name. */
function pageOfMap({ records, currentMap }: CampaignState): JournalPage | undefined {
  const [pages, name] = [[...records.page.values()], records.map.get(currentMap ?? '')?.name];
  return pages.find(({ map }) => map === currentMap) ?? pages.find((page) => !page.map && page.name === name);
}

/** Going to a map opens its page. */
export function useMapsOwnPage(): void {
  const map = useCampaign((state) => state.currentMap);
  useEffect(() => {
    if (map === useView.getState().besideOf) return;
    const page = pageOfMap(useCampaign.getState());
    useView.setState({ besideOf: map });
    if (page) openBeside(page.id);
  }, [map]);
}
