import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useCampaign } from '../state/campaign.ts';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';

/** Who moves with the selected character. Switching one off splits the party. */
export function Company({ ids }: { ids: string[] }): ReactElement | null {
  const characters = useCampaign((state) => state.records.character);
  const leftBehind = useView((view) => view.leftBehind);
  if (ids.length === 0) return null;
  const leave = (without: string[]): void => useView.setState({ leftBehind: without, aiming: null });
  const isAlone = ids.every((id) => leftBehind.includes(id));
  return (
    <section className="row company" aria-label="Moves with">
      <h3 className="eyebrow">Moves with</h3>
      {ids.map((id) => (
        <ToggleButton
          key={id}
          className="chip"
          isSelected={!leftBehind.includes(id)}
          onChange={(comes) => leave(comes ? leftBehind.filter((other) => other !== id) : [...leftBehind, id])}
        >
          {characters.get(id)?.name}
        </ToggleButton>
      ))}
      <Button look="quiet small" onPress={() => leave(isAlone ? [] : ids)}>
        {isAlone ? 'All' : 'Alone'}
      </Button>
    </section>
  );
}
