// The window's requests about map files and pictures.
import electron, { clipboard, nativeImage } from 'electron';
import type { Payloads, Replies } from '#shared/ipc.ts';
import { Mistake } from '#shared/problems.ts';
import { writeExport } from '../campaign/files.ts';
import { summariseMapFile } from '../campaign/map-files.ts';
import { pictureTypeOf } from '../formats/picture.ts';
import type { Desk } from './desk.ts';

const PICTURES = ['png', 'jpg', 'jpeg', 'webp'];

export async function inspectMap(desk: Desk, given: string | undefined): Promise<Replies['inspectMap']> {
  const path = given ?? (await desk.chooseFile('Maps', ['dd2vtt', 'uvtt', 'df2vtt', ...PICTURES, 'txt']));
  if (!path) return null;
  return { path, ...(await summariseMapFile(desk.sitting.campaign, path)) };
}

export async function choosePicture(desk: Desk): Promise<string | null> {
  return (await desk.chooseFile('Pictures', PICTURES)) ?? null;
}

/** Stops the import under way. The next starts afresh. */
export function cancelImport({ sitting: { campaign } }: Desk): null {
  campaign.watch.cancelled = true;
  campaign.watch = { onProgress: campaign.watch.onProgress };
  return null;
}

export async function keepPicture(desk: Desk, { name, bytes }: Payloads['keepPicture']): Promise<boolean> {
  if (pictureTypeOf(bytes) !== 'image/png') throw new Mistake('That is not a PNG.');
  const path = name === undefined ? undefined : await desk.chooseSaveFile(name, 'png');
  if (path) writeExport(path, bytes);
  if (path === undefined) await copyPicture(bytes);
  return path !== null;
}

/** Electron 41 and 45 have different clipboards. */
async function copyPicture(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  if ('writeImage' in clipboard && typeof clipboard.writeImage === 'function')
    clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(bytes)));
  else await clipboard.write([new electron.ClipboardItem({ 'image/png': new Blob([bytes], { type: 'image/png' }) })]);
}
