import type { ReactElement } from 'react';

/** Past so many, segments would be too thin to count. */
const MOST_DRAWN = 12;

/** How full a track is. */
export function Segmented({ filled, segments }: { filled: number; segments: number }): ReactElement {
  const drawn = Math.min(segments, MOST_DRAWN);
  return (
    <span className="segmented">
      <span aria-hidden>
        {Array.from({ length: drawn }, (_, index) => index + 1).map((place) => (
          <i key={place} className={place <= (filled * drawn) / segments ? 'filled' : undefined} />
        ))}
      </span>
      {filled}/{segments}
    </span>
  );
}
