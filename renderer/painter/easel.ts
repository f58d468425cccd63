// The strokes that props and floors are drawn with. The pen is in map units, and chance comes from a seed.

import { box, disc, FONT, grain, lines, type Pen, polygon } from './brushwork.ts';

const OUTLINE = '#15141ae0';
const FINE = 0.02;

/** Where the light throws the shadow of a thing one unit high. */
const SUN = { x: 0.55, y: 0.8 };

/** Its middle, then its size. */
export type Patch = readonly [x: number, y: number, width: number, height: number];

export class Easel {
  readonly pen: Pen;
  private readonly seed: number;
  private draws = 0;

  constructor(pen: Pen, seed: number) {
    this.pen = pen;
    this.seed = seed;
    pen.lineJoin = 'round';
  }

  between(low: number, high: number): number {
    this.draws += 1;
    return low + (high - low) * grain(this.seed, this.draws, 3);
  }

  /** From -most to most. */
  stray(most: number): number {
    return this.between(-most, most);
  }

  happens(chance: number): boolean {
    return this.between(0, 1) < chance;
  }

  pick(colours: readonly string[]): string {
    return colours[Math.floor(this.between(0, colours.length))] ?? '';
  }

  times(count: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) draw(index);
  }

  /** At so many even steps from one place to another, both included. */
  along(from: number, to: number, count: number, draw: (at: number, index: number) => void): void {
    this.times(count, (index) => draw(from + ((to - from) * index) / (count - 1), index));
  }

  at(x: number, y: number, angle: number, draw: () => void, scale = 1): void {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.scale(scale, scale);
    draw();
    this.pen.restore();
  }

  /** So many things, each somewhere near the middle and at any angle. */
  strew(count: number, across: number, down: number, draw: (index: number) => void): void {
    this.times(count, (index) => this.at(this.stray(across), this.stray(down), this.stray(3.2), () => draw(index)));
  }

  flat(colour: string, [x, y, width, height]: Patch, radius = 0): void {
    box(this.pen, colour, x - width / 2, y - height / 2, width, height, radius);
  }

  frame(colour: string, [x, y, width, height]: Patch, radius = 0, thickness = FINE): void {
    this.pen.beginPath();
    this.pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.outline(colour, thickness);
  }

  inked(colour: string, patch: Patch, radius = 0.01): void {
    this.flat(colour, patch, radius);
    this.outline(OUTLINE, Math.min(patch[2], patch[3]) < 0.2 ? 0.6 * FINE : FINE);
  }

  /** Three rings stand in for a blur, which is far slower. */
  shadow([x, y, width, height]: Patch, tall: number, radius = 0.03): void {
    const sun = this.sun();
    for (const spread of [0.2, 0.9, 1.7])
      this.flat(
        '#0a0c1824',
        [x + sun.x * tall, y + sun.y * tall, width + spread * tall, height + spread * tall],
        radius + spread * tall,
      );
  }

  /** A solid thing: its shadow, its top, a bevel and an outline. */
  block(colour: string, patch: Patch, tall = 0.07, radius = 0.03): void {
    const [[x, y, width, height], sun] = [patch, this.sun()];
    this.shadow(patch, tall, radius);
    this.flat(colour, patch, radius);
    const reach = Math.max(width, height) / 2;
    const sheen = this.pen.createLinearGradient(
      x - sun.x * reach,
      y - sun.y * reach,
      x + sun.x * reach,
      y + sun.y * reach,
    );
    sheen.addColorStop(0, '#ffffff24');
    sheen.addColorStop(1, '#0000002c');
    this.pen.fillStyle = sheen;
    this.pen.fill();
    this.outline(OUTLINE, 1.2 * FINE);
    this.frame('#ffffff40', [x, y, width - 0.05, height - 0.05], Math.max(0, radius - 0.02), 0.8 * FINE);
  }

  drum(colour: string, x: number, y: number, radius: number, tall = 0.07): void {
    this.block(colour, [x, y, 2 * radius, 2 * radius], tall, radius);
  }

  dot(colour: string, x: number, y: number, radius: number): void {
    disc(this.pen, colour, x, y, radius);
  }

  /** A dot with an outline. */
  stud(colour: string, x: number, y: number, radius: number): void {
    this.dot(colour, x, y, radius);
    this.outline(OUTLINE, 0.6 * FINE);
  }

  ring(colour: string, x: number, y: number, radius: number, thickness = FINE): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.outline(colour, thickness);
  }

  line(colour: string, thickness: number, ...paths: number[][]): void {
    lines(this.pen, colour, thickness, paths);
  }

  /** A thick line with round ends and an outline. */
  rod(colour: string, thickness: number, path: number[]): void {
    this.pen.lineCap = 'round';
    this.line(OUTLINE, thickness + 1.6 * FINE, path);
    this.line(colour, thickness, path);
    this.pen.lineCap = 'butt';
  }

  shape(colour: string, corners: readonly number[], isInked = true): void {
    polygon(this.pen, colour, corners);
    if (isInked) this.outline(OUTLINE, 0.8 * FINE);
  }

  /** A rounded patch with an uneven edge. */
  blot(colour: string, x: number, y: number, radius: number, roughness = 0.3, lobes = 10): void {
    const rim = Array.from({ length: lobes }, (_, lobe) => {
      const [angle, reach] = [(2 * Math.PI * lobe) / lobes, radius * (1 + this.stray(roughness))];
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    });
    this.pen.beginPath();
    this.times(lobes + 1, (lobe) => {
      const [one = { x, y }, next = one] = [rim[lobe % lobes], rim[(lobe + 1) % lobes]];
      const [midX, midY] = [(one.x + next.x) / 2, (one.y + next.y) / 2];
      if (lobe === 0) this.pen.moveTo(midX, midY);
      else this.pen.quadraticCurveTo(one.x, one.y, midX, midY);
    });
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** A jagged line that wanders off from a point. */
  crack(colour: string, x: number, y: number, length: number, thickness = FINE): void {
    const path = [x, y];
    let heading = this.stray(3.2);
    this.times(6, () => {
      heading += this.stray(0.9);
      path.push(
        (path.at(-2) ?? 0) + (length / 6) * Math.cos(heading),
        (path.at(-1) ?? 0) + (length / 6) * Math.sin(heading),
      );
    });
    this.line(colour, thickness, path);
  }

  /** Centred, and squeezed to fit. It is set large and scaled down, since tiny type is spaced badly. */
  words(text: string, colour: string, [x, y, width, height]: Patch): void {
    const set = (): void => {
      Object.assign(this.pen, { font: `800 40px ${FONT}`, letterSpacing: '3px', fillStyle: colour });
      Object.assign(this.pen, { textAlign: 'center', textBaseline: 'middle' });
      this.pen.fillText(text, 0, 2, (40 * width) / height);
    };
    this.at(x, y, 0, set, height / 40);
  }

  /** Strokes what was drawn last. */
  outline(colour = OUTLINE, thickness = FINE): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = thickness;
    this.pen.stroke();
  }

  /** Shadows fall the same way however the pen is turned. */
  private sun(): typeof SUN {
    const { a, b } = this.pen.getTransform();
    const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
    return { x: SUN.x * cos + SUN.y * sin, y: SUN.y * cos - SUN.x * sin };
  }
}

/** It draws round the origin, unturned: furniture with its back to the top, and a vehicle heading right. */
export type Art = (easel: Easel, label?: string) => void;
