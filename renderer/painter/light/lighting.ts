// Night: warm light is laid over a blue ambient, and multiplied onto the map.

import type { Point } from '#shared/grid/cell.ts';
import type { Light } from '#shared/views/scene.ts';
import type { Pen } from '../brushwork.ts';
import { box, disc } from '../brushwork.ts';
import type { Scene } from '../frame.ts';
import type { Mask } from './mask.ts';
import { maskPen } from './mask.ts';
import { shadowsOf } from './shadows.ts';

/** The GM must still be able to read the whole map. */
const AMBIENT = { gm: '#717ea8', players: '#525e8c' };
/** Red, green and blue. They are added to the ambient, which has most of the blue already. */
const COLOURS: Record<Light['kind'], string> = { lamp: '214 160 62', carried: '190 170 96', fire: '255 112 0' };
/** From the light to the end of its reach. It stays plain to see as far as the rules say that it lights. */
const FALLOFF = [
  [0, 1],
  [0.3, 0.8],
  [0.6, 0.5],
  [0.82, 0.24],
  [1, 0],
] as const;
/** How much of the light is added back, so that it glows on dark ground too. */
const GLOW = 0.13;

/** All the lights, each with its shadows cut out. Where none reaches, it is transparent. */
function lightOn(scene: Scene, mask: Mask): OffscreenCanvas {
  const { grid } = scene.landscape;
  const all = maskPen(mask);
  all.resetTransform();
  all.globalCompositeOperation = 'screen';
  for (const light of scene.lights ?? []) {
    const [{ x, y }, reach] = [grid.centreOf(light), 1 + light.radius * (grid.kind === 'squares' ? 1.2 : 1.05)];
    const [left, top] = [
      Math.max(mask.left, Math.floor((x - reach) / mask.step)),
      Math.max(mask.top, Math.floor((y - reach) / mask.step)),
    ];
    const width = Math.min(mask.left + mask.width, Math.ceil((x + reach) / mask.step)) - left;
    const height = Math.min(mask.top + mask.height, Math.ceil((y + reach) / mask.step)) - top;
    if (width <= 0 || height <= 0) continue;
    const pen = maskPen({ step: mask.step, left, top, width, height });
    const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
    for (const [at, strength] of FALLOFF) glow.addColorStop(at, `rgb(${COLOURS[light.kind]} / ${strength})`);
    pen.fillStyle = glow;
    pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
    const { full, short } = shadowsOf(scene, light, reach);
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = '#000';
    pen.fill(full);
    pen.globalAlpha = 0.55;
    pen.fill(short);
    all.drawImage(pen.canvas, left - mask.left, top - mask.top);
  }
  return all.canvas;
}

/** `glow` goes under the fog, and `shade` is multiplied over everything. */
export function lightingOf(scene: Scene, mask: Mask): Record<'glow' | 'shade', OffscreenCanvas> {
  const [light, glow, shade] = [lightOn(scene, mask), maskPen(mask), maskPen(mask)];
  for (const pen of [glow, shade]) pen.resetTransform();
  glow.globalAlpha = GLOW;
  glow.drawImage(light, 0, 0);
  glow.globalAlpha = 1;
  box(shade, AMBIENT[scene.forPlayers ? 'players' : 'gm'], 0, 0, mask.width, mask.height);
  shade.globalCompositeOperation = 'lighter';
  shade.drawImage(light, 0, 0);
  return { glow: glow.canvas, shade: shade.canvas };
}

function drawBulb(pen: Pen, { x, y }: Point, colour: string): void {
  disc(pen, '#3a3326', x, y, 0.14);
  disc(pen, colour, x, y, 0.1);
}

/** The pen is in map units. */
export function drawLamps(pen: Pen, { lights, landscape }: Scene): void {
  for (const lamp of lights?.filter(({ kind }) => kind === 'lamp') ?? []) {
    const { x, y } = landscape.grid.centreOf(lamp);
    const halo = pen.createRadialGradient(x, y, 0.08, x, y, 0.62);
    halo.addColorStop(0, '#fff0bccc');
    halo.addColorStop(1, '#ffcf7000');
    pen.fillStyle = halo;
    pen.fillRect(x - 0.62, y - 0.62, 1.24, 1.24);
    drawBulb(pen, { x, y }, '#fffbe2');
  }
}

/** By day the GM is still shown where they are. */
export function drawUnlitLamps(pen: Pen, { lights, sites, landscape }: Scene): void {
  for (const { at, lamp } of lights ? [] : sites) if (lamp) drawBulb(pen, landscape.grid.centreOf(at), '#d9d4bf');
}
