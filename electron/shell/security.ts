// The window is served from a scheme of our own, and can reach nothing else.
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'holdout';
export const ORIGIN = `${SCHEME}://app`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

async function serve({ url }: Request): Promise<Response> {
  const root = join(app.getAppPath(), 'dist', 'renderer');
  const file = join(root, new URL(url).pathname);
  const type = TYPES[extname(file)];
  const body = type && file.startsWith(root + sep) ? await readFile(file).catch(() => undefined) : undefined;
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
}

export function lockDown(): void {
  const { defaultSession } = session;
  protocol.handle(SCHEME, serve);
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spellchecker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools:') }),
  );
}
