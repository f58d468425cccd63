// Asking the main process about the campaign, and asking again when that changes.

import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { DryRunResult } from '#shared/api/answers.ts';
import type { Payloads, Replies, RequestName } from '#shared/api/requests.ts';
import type { Command, Returns } from '#shared/commands/command.ts';
import { ask, logFault } from './ipc.ts';
import { showError } from './toasts.ts';

/** Nothing goes stale by itself, and nothing is kept once no component shows it. */
const client = new QueryClient({
  defaultOptions: { queries: { retry: false, staleTime: Number.POSITIVE_INFINITY, gcTime: 0, networkMode: 'always' } },
});

/** Their replies follow from the records and the current map alone, so a step that changes neither leaves them be. */
const OF_THE_RECORDS: readonly unknown[] = [
  ...['roster', 'catalogue', 'sheet', 'newSheet', 'cellActions', 'heat', 'panel', 'playersMap', 'supplies', 'links'],
  ...['preview', 'point', 'pointAtDoor', 'measure', 'odds', 'dryRun', 'rosterColumns'],
];

export function askAgain(haveRecordsChanged = true): void {
  const filter = {
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) =>
      haveRecordsChanged || !OF_THE_RECORDS.includes(queryKey[0]),
  };
  void client.cancelQueries(filter).then(() => client.invalidateQueries(filter));
}

const latest = new Map<RequestName, Promise<unknown>>();

/** One of each name is out at a time, and one that is no longer wanted is never sent, so a fast pointer builds no queue. */
function askInTurn<N extends RequestName>(name: N, payload: Payloads[N], signal: AbortSignal): Promise<Replies[N]> {
  if (payload && typeof payload === 'object' && 'topic' in payload)
    signal.addEventListener('abort', () => void ask('cancelJob', payload.topic).catch(logFault));
  const send = (): Promise<Replies[N]> => (signal.aborted ? Promise.reject(signal.reason) : ask(name, payload));
  const reply = (latest.get(name) ?? Promise.resolve()).then(send, send);
  latest.set(name, reply);
  return reply;
}

export interface Asked<T> {
  /** The latest reply, which may be to an earlier payload while a new one is on its way. */
  value: T | undefined;
  /** Whether it answers this payload. */
  fresh: boolean;
  /** Why there is no reply. */
  error?: string;
}

/** An undefined payload asks nothing. A failure is shown as a toast, unless the caller `showsErrors` itself. */
export function useRequest<N extends RequestName>(
  name: N,
  payload: Payloads[N] | undefined,
  { showsErrors = false } = {},
): Asked<Replies[N]> {
  const { data, error, isPlaceholderData } = useQuery(
    {
      queryKey: [name, payload === undefined ? 'nothing' : [payload]],
      queryFn: async ({ signal }) => (payload === undefined ? null : { reply: await askInTurn(name, payload, signal) }),
      enabled: payload !== undefined,
      placeholderData: keepPreviousData,
    },
    client,
  );
  useEffect(() => {
    if (error && !showsErrors) showError(error);
  }, [error, showsErrors]);
  if (payload === undefined) return { value: undefined, fresh: false };
  return { value: data?.reply, fresh: data !== undefined && !isPlaceholderData, error: error?.message };
}

/** A command's answer, with nothing kept. */
export function useDryRun<Data>(command: (Command & Returns<Data>) | undefined): Asked<DryRunResult<Data>> {
  // The main process's handler was checked against the same spec.
  return useRequest('dryRun', command) as Asked<DryRunResult<Data>>;
}
