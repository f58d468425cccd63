// Keeps the GM's canvas up to date. It listens to the stores itself, so no component is drawn again for its sake.

import { useLatestStep } from '../moments/latest-step.ts';
import { Playback } from '../moments/Playback.ts';
import type { Frame, Scene } from '../painter/frame.ts';
import { imagesOf, loadImages, useLoadedImages } from '../painter/images.ts';
import { Painter } from '../painter/Painter.ts';
import { useCampaign } from '../state/campaign.ts';
import { useView } from '../state/view.ts';
import type { Hints } from './gm-scene.ts';
import { workingScene } from './gm-scene.ts';
import type { MapInput } from './MapInput.ts';
import { usePointing } from './tools/pointing.ts';

/** The style sheet gives the canvas these colours, so that the painter follows the theme. */
function themeOf(canvas: HTMLElement): Frame['theme'] {
  const { backgroundColor: backdrop, color: text, caretColor: accent } = getComputedStyle(canvas);
  return { backdrop, text, accent };
}

export interface Shown extends Hints {
  /** It stands in for the GM's own scene. Null shows nothing. */
  instead?: Scene | null;
}

export class MapSurface {
  private readonly input: MapInput;
  private readonly painter: Painter;
  private readonly listening = new AbortController();
  private readonly playback = new Playback();
  private theme: Frame['theme'];
  private shown: Shown = {};
  private frame: number | undefined;

  constructor(canvas: HTMLCanvasElement, input: MapInput, onResize: () => void) {
    this.input = input;
    this.painter = new Painter(canvas);
    this.theme = themeOf(canvas);
    const { signal } = this.listening;
    const redraw = (): void => {
      input.size = { width: canvas.clientWidth, height: canvas.clientHeight };
      this.theme = themeOf(canvas);
      this.painter.forget();
      this.schedule();
      onResize();
    };
    const observer = new ResizeObserver(redraw);
    observer.observe(canvas, { box: 'device-pixel-content-box' });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw, { signal });
    document.fonts.addEventListener('loadingdone', redraw, { signal });
    canvas.addEventListener('wheel', (event) => input.wheel(event), { passive: false, signal });
    const skip = (): void => {
      this.playback.skip();
      this.schedule();
    };
    canvas.addEventListener('pointerdown', skip, { signal });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && skip(), { signal, capture: true });
    const stops = [useCampaign, useView, usePointing, useLoadedImages].map((store) =>
      store.subscribe(() => this.schedule()),
    );
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(this.frame ?? 0);
      for (const stop of stops) stop();
    });
    redraw();
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.schedule();
  }

  dispose(): void {
    this.listening.abort();
  }

  private schedule(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      const { size, camera } = this.input;
      this.painter.paint(this.scene(), { ...size, camera, density: window.devicePixelRatio, theme: this.theme });
      if (this.playback.isPlaying) this.schedule();
    });
  }

  private scene(): Scene | undefined {
    const scene = workingScene(this.input.map, this.shown);
    void loadImages(imagesOf(scene));
    const { events } = useLatestStep.getState();
    const own = this.playback.sceneFor(
      { ...scene, images: useLoadedImages.getState() },
      scene.landscape.id,
      events,
      performance.now(),
    );
    return this.shown.instead === undefined ? own : (this.shown.instead ?? undefined);
  }
}
