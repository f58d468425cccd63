import type { ReactElement } from 'react';
import { useAsked } from '../state/useAsked.ts';
import { EntryLine } from './EntryLine.tsx';

const SHOWN = 12;

export function LatestEntries(): ReactElement {
  const rows = useAsked('timeline', { first: -SHOWN, count: SHOWN }).value?.rows ?? [];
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
