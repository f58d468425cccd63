import { EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { plainText } from '#shared/model/events.ts';
import { headlineOf } from '#shared/views/moments.ts';
import { useCampaign } from '../state/campaign.ts';
import { useView } from '../state/view.ts';
import { useLatestStep } from './latest-step.ts';
import './banner.css';

/** It comes and goes by itself, and takes no click. The log announces the same words. */
export function Banner(): ReactElement | null {
  const { id, events } = useLatestStep();
  const asPlayers = useView((view) => view.asPlayers);
  const [over, setOver] = useState(events);
  const headline = headlineOf(
    events,
    (name) => [...useCampaign.getState().records.character.values()].find((one) => one.name === name)?.side,
  );
  if (!headline || over === events || asPlayers) return null;
  const { title, tone, told } = headline;
  const isSecret = told.audience !== 'all';
  return (
    <div key={id} aria-hidden className={`banner ${isSecret ? 'kept' : tone}`} onAnimationEnd={() => setOver(events)}>
      <small>
        {isSecret && <EyeOff />}
        {title}
      </small>
      <b>{plainText(told.words)}</b>
    </div>
  );
}
