// Keeps one canvas showing a scene, and redraws only the layers whose inputs have changed.

import { box } from './brushwork.ts';
import type { Frame, Scene } from './frame.ts';
import { drawFigureLayer, drawGroundLayer, groundInputsOf } from './scene.ts';
import { TerrainPictures } from './terrain-pictures.ts';

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((one, index) => one === b[index]);
}

export class Painter {
  private readonly canvas: HTMLCanvasElement;
  private readonly pictures = new TerrainPictures();
  /** What each layer was last drawn from. */
  private drawn: Record<'ground' | 'figures', readonly unknown[]> = { ground: [], figures: [] };
  /** The ground layer, once it has stayed the same for two frames. While the map is panned it would be a waste. */
  private ground: OffscreenCanvas | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** For a change that is in no scene, such as a font that has arrived. */
  forget(): void {
    this.drawn = { ground: [], figures: [] };
  }

  /** With no scene, it shows the backdrop alone. */
  paint(scene: Scene | undefined, frame: Frame): void {
    const pen = this.canvas.getContext('2d', { alpha: false });
    const { camera, density, theme } = frame;
    const [width, height] = [Math.round(frame.width * density), Math.round(frame.height * density)];
    if (!pen || width === 0 || height === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const ground = [
      width,
      height,
      density,
      camera.x,
      camera.y,
      camera.scale,
      theme.backdrop,
      ...(scene ? groundInputsOf(scene) : []),
    ];
    const figures = Object.values(scene ?? {});
    const isGroundSame = isSame(ground, this.drawn.ground);
    if (isGroundSame && isSame(figures, this.drawn.figures)) return;
    this.drawn = { ground, figures };
    pen.resetTransform();
    if (!scene) return void box(pen, theme.backdrop, 0, 0, width, height);
    if (isGroundSame) pen.drawImage(this.keptGround(scene, frame), 0, 0);
    else {
      this.ground = undefined;
      drawGroundLayer(pen, scene, frame, this.pictures);
    }
    drawFigureLayer(pen, scene, frame);
  }

  private keptGround(scene: Scene, frame: Frame): OffscreenCanvas {
    if (this.ground) return this.ground;
    this.ground = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    const pen = this.ground.getContext('2d', { alpha: false });
    if (pen) drawGroundLayer(pen, scene, frame, this.pictures);
    return this.ground;
  }
}
