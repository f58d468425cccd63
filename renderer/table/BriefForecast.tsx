import { type ReactElement, useId } from 'react';
import type { Command } from '#shared/commands/command.ts';
import { percent } from '#shared/words.ts';
import { useActivity } from '../state/activity.ts';
import { useRequest } from '../state/useRequest.ts';

const RUNS = 200;

/** A forecast in a line, to set beside others. */
export function BriefForecast({ map, after }: { map: string; after?: Command }): ReactElement {
  const topic = useId();
  const { value, fresh, error } = useRequest(
    'forecast',
    { hidden: false, runs: RUNS, map, after, topic },
    { showsErrors: true },
  );
  const share = useActivity(({ jobs }) => jobs.findLast((job) => job.topic === topic)?.share ?? 0);
  if (error) return <small>{error}</small>;
  if (!value || !fresh) return <progress aria-label="Fights played" value={share} />;
  const expected = (fate: 'death' | 'infection'): string =>
    value.survivors.reduce((sum, one) => sum + one[fate].value, 0).toFixed(1);
  return (
    <span>
      <b>{percent(value.wipe.value)}</b> a wipe
      <small>
        On average {expected('death')} die and {expected('infection')} are infected, in {RUNS} runs
      </small>
    </span>
  );
}
