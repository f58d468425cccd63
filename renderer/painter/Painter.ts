// Keeps one canvas showing a scene, and redraws only the layers, and the parts of them, that have changed.

import type { Point } from '#shared/grid/cell.ts';
import { box } from './brushwork.ts';
import { panned } from './camera.ts';
import type { Frame, Scene } from './frame.ts';
import { drawFigureLayer, drawGroundLayer, groundInputsOf } from './scene.ts';
import { TerrainPictures } from './terrain/terrain-pictures.ts';

/** A part of the ground is drawn this many pixels past its own edges, for whatever reaches into it. */
const OVERDRAW = 40;

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((one, index) => one === b[index]);
}

export class Painter {
  private readonly canvas: HTMLCanvasElement;
  private readonly pictures = new TerrainPictures();
  /** What each layer was last drawn from. */
  private drawn: Record<'ground' | 'figures', readonly unknown[]> = { ground: [], figures: [] };
  /** The ground layer, and another canvas to slide it onto. `corner` is its top left, in device pixels of the map. */
  private ground = new OffscreenCanvas(1, 1);
  private spare = new OffscreenCanvas(1, 1);
  private corner: Point = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** For a change that is in no scene, such as a font that has arrived. */
  forget(): void {
    this.drawn = { ground: [], figures: [] };
  }

  /** With no scene, it shows the backdrop alone. */
  paint(scene: Scene | undefined, wanted: Frame): void {
    const pen = this.canvas.getContext('2d', { alpha: false });
    const { camera, density, theme } = wanted;
    const [width, height] = [Math.round(wanted.width * density), Math.round(wanted.height * density)];
    if (!pen || width === 0 || height === 0) return;
    for (const canvas of [this.canvas, this.ground, this.spare])
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    // The camera keeps to whole pixels, so that panning only slides the ground and draws the strips that come into view.
    const pixels = camera.scale * density;
    const corner = { x: Math.round(camera.x * pixels), y: Math.round(camera.y * pixels) };
    const frame = { ...wanted, camera: { ...camera, x: corner.x / pixels, y: corner.y / pixels } };
    const [x, y] = [this.corner.x - corner.x, this.corner.y - corner.y];
    const ground = [width, height, density, camera.scale, theme.backdrop, ...(scene ? groundInputsOf(scene) : [])];
    const figures = [corner.x, corner.y, ...Object.values(scene ?? {})];
    const isGroundSame = isSame(ground, this.drawn.ground);
    if (isGroundSame && isSame(figures, this.drawn.figures)) return;
    [this.drawn, this.corner] = [{ ground, figures }, corner];
    pen.resetTransform();
    if (!scene) return void box(pen, theme.backdrop, 0, 0, width, height);

    if (!isGroundSame || Math.abs(x) > width / 2 || Math.abs(y) > height / 2)
      this.drawPart(scene, frame, 0, 0, width, height);
    else if (x !== 0 || y !== 0) {
      this.spare.getContext('2d', { alpha: false })?.drawImage(this.ground, x, y);
      [this.ground, this.spare] = [this.spare, this.ground];
      this.drawPart(scene, frame, x > 0 ? 0 : width + x, 0, Math.abs(x), height);
      this.drawPart(scene, frame, 0, y > 0 ? 0 : height + y, width, Math.abs(y));
    }
    pen.drawImage(this.ground, 0, 0);
    drawFigureLayer(pen, scene, frame);
  }

  /** In device pixels. */
  private drawPart(scene: Scene, frame: Frame, left: number, top: number, width: number, height: number): void {
    const pen = this.ground.getContext('2d', { alpha: false });
    if (!pen || width === 0 || height === 0) return;
    const { camera, density } = frame;
    const [x, y] = [left - OVERDRAW, top - OVERDRAW];
    const part = {
      ...frame,
      camera: panned(camera, { x: -x / density, y: -y / density }),
      width: (width + 2 * OVERDRAW) / density,
      height: (height + 2 * OVERDRAW) / density,
    };
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.translate(x, y);
    drawGroundLayer(pen, scene, part, this.pictures);
    pen.restore();
  }
}
