// The HTTP and WebSocket side of the phones. It knows nothing of the game.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { type WebSocket, WebSocketServer } from 'ws';
import type { PhoneMessage } from '#shared/api/phones.ts';
import { HEARTBEAT, phoneMessageSchema } from '#shared/api/phones.ts';
import { pictureHeaders } from '../../formats/maps/picture.ts';
import { guardsFor, PAGE_TYPES } from '../../formats/web-page.ts';

/** Tests and benchmarks run the source; the app runs a bundle, in a folder beside the page's. */
const PAGE = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/phone/' : '../phone/', import.meta.url);
const LONGEST_MESSAGE = 64 * 1024;
/** A connection with more than this waiting to be sent has stalled. */
const LONGEST_BACKLOG = 8 * 2 ** 20;
const MESSAGES = { atOnce: 40, eachSecond: 10 };
const MOST_SOCKETS = 300;

export interface Line {
  send(json: string): void;
  close(): void;
}

export interface Listener {
  picture(id: string): Promise<Buffer | undefined>;
  onReached(): void;
  connect(line: Line, token: string): { onMessage(message: PhoneMessage): void; onClose(): void };
}

export interface Server {
  url: string;
  port: number;
  close(): void;
}

/** Nothing is served by its path: only what is listed here, and pictures. */
function bundledFiles(): Map<string, Buffer> {
  const assets = readdirSync(new URL('assets/', PAGE)).map((name) => [`/assets/${name}`, `assets/${name}`]);
  const routes = [['/', 'phone.html'], ['/screen', 'player.html'], ...assets];
  return new Map(routes.map(([route = '', file = '']) => [route, readFileSync(new URL(file, PAGE))]));
}

function parsed(text: string): PhoneMessage | undefined {
  try {
    return phoneMessageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One that floods, stalls, falls silent or talks nonsense is dropped. */
function attend(socket: WebSocket, listener: Listener, token: string): void {
  const line: Line = {
    send: (json) => (socket.bufferedAmount > LONGEST_BACKLOG ? socket.terminate() : socket.send(json)),
    close: () => socket.terminate(),
  };
  let [allowance, countedAt, missed] = [MESSAGES.atOnce, performance.now(), 0];
  const isWithinRate = (): boolean => {
    const now = performance.now();
    allowance = Math.min(MESSAGES.atOnce, allowance + ((now - countedAt) / 1000) * MESSAGES.eachSecond) - 1;
    countedAt = now;
    return allowance >= 0;
  };
  const heart = setInterval(() => {
    if (++missed > 3) return line.close();
    socket.ping();
    line.send('{}');
  }, HEARTBEAT);
  const { onMessage, onClose } = listener.connect(line, token);
  socket.on('ping', () => isWithinRate() || line.close());
  socket.on('pong', () => {
    missed = 0;
    if (!isWithinRate()) line.close();
  });
  socket.on('error', line.close);
  socket.on('message', (data) => {
    const message = socket.readyState === socket.OPEN && isWithinRate() && parsed(String(data));
    if (message) onMessage(message);
    else line.close();
  });
  socket.on('close', () => {
    clearInterval(heart);
    onClose();
  });
}

export async function serve(address: string, wantedPort: number, listener: Listener): Promise<Server> {
  const [files, http] = [bundledFiles(), createServer({ requestTimeout: 10_000, headersTimeout: 10_000 })];
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE });
  http.maxConnections = MOST_SOCKETS;
  await once(http.listen(wantedPort, address), 'listening');
  const bound = http.address();
  const port = typeof bound === 'object' && bound ? bound.port : wantedPort;
  const { origin, host } = new URL(`http://${address}:${port}`);

  // A foreign page can make a browser call any address, but not forge these two headers.
  const isOurs = ({ headers }: IncomingMessage): boolean =>
    headers.host === host && (headers.origin ?? origin) === origin;
  const guards = {
    ...guardsFor(`'self' ws://${host}`),
    'referrer-policy': 'no-referrer',
    'cross-origin-resource-policy': 'same-origin',
  };

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOurs(request) || request.method !== 'GET') return void response.writeHead(403).end();
    listener.onReached();
    const [path = ''] = (request.url ?? '').split('?');
    const id = /^\/pictures\/([0-9a-f]{64})$/.exec(path)?.[1];
    const body = id ? await listener.picture(id) : files.get(path);
    if (!body) return void response.writeHead(404).end();
    const own = id ? pictureHeaders(body) : { 'content-type': PAGE_TYPES[extname(path) || '.html'] ?? '' };
    // An asset's name changes with its contents.
    response
      .writeHead(200, {
        ...guards,
        ...own,
        'cache-control': path.startsWith('/assets/') ? 'max-age=31536000' : 'no-store',
      })
      .end(body);
  }
  http.on('request', (request, response) => answer(request, response).catch(() => response.writeHead(404).end()));
  http.on('upgrade', (request, socket, head) => {
    const [, token = ''] = /^\/socket\/([\w-]{0,64})$/.exec(request.url ?? '') ?? [];
    socket.on('error', () => socket.destroy());
    if (!isOurs(request) || !request.headers.origin || !request.url?.startsWith('/socket/'))
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    else sockets.handleUpgrade(request, socket, head, (opened) => attend(opened, listener, token));
  });
  return {
    url: `${origin}/`,
    port,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      http.close().closeAllConnections();
    },
  };
}
