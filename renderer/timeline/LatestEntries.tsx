import type { ReactElement } from 'react';
import { useCampaign } from '../state/campaign.ts';
import { useAsked } from '../state/useAsked.ts';
import { EntryLine } from './EntryLine.tsx';

const SHOWN = 12;

export function LatestEntries(): ReactElement {
  const done = useCampaign((state) => state.history.done);
  const count = Math.min(SHOWN, done + 1);
  const rows = useAsked('timeline', { firstStep: done + 1 - count, count }).value ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section className="latest" aria-label="Latest entries" tabIndex={0}>
      <div>
        {rows.map((row) => (
          <EntryLine key={row.id} entry={row} />
        ))}
      </div>
    </section>
  );
}
