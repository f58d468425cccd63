import type { ReactElement } from 'react';
import { useRequest } from '../state/useRequest.ts';
import { numbered } from '../ui/numbered.ts';
import { LogLines } from './LogLines.tsx';

/** It stands in for the latest entries while the GM sees as the players do. */
export function PlayersLog(): ReactElement {
  const told = useRequest('playersLog', null).value ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section className="latest" aria-label="What the players have been told" tabIndex={0}>
      <div>
        {numbered(told).map(({ key, value: { time, events } }) => (
          <LogLines
            key={key}
            time={time}
            events={events.map((event) => ({ kind: 'story', audience: 'all', ...event }))}
          />
        ))}
      </div>
    </section>
  );
}
