import type { ReactElement } from 'react';
import { useRequest } from '../state/useRequest.ts';
import { numbered } from '../ui/numbered.ts';
import { EventLine } from './EntryLine.tsx';

/** It stands in for the latest entries while the GM sees as the players do. */
export function PlayersLog(): ReactElement {
  const told = useRequest('playersLog', null).value ?? [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section className="latest" aria-label="What the players have been told" tabIndex={0}>
      <div>
        {numbered(told).map(({ key, value: { time, events } }) => (
          <div key={key} className="entry">
            <time>{time}</time>
            <div className="grow">
              {numbered(events).map((event) => (
                <EventLine key={event.key} event={{ kind: 'story', audience: 'all', ...event.value }} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
