// The window is served from a scheme of our own, and can reach nothing else.

import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, type Session, type WebPreferences } from 'electron';
import { guardsFor, PAGE_TYPES } from '../formats/web-page.ts';

const SCHEME = 'holdout';
export const ORIGIN = `${SCHEME}://app`;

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

async function servePicture(id: string, source: FileSource): Promise<Response> {
  try {
    const bytes = (await source(id)) ?? Buffer.alloc(0);
    // It is loaded only now, so that the window need not wait for it.
    const { pictureHeaders } = await import('../formats/maps/picture.ts');
    return new Response(new Uint8Array(bytes), { headers: { ...pictureHeaders(bytes), ...guardsFor() } });
  } catch {
    return new Response(null, { status: 404 });
  }
}

/** It is checked as a picture is. */
async function serveSound(id: string, source: FileSource | undefined): Promise<Response> {
  try {
    const bytes = (await source?.(id)) ?? Buffer.alloc(0);
    const { soundTypeOf } = await import('../formats/sounds/sound.ts');
    const headers = { 'content-type': await soundTypeOf(bytes, 'It'), ...guardsFor() };
    return new Response(new Uint8Array(bytes), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}

async function serve(url: string): Promise<Response> {
  const root = join(app.getAppPath(), 'dist', 'renderer');
  const file = join(root, new URL(url).pathname);
  const type = PAGE_TYPES[extname(file)];
  const body = type && file.startsWith(root + sep) ? await readFile(file).catch(() => undefined) : undefined;
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, { headers: { 'content-type': type, ...guardsFor() } });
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
