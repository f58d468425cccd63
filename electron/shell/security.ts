// The window is served from a scheme of our own, and can reach nothing else.
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, type Session, type WebPreferences } from 'electron';

const SCHEME = 'holdout';
export const ORIGIN = `${SCHEME}://app`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  'media-src blob:',
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const GUARDS = { 'x-content-type-options': 'nosniff', 'content-security-policy': POLICY };

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

type FileSource = (id: string) => Promise<Buffer | undefined> | undefined;

/** A stranger's campaign could hold anything here, so it is checked as an import is before the page may decode it. */
async function servePicture(id: string, source: FileSource): Promise<Response> {
  try {
    const bytes = (await source(id)) ?? Buffer.alloc(0);
    // It is loaded only now, so that the window need not wait for it.
    const { measurePicture, pictureTypeOf } = await import('../formats/maps/picture.ts');
    const { across, down, turn } = measurePicture(bytes, 'It');
    const headers = {
      'content-type': pictureTypeOf(bytes) ?? '',
      'x-picture': `${across} ${down} ${turn}`,
      ...GUARDS,
    };
    return new Response(new Uint8Array(bytes), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}

/** It is checked as a picture is. */
async function serveSound(id: string, source: FileSource | undefined): Promise<Response> {
  try {
    const bytes = (await source?.(id)) ?? Buffer.alloc(0);
    const { soundTypeOf } = await import('../formats/sounds/sound.ts');
    const headers = { 'content-type': await soundTypeOf(bytes, 'It'), ...GUARDS };
    return new Response(new Uint8Array(bytes), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}

async function serve(url: string): Promise<Response> {
  const root = join(app.getAppPath(), 'dist', 'renderer');
  const file = join(root, new URL(url).pathname);
  const type = TYPES[extname(file)];
  const body = type && file.startsWith(root + sep) ? await readFile(file).catch(() => undefined) : undefined;
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
}

export function sandboxed(preload: string): WebPreferences {
  return {
    preload: join(app.getAppPath(), 'dist', 'preload', `${preload}.cjs`),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  };
}

/** A session that is given no `sounds` can play none. */
export function lockDown(session: Session, pictures: FileSource, sounds?: FileSource): void {
  session.protocol.handle(SCHEME, ({ url }) => {
    const [, folder, id] = /^\/(pictures|sounds)\/([0-9a-f]{64})$/.exec(new URL(url).pathname) ?? [];
    if (!id) return serve(url);
    return folder === 'sounds' ? serveSound(id, sounds) : servePicture(id, pictures);
  });
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  // The spellchecker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools:') }),
  );
}
