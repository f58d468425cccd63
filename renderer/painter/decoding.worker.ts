// Decodes a picture and cuts it into tiles, off the window's thread. It does one picture and ends.
import type { Picture, PictureOrder } from './tiles.ts';

const TILE = 1024;
/** Tiles overlap by so many pixels, so that smoothing leaves no seam. */
const OVERLAP = 2;
/** What a transparent drawing lies on. */
const PAPER = '#ece6d6';
/** By EXIF orientation, where the stored picture's across and down go. */
const TURNS = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

async function decode({ url, longest, onPaper }: PictureOrder): Promise<Picture> {
  const response = await fetch(url);
  const [across = 1, down = 1, orientation = 1] = (response.headers.get('x-picture') ?? '').split(' ').map(Number);
  const [a = 1, b = 0, c = 0, d = 1] = TURNS[orientation - 1] ?? [];
  const sized = (shrink: number): ImageBitmapOptions => {
    const [width, height] = (b === 0 ? [across, down] : [down, across]).map((side) => Math.ceil(side * shrink));
    return { resizeWidth: width, resizeHeight: height, resizeQuality: 'medium' };
  };
  let shrink = Math.min(1, longest / Math.max(across, down));
  let whole = await createImageBitmap(await response.blob(), sized(shrink));
  const levels: Picture['levels'] = [];
  for (;;) {
    const [width, height] = b === 0 ? [whole.width, whole.height] : [whole.height, whole.width];
    const tiles: Picture['levels'][number]['tiles'] = [];
    for (let y = 0; y < height; y += TILE)
      for (let x = 0; x < width; x += TILE) {
        const canvas = new OffscreenCanvas(Math.min(TILE + OVERLAP, width - x), Math.min(TILE + OVERLAP, height - y));
        const pen = canvas.getContext('2d');
        if (!pen) throw new Error('there is no canvas');
        pen.fillStyle = PAPER;
        if (onPaper) pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.setTransform(a, b, c, d, width / 2 - x, height / 2 - y);
        pen.drawImage(whole, -whole.width / 2, -whole.height / 2);
        tiles.push({ x, y, bitmap: canvas.transferToImageBitmap() });
      }
    levels.push({ width, height, tiles });
    if (Math.max(width, height) <= TILE / 2) return { levels };
    shrink /= 2;
    const half = await createImageBitmap(whole, sized(shrink));
    whole.close();
    whole = half;
  }
}

addEventListener('message', ({ data }: MessageEvent<PictureOrder>) =>
  decode(data).then(
    (picture) =>
      postMessage(picture, { transfer: picture.levels.flatMap(({ tiles }) => tiles.map(({ bitmap }) => bitmap)) }),
    () => postMessage(null),
  ),
);
