// Tells a picture's kind and size from its first bytes, without decoding it.
import { imageSize } from 'image-size';
import { InvalidInput } from '#shared/errors.ts';

const LONGEST_PICTURE_SIDE = 16_384;

export type PictureType = 'image/png' | 'image/jpeg' | 'image/webp';

export function pictureTypeOf(bytes: Uint8Array): PictureType | undefined {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'image/png';
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'image/webp' : undefined;
}

/** A file that was cut short, as by a broken download, lacks the ending that its kind has. */
function isWhole(type: PictureType, bytes: Buffer): boolean {
  if (type === 'image/webp') return bytes.readUInt32LE(4) + 8 <= bytes.length;
  if (type === 'image/png') return bytes.lastIndexOf('IEND') > 0;
  return bytes.lastIndexOf(Buffer.from([0xff, 0xd9])) > bytes.lastIndexOf(Buffer.from([0xff, 0xda]));
}

/** `what` names it in messages. */
export function measurePicture(bytes: Buffer, what: string): { across: number; down: number } {
  const type = pictureTypeOf(bytes);
  if (!type) throw new InvalidInput(`${what} is not a PNG, JPEG or WebP picture.`);
  let size: ReturnType<typeof imageSize> | undefined;
  try {
    size = imageSize(bytes);
  } catch {
    // It is damaged, as the next line says.
  }
  if (!size?.width || !size.height) throw new InvalidInput(`${what} is a damaged picture.`);
  // A photograph may be stored on its side, and is shown the right way up.
  const [across, down] = (size.orientation ?? 1) > 4 ? [size.height, size.width] : [size.width, size.height];
  if (Math.max(across, down) > LONGEST_PICTURE_SIDE)
    throw new InvalidInput(
      `${what} is ${across.toLocaleString('en')} × ${down.toLocaleString('en')} pixels, and a picture is at most 16,384 a side.`,
    );
  if (!isWhole(type, bytes)) throw new InvalidInput(`${what} is a picture that has been cut short.`);
  return { across, down };
}
