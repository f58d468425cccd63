import { pictureUrl } from '../ui/figures.ts';
import type { Scene } from './frame.ts';
import { imagesOf, loadImages } from './images.ts';
import { pictureOf } from './picture.ts';

async function bytesOf(canvas: OffscreenCanvas): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** `cell` and `longest` are as for `pictureOf`. */
export async function pngOf(
  scene: Omit<Scene, 'images'>,
  cell: number,
  longest: number,
): Promise<Uint8Array<ArrayBuffer>> {
  return bytesOf(pictureOf({ ...scene, images: await loadImages(imagesOf(scene)) }, cell, longest));
}

/** The page may show a picture of the campaign's, but not fetch one, so it is drawn again. */
export async function pngOfStored(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const image = Object.assign(new Image(), { src: pictureUrl(id) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return bytesOf(canvas);
}
