// Keeps each material, and the stains that go over them all, as a pattern to fill with.
import { LRUCache } from 'lru-cache';
import { box, grain, type Pen } from '../../brushwork.ts';
import { Easel } from '../../easel.ts';
import { type Material, REPEAT } from './materials.ts';

const kept = new LRUCache<string, OffscreenCanvas>({
  maxSize: 16_000_000,
  sizeCalculation: ({ width, height }) => width * height,
});

/** `units` is how much of the map it covers before it repeats. */
function patternOf(
  pen: Pen,
  key: string,
  side: number,
  units: number,
  draw: (on: Pen) => void,
): CanvasPattern | string {
  let canvas = kept.get(key);
  if (!canvas) {
    canvas = new OffscreenCanvas(side, side);
    const own = canvas.getContext('2d');
    if (own) draw(own);
    kept.set(key, canvas);
  }
  const pattern = pen.createPattern(canvas, 'repeat');
  pattern?.setTransform({ a: units / side, d: units / side });
  return pattern ?? 'transparent';
}

/** The pen is in map units, and the texture has as many pixels to one as the pen has. */
export function textureOf(pen: Pen, { colour, draw }: Material): CanvasPattern | string {
  const resolution = Math.ceil(pen.getTransform().d);
  return patternOf(pen, `${colour} ${resolution}`, REPEAT * resolution, REPEAT, (own) => {
    own.scale(resolution, resolution);
    box(own, colour, 0, 0, REPEAT, REPEAT);
    draw(new Easel(own, 5));
  });
}

const STAINS = { pixels: 192, units: 29 };

/** Smooth, from 0 to 1, with so many hills each way before it repeats. */
function noise(x: number, y: number, hills: number): number {
  const [across, down] = [(x * hills) / STAINS.pixels, (y * hills) / STAINS.pixels];
  const blend = (at: number, read: (knot: number) => number): number => {
    const [from, share] = [Math.floor(at), at % 1];
    return read(from) + (read((from + 1) % hills) - read(from)) * share * share * (3 - 2 * share);
  };
  return blend(down, (row) => blend(across, (column) => grain(column, row, hills)));
}

/** Damp and dirt, which is what stops a floor from looking flat. It is small, and stretched. */
export function stainsFor(pen: Pen): CanvasPattern | string {
  const { pixels, units } = STAINS;
  return patternOf(pen, 'stains', pixels, units, (own) => {
    const image = new ImageData(pixels, pixels);
    for (let at = 0; at < pixels * pixels; at++) {
      const [x, y] = [at % pixels, Math.floor(at / pixels)];
      const depth = 0.5 * noise(x, y, 9) + 0.3 * noise(x, y, 23) + 0.2 * noise(x, y, 61);
      image.data.set([44, 35, 20, 250 * Math.max(0, depth - 0.45)], 4 * at);
    }
    own.putImageData(image, 0, 0);
  });
}
