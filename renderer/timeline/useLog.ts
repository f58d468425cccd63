import { useEffect, useState } from 'react';
import type { LogEntry } from '#shared/views/timeline.ts';
import { useCampaign } from '../state/campaign.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';

/**
 * The last `count` entries of a map, or with null of all. The very last is always among them, wherever it was made.
 * Each update brings the latest few, so the earlier ones are read again only when those no longer reach back to them.
 */
export function useLog(map: string | null, count: number): LogEntry[] {
  const latest = useCampaign((state) => state.latest);
  const [anchor, setAnchor] = useState(latest.at(-1));
  const [earlier, setEarlier] = useState<LogEntry[]>([]);
  if (latest.length > 0 && !latest.some((entry) => entry === anchor)) setAnchor(latest.at(-1));

  useEffect(() => {
    if (!anchor) return;
    let isWanted = true;
    const take = (read: LogEntry[]): void => {
      if (isWanted) setEarlier((held) => read.map((entry) => held.find(({ id }) => id === entry.id) ?? entry));
    };
    // After the picture, which it must not hold up.
    const timer = setTimeout(() => ask('log', { last: anchor.id, map, count }).then(take, showError), 60);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [anchor, map, count]);

  return [...earlier.filter(({ id }) => id < (latest[0]?.id ?? 0)), ...latest]
    .filter((entry) => map === null || entry.map === map || entry === latest.at(-1))
    .slice(-count);
}
