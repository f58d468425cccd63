import type { ReactElement } from 'react';
import { memo } from 'react';
import { ToggleButton } from 'react-aria-components';
import { signed } from '#shared/words.ts';
import { useView } from '../state/view.ts';

const USUAL = [-4, -2, -1, 1, 2, 4];

/** Sets the one-off modifier for the next roll. */
export const Modifier = memo(function Modifier(): ReactElement {
  const modifier = useView((view) => view.modifier);
  const values = [...new Set([...USUAL, modifier])].filter(Boolean).sort((a, b) => a - b);
  return (
    <fieldset
      className="modifier"
      aria-label="Modifier for the next roll"
      title="For the next roll only. The keys are , and ."
    >
      {values.map((value) => (
        <ToggleButton
          key={value}
          isSelected={value === modifier}
          onChange={(on) => useView.setState({ modifier: on ? value : 0 })}
        >
          {signed(value)}
        </ToggleButton>
      ))}
    </fieldset>
  );
});
