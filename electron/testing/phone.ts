// A phone with no page: it speaks the protocol to a server on this computer, and keeps all that it is sent.

import { once } from 'node:events';
import { WebSocket } from 'ws';

export class TestPhone {
  state: Record<string, unknown> = {};
  /** Every message but the heartbeats. */
  heard: string[] = [];
  socket: WebSocket;
  private sent = 0;

  constructor(url: string) {
    const { origin, host, hash } = new URL(url);
    this.socket = new WebSocket(`ws://${host}/socket/${hash.slice(1)}`, { origin });
    this.socket.on('error', () => undefined);
    this.socket.on('message', (data) => {
      if (String(data) !== '{}') this.heard.push(String(data));
      Object.assign(this.state, JSON.parse(String(data)).set);
    });
  }

  async until(holds: (state: Record<string, unknown>) => unknown): Promise<this> {
    while (!holds(this.state)) await once(this.socket, 'message', { signal: AbortSignal.timeout(10_000) });
    return this;
  }

  async ask(message: object, id = `${++this.sent}-${Math.random()}`): Promise<Record<string, unknown>> {
    const from = this.heard.length;
    const answer = (): Record<string, unknown> | undefined =>
      this.heard
        .slice(from)
        .map((json) => JSON.parse(json))
        .find((one) => one.id === id)?.answer;
    this.socket.send(JSON.stringify({ ...message, id }));
    await this.until(answer);
    return answer() ?? {};
  }
}
