import ExifReader from 'exifreader';
// Tells a picture's kind and size from its first bytes, without decoding it.
import { imageSize } from 'image-size';
import { InvalidInput } from '#shared/errors.ts';

const LONGEST_PICTURE_SIDE = 16_384;

export const PICTURE_ENDINGS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif'];

const SIGNATURES = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/gif': /^GIF8[79]a/,
  'image/avif': /^.{4}ftypavi[fs]/s,
};

export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

/** Where a JPEG's own picture begins. Its thumbnail lies in a segment before that, and a phone's video comes after its end. */
function startOfScan(bytes: Buffer): number {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return at;
}

/** A file that was cut short, as by a broken download, lacks the ending that its kind has. */
function isWhole(type: string, bytes: Buffer): boolean {
  if (type === 'image/webp') return bytes.readUInt32LE(4) + 8 <= bytes.length;
  if (type === 'image/png') return bytes.lastIndexOf('IEND') > 0;
  if (type === 'image/jpeg') return bytes.includes(Buffer.from([0xff, 0xd9]), startOfScan(bytes));
  if (type === 'image/gif') return bytes.includes(Buffer.from([0, 0x3b]), -64) || bytes.length <= 64;
  const data = bytes.indexOf('mdat') - 4;
  return data > 0 && data + bytes.readUInt32BE(data) <= bytes.length;
}

/** Chromium turns the other kinds the right way up by itself. */
function turnOfWebp(bytes: Buffer): number {
  try {
    return Number(ExifReader.load(bytes).Orientation?.value ?? 1);
  } catch {
    return 1;
  }
}

/** `what` names it in messages. `turn` is the EXIF orientation that whoever draws it must apply. */
export function measurePicture(bytes: Buffer, what: string): { across: number; down: number; turn: number } {
  const type = pictureTypeOf(bytes);
  if (!type) throw new InvalidInput(`${what} is not a PNG, JPEG, WebP, AVIF or GIF picture.`);
  const turn = type === 'image/webp' ? turnOfWebp(bytes) : 1;
  let size: ReturnType<typeof imageSize> | undefined;
  try {
    size = imageSize(bytes);
  } catch {
    // It is damaged, as the next line says.
  }
  if (!size?.width || !size.height) throw new InvalidInput(`${what} is a damaged picture.`);
  // A photograph may be stored on its side, and is shown the right way up.
  const [across, down] = (size.orientation ?? turn) > 4 ? [size.height, size.width] : [size.width, size.height];
  if (Math.max(across, down) > LONGEST_PICTURE_SIDE)
    throw new InvalidInput(
      `${what} is ${across.toLocaleString('en')} × ${down.toLocaleString('en')} pixels, and a picture is at most 16,384 a side.`,
    );
  if (!isWhole(type, bytes)) throw new InvalidInput(`${what} is a picture that has been cut short.`);
  return { across, down, turn };
}
/** A stranger's campaign could hold anything as a picture, so it is checked as an import is before a page may decode it. */
export function pictureHeaders(bytes: Buffer): Record<string, string> {
  const { across, down, turn } = measurePicture(bytes, 'It');
  return { 'content-type': pictureTypeOf(bytes) ?? '', 'x-picture': `${across} ${down} ${turn}` };
}
