import { useEffect, useRef, useState } from 'react';
import type { Payloads, Replies, RequestName } from '#shared/api/requests.ts';
import { useCampaign } from './campaign.ts';
import { ask } from './ipc.ts';

export interface Asked<T> {
  /** The latest reply, which may be to an earlier payload while a new one is on its way. */
  value: T | undefined;
  /** Whether it answers this payload. */
  fresh: boolean;
}

/**
 * Asks the main process, and again whenever the payload or the campaign changes. An undefined payload asks nothing.
 * One request is out at a time, so a fast pointer never builds a queue.
 */
export function useAsked<N extends RequestName>(name: N, payload: Payloads[N] | undefined): Asked<Replies[N]> {
  const revision = useCampaign((state) => state.revision);
  const key = JSON.stringify(payload);
  const [reply, setReply] = useState<{ key: string; revision: number; value: Replies[N] | undefined }>();
  const isWaiting = useRef(false);

  useEffect(() => {
    if (key === undefined || isWaiting.current || (reply?.key === key && reply.revision === revision)) return;
    isWaiting.current = true;
    // A question that fails was about something that has just gone, and the next update replaces it.
    void ask(name, JSON.parse(key))
      .catch(() => undefined)
      .then((value) => {
        isWaiting.current = false;
        setReply({ key, revision, value });
      });
  }, [name, key, revision, reply]);

  return { value: key === undefined ? undefined : reply?.value, fresh: reply?.key === key };
}
