import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { SOLE } from '#shared/model/records.ts';
import { momentOf, roughSpanOf } from '#shared/model/time.ts';
import { capitalised } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { Button } from '../ui/Button.tsx';

/** What the clock will bring. `onWait` is given the length of time to one of them. */
export function ComingUp({ onWait }: { onWait(time: string): void }): ReactElement {
  const upcoming = useCampaign((state) => state.sceneStatus.upcoming);
  const now = useCampaign((state) => state.records.clock.get(SOLE)?.seconds ?? 0);
  if (upcoming.length === 0) return <p className="muted">Nothing is on its way.</p>;
  return (
    <ul className="coming" aria-label="Coming up">
      {upcoming.map(({ at, label, secret, cancel }) => (
        <li key={`${at} ${label}`} className="row">
          <span className={`row grow ${secret ? 'secret' : ''}`}>
            {secret && <EyeOff />} {label} {at > now ? `in ${roughSpanOf(at - now)}` : 'at any moment'}
          </span>
          <span className="muted">{capitalised(momentOf(Math.max(at, now)))}</span>
          {cancel && (
            <Button look="small" onPress={() => send(cancel)}>
              Call it off
            </Button>
          )}
          <Button look="small" onPress={() => onWait(`${Math.max(1, at - now)}s`)}>
            Wait until then
          </Button>
        </li>
      ))}
    </ul>
  );
}
