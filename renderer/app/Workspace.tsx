import { House } from 'lucide-react';
import { memo } from 'react';
import { useMapsOwnPage } from '../state/beside.ts';
import { useDialogs } from '../state/dialogs.ts';
import { PhoneRequests } from '../table/PhoneRequests.tsx';
import { LogPane, RerollButton } from '../timeline/LogPane.tsx';
import { LongWork } from '../ui/LongWork.tsx';
import { OtherView } from './OtherView.tsx';
import { Unsaved } from './Unsaved.tsx';
import './app.css';
import {
  Castle,
  History,
  Library,
  type LucideIcon,
  Map as MapIcon,
  MessagesSquare,
  NotebookPen,
  SlidersHorizontal,
  Tent,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { CharacterPanel } from '../character/CharacterPanel.tsx';
import { Console } from '../console/Console.tsx';
import { MapView } from '../map/MapView.tsx';
import { useCampaign } from '../state/campaign.ts';
import { useRequest } from '../state/useRequest.ts';
import { type Page, showPage, useView } from '../state/view.ts';
import { LatestEntries } from '../timeline/LatestEntries.tsx';
import { Scrubber } from '../timeline/Scrubber.tsx';
import { TopBar } from './TopBar.tsx';

const PAGES: { page: Page; label: string; icon: LucideIcon }[] = [
  { page: 'home', label: 'Home', icon: House },
  { page: 'map', label: 'Map', icon: MapIcon },
  { page: 'party', label: 'Party', icon: Tent },
  { page: 'haven', label: 'Haven', icon: Castle },
  { page: 'roster', label: 'Roster', icon: Users },
  { page: 'timeline', label: 'Timeline', icon: History },
  { page: 'journal', label: 'Journal', icon: NotebookPen },
  { page: 'posts', label: 'Posts', icon: MessagesSquare },
  { page: 'library', label: 'Library', icon: Library },
  { page: 'rules', label: 'Rules', icon: SlidersHorizontal },
];

const NOTES = <OtherView name="notes" />;

const Rail = memo(function Rail({ page }: { page: Page }): ReactElement {
  const hasHaven = useCampaign((state) => state.rulebook.havenPanels.length > 0);
  return (
    <nav className="rail" aria-label="Views">
      {' '}
      {PAGES.filter((one) => hasHaven || one.page !== 'haven').map(({ page: one, label, icon: Icon }) => (
        <Button key={one} aria-current={one === page ? 'page' : undefined} onPress={() => showPage(one)}>
          <Icon />
          {label}
        </Button>
      ))}
    </nav>
  );
});

export function Workspace(): ReactElement {
  const page = useView((view) => view.page);
  const selected = useView((view) => view.selected);
  const visiting = useCampaign((state) => state.history.visiting);
  const libraryTab = useView((view) => view.libraryTab);

  const postTab = useView((view) => view.postTab);
  const hasDialog = useDialogs(({ open }) => open !== null);
  useMapsOwnPage();
  const without = useView((view) => view.leftBehind);
  const { value } = useRequest('sheet', selected === null ? undefined : { who: selected, without });
  const sheet = value?.id === selected ? value : undefined;
  return (
    <div className={`workspace ${visiting === null ? '' : 'visiting'}`}>
      <TopBar />
      <Rail page={page} />
      <main>
        <Unsaved />
        {page === 'map' ? <MapView sheet={sheet} /> : <OtherView name={page} />}
        <div className="dock">
          {!hasDialog && <LongWork />}

          {(page === 'party' ||
            page === 'haven' ||
            (page === 'posts' && postTab === 'replies') ||
            (page === 'library' && libraryTab === 'table')) && (
            <div className="strip">
              <LatestEntries />
              <RerollButton />
            </div>
          )}
          {visiting === null ? <Console /> : <Scrubber step={visiting} />}
          {!hasDialog && <PhoneRequests />}
        </div>
      </main>
      {(page === 'map' || page === 'roster') && (
        <div className="side">
          <CharacterPanel sheet={sheet} />
          {page === 'map' && <LogPane notes={NOTES} />}
        </div>
      )}
    </div>
  );
}
