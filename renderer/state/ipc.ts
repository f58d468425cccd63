// The window's end of the IPC contract.
import type { Envelope, Notice, Payloads, PreloadApi, Replies, RequestName } from '#shared/api/requests.ts';

declare global {
  interface Window {
    holdout: PreloadApi;
  }
}

export const IS_MAC = window.holdout.platform === 'darwin';
export const MODIFIER = IS_MAC ? '⌘' : 'Ctrl';

/** Rejects with an error whose message is a sentence for the GM. */
export async function ask<N extends RequestName>(name: N, payload: Payloads[N]): Promise<Replies[N]> {
  const envelope: Envelope<Replies[N]> = JSON.parse(await window.holdout.ask(name, payload));
  if (!envelope.ok) throw new Error(envelope.error);
  return envelope.value;
}

export function onNotice(listener: (notice: Notice) => void): void {
  window.holdout.listen((json) => listener(JSON.parse(json)));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function logFault(error: unknown): void {
  ask('logFault', String((error instanceof Error && error.stack) || error).slice(0, 10_000)).catch(() => undefined);
}
