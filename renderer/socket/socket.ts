// A browser's line to the host. A locked phone loses it with no warning, so silence counts as a loss.

import { replaceEqualDeep } from '@tanstack/react-query';
import { create } from 'zustand';
import type { HostMessage, PhoneAnswer, PhoneMessage, PhoneState } from '#shared/api/phones.ts';
import { HEARTBEAT } from '#shared/api/phones.ts';

const RETRY = 1000;

export const usePhone = create<PhoneState & { isConnected: boolean }>(() => ({ isConnected: false }));

type Request = PhoneMessage extends infer M ? (M extends unknown ? Omit<M, 'id'> : never) : never;

/** They are sent again after a loss. The host knows each by its id, and acts on it once. */
const unanswered = new Map<string, { json: string; settle(answer: PhoneAnswer): void }>();
let socket: WebSocket | undefined;
let watchdog: number | undefined;

export function request(message: Request): Promise<PhoneAnswer> {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  const json = JSON.stringify({ ...message, id });
  if (socket?.readyState === WebSocket.OPEN) socket.send(json);
  return new Promise((settle) => unanswered.set(id, { json, settle }));
}

function take(parts: Record<string, unknown>): void {
  const state = usePhone.getState();
  const { map: fields = [], other = [] } = Object.groupBy(Object.entries(parts), ([key]) =>
    key.startsWith('map.') ? 'map' : 'other',
  );
  const changed = Object.fromEntries(fields.map(([key, value]) => [key.slice('map.'.length), value ?? undefined]));
  const map = fields.length > 0 ? { ...state.map, ...changed } : state.map;
  // The host wrote these from a PhoneState.
  const next = { ...state, ...Object.fromEntries(other), map: map?.name ? map : null } as typeof state;
  usePhone.setState(replaceEqualDeep(state, next), true);
  // The address then holds the seat, so a reload or a bookmark comes back to it.
  if (typeof parts.token === 'string') location.hash = parts.token;
}

function connectIn(delay: number): void {
  clearTimeout(watchdog);
  watchdog = window.setTimeout(connect, delay);
}

function connect(): void {
  if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
  const token = location.hash.replace(/[^\w-]/g, '').slice(0, 64) || localStorage.getItem(location.pathname) || '';
  const opened = new WebSocket(`ws://${location.host}/socket/${token}`);
  let isFirst = true;
  socket = opened;
  usePhone.setState({ isConnected: false });
  connectIn(3 * HEARTBEAT);
  opened.onopen = () => {
    for (const { json } of [...unanswered.values()].slice(-10)) opened.send(json);
  };
  opened.onclose = () => {
    usePhone.setState({ isConnected: false });
    connectIn(RETRY);
  };
  opened.onmessage = ({ data }) => {
    const { set, id = '', answer = {} }: HostMessage = JSON.parse(data);
    connectIn(3 * HEARTBEAT);
    // A new connection is sent everything, and says nothing of what has gone meanwhile.
    if (set && isFirst) usePhone.setState({ isConnected: true, options: usePhone.getState().options }, true);
    isFirst &&= !set;
    if (set) take(set);
    if (typeof set?.token === 'string' && !set.content) localStorage.setItem(location.pathname, set.token);
    unanswered.get(id)?.settle(answer);
    unanswered.delete(id);
  };
}

export function stayConnected(): void {
  document.addEventListener('visibilitychange', () => document.hidden || connect());
  window.addEventListener('online', connect);
  window.addEventListener('hashchange', () => location.hash.slice(1) === usePhone.getState().token || connect());
  connect();
}
