import './log.css';
import { memo, type ReactElement, useEffect, useRef, useState } from 'react';
import { LONGEST_LOG, type LogEntry } from '#shared/views/timeline.ts';
import { showPage } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { isRoutine } from './digest.ts';
import { Fold, LogLines } from './LogLines.tsx';
import { useLog } from './useLog.ts';

const PAGE = 40;
const SHORTEST_FOLD = 3;

/** Routine entries in a row make one run. The last entry always stands alone. */
function runsOf(entries: LogEntry[]): LogEntry[][] {
  const runs: LogEntry[][] = [];
  let wasRoutine = false;
  for (const entry of entries) {
    const isSo = entry !== entries.at(-1) && entry.events.every(isRoutine);
    if (isSo && wasRoutine) runs.at(-1)?.push(entry);
    else runs.push([entry]);
    wasRoutine = isSo;
  }
  return runs.flatMap((run) => (run.length < SHORTEST_FOLD ? run.map((entry) => [entry]) : [run]));
}

const Run = memo(
  function Run({ entries }: { entries: LogEntry[] }): ReactElement {
    const [first] = entries;
    if (first && entries.length === 1) return <LogLines events={first.events} time={first.seconds} />;
    return <Fold events={entries.flatMap(({ events }) => events)} />;
  },
  ({ entries: before }, { entries }) => before.length === entries.length && before.at(-1)?.id === entries.at(-1)?.id,
);

/** Shows the end of the log, unless that would leave the last entry's first card out of sight. */
function showLast(log: HTMLElement): void {
  log.scrollTop = 0;
  const card = log.querySelector('.entry:last-child .moment');
  if (card) log.scrollTop = Math.min(0, card.getBoundingClientRect().top - log.getBoundingClientRect().top - 4);
}

/** Those of one map, or of all. */
export const LatestEntries = memo(function LatestEntries({ map = null }: { map?: string | null }): ReactElement {
  const [count, setCount] = useState(PAGE);
  const entries = useLog(map, count);
  const log = useRef<HTMLElement>(null);
  const last = entries.at(-1)?.id;
  useEffect(() => {
    const frame = requestAnimationFrame(() => last !== undefined && log.current && showLast(log.current));
    return () => cancelAnimationFrame(frame);
  }, [last]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section className="latest" aria-label="Latest entries" tabIndex={0} ref={log}>
      <div>
        {entries.length === count && (
          <Button
            look="quiet small"
            onPress={() => (count < LONGEST_LOG ? setCount(count + PAGE) : showPage('timeline'))}
          >
            {count < LONGEST_LOG ? 'Show earlier entries' : 'The rest is in the timeline'}
          </Button>
        )}
        {runsOf(entries).map((run) => (
          <Run key={run[0]?.id} entries={run} />
        ))}
      </div>
    </section>
  );
});
