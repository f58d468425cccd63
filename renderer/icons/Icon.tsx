import type { ReactElement } from 'react';
import type { IconName } from '#shared/model/icons.ts';
import { ICON_SIDE, useOutlines } from './outlines.ts';
import './icon.css';

/** In the colour of the text, and a little taller. It always goes with words, so screen readers skip it. */
export function Icon({ name }: { name: IconName }): ReactElement {
  const outline = useOutlines((outlines) => outlines.get(name));
  return (
    <svg aria-hidden="true" className="game-icon" data-icon={name} viewBox={`0 0 ${ICON_SIDE} ${ICON_SIDE}`}>
      <path d={outline} />
    </svg>
  );
}
