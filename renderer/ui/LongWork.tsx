import type { ReactElement } from 'react';
import { useActivity } from '../state/activity.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { Button } from './Button.tsx';

/** The long work that is under way, with its progress and a way to stop it. Play goes on meanwhile. */
export function LongWork(): ReactElement | null {
  const jobs = useActivity((activity) => activity.jobs).filter(({ topic }) => !topic);
  if (jobs.length === 0) return null;
  return (
    <ul className="long-work" aria-label="Under way">
      {jobs.map(({ id, title, share }) => (
        <li key={id} className="card row">
          <span className="clip">{title}…</span>
          <progress className="grow" value={share} aria-label={title} />
          <Button look="small" aria-label={`Cancel: ${title}`} onPress={() => ask('cancelJob', id).catch(showError)}>
            Cancel
          </Button>
        </li>
      ))}
    </ul>
  );
}
