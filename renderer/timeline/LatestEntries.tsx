import { RefreshCw } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useCampaign } from '../state/campaign.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { IconButton } from '../ui/Button.tsx';
import { EntryLine } from './EntryLine.tsx';

export const LatestEntries = memo(function LatestEntries(): ReactElement {
  const rows = useCampaign((state) => state.latest);
  const { head, visiting } = useCampaign((state) => state.history);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section className="latest" aria-label="Latest entries" tabIndex={0}>
      <div>
        {rows.map((row) => (
          <EntryLine key={row.id} entry={row}>
            {row.id === head && visiting === null && row.events.some(({ rolls }) => rolls) && (
              <IconButton
                icon={RefreshCw}
                label="Reroll"
                tip="Reroll: both tries stay in the timeline"
                onPress={GAME_MENU.reroll}
              />
            )}
          </EntryLine>
        ))}
      </div>
    </section>
  );
});
