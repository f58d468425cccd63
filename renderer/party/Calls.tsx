import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { begin } from '../character/begin.ts';
import { useCampaign } from '../state/campaign.ts';
import { showPage } from '../state/view.ts';
import { Button, Tip } from '../ui/Button.tsx';

/** What is waiting for the GM. Any beyond `most` are in the Party view. */
export function Calls({ most = Number.POSITIVE_INFINITY }: { most?: number }): ReactElement | null {
  const calls = useCampaign((state) => state.standing.calls);
  if (calls.length === 0) return null;
  return (
    <ul className="calls" aria-label="Waiting for you">
      {calls.slice(0, most).map(({ text, secret, actions }, place) => (
        <li key={text} className={`card row ${secret ? 'secret' : ''}`}>
          {secret && <EyeOff />}
          <span>{text}</span>
          {actions.map((action, index) => (
            <Tip key={action.label} text={action.refusal} placement="top">
              <Button look={index === 0 && !action.refusal ? 'primary' : undefined} onPress={() => begin(action)}>
                {action.label}
              </Button>
            </Tip>
          ))}
          {place === most - 1 && calls.length > most && (
            <Button look="quiet" onPress={() => showPage('party')}>
              {calls.length - most} more
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
