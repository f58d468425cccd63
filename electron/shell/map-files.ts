// The window's requests about map files and pictures.

import { basename } from 'node:path';
import electron, { clipboard, nativeImage } from 'electron';
import type { Payloads, Replies } from '#shared/api/requests.ts';
import { InvalidInput } from '#shared/errors.ts';
import { readPictureFile } from '../campaign/maps/map-file.ts';
import { summariseMapFile } from '../campaign/maps/map-files.ts';
import { writeExport } from '../campaign/store/files.ts';
import { PICTURE_ENDINGS, pictureTypeOf } from '../formats/maps/picture.ts';
import type { AppController } from './app-controller.ts';

export async function inspectMap(controller: AppController, given: string | undefined): Promise<Replies['inspectMap']> {
  const path =
    given ??
    (await controller.chooseFile('Maps', [
      'dd2vtt',
      'uvtt',
      'df2vtt',
      'osm',
      'pbf',
      'gz',
      ...PICTURE_ENDINGS,
      'txt',
      'csv',
      'xlsx',
    ]));
  if (!path) return null;
  const { host, campaign } = controller.active;
  return {
    path,
    ...(await host.jobs.run({ title: `Reading ${basename(path)}` }, (options) =>
      summariseMapFile(campaign, path, options),
    )),
  };
}

export async function choosePicture(controller: AppController): Promise<string | null> {
  return (await controller.chooseFile('Pictures', PICTURE_ENDINGS)) ?? null;
}

export async function showPicture(controller: AppController, given: string | undefined): Promise<null> {
  const path = given ?? (await choosePicture(controller));
  if (path)
    controller.screen.putUp(
      await controller.active.host.jobs.run({ title: `Reading ${basename(path)}` }, (options) =>
        readPictureFile(path, options),
      ),
    );
  return null;
}

export async function keepPicture(
  controller: AppController,
  { name, bytes }: Payloads['keepPicture'],
): Promise<boolean> {
  if (pictureTypeOf(bytes) !== 'image/png') throw new InvalidInput('That is not a PNG.');
  const path = name === undefined ? undefined : await controller.chooseSaveFile(name, 'png');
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
