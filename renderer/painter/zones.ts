// Zones: a wash over their cells, a few marks that say what they are, and an outline.

import { flatten, outlineOf } from '#shared/grid/walls.ts';
import type { Zone } from '#shared/model/effects.ts';
import type { Pen } from './brushwork.ts';
import { disc, GOLD, grain, lines, polygon, SECRET } from './brushwork.ts';
import type { Frame, Scene } from './frame.ts';
import { traceCell } from './terrain.ts';
import { onMap, visibleCorners } from './viewport.ts';

interface ZoneLook {
  colour: string;
  /** The pen is at the cell's centre, in map units. */
  mark?(pen: Pen, chance: (salt: number) => number): void;
}

function puffs(colour: string): ZoneLook['mark'] {
  return (pen, chance) => {
    for (let puff = 0; puff < 4; puff++)
      disc(pen, colour, 0.7 * chance(puff) - 0.35, 0.7 * chance(puff + 5) - 0.35, 0.2 + 0.2 * chance(puff + 9));
  };
}

function flames(pen: Pen, chance: (salt: number) => number): void {
  disc(pen, '#1b100866', 0, 0, 0.48);
  for (let flame = 0; flame < 5; flame++) {
    const [x, y, size] = [0.64 * chance(flame) - 0.32, 0.13 * flame - 0.14, 0.2 + 0.16 * chance(flame + 7)];
    for (const [colour, share] of [
      ['#e8531fdd', 1],
      ['#ffb02e', 0.66],
      ['#fff0b0', 0.33],
    ] as const) {
      const [wide, tall] = [0.62 * size * share, 1.35 * size * share];
      pen.beginPath();
      pen.moveTo(x + 0.2 * wide, y - tall);
      pen.bezierCurveTo(x + 0.3 * wide, y - 0.5 * tall, x + 1.6 * wide, y + 0.2 * tall, x, y + 0.25 * tall);
      pen.bezierCurveTo(x - 1.6 * wide, y + 0.2 * tall, x - 0.4 * wide, y - 0.5 * tall, x + 0.2 * wide, y - tall);
      pen.fillStyle = colour;
      pen.fill();
    }
  }
}

const LOOKS: Record<Zone['look'], ZoneLook> = {
  none: { colour: GOLD },
  fire: { colour: '#ff7a2e', mark: flames },
  smoke: { colour: '#b9bcc2', mark: puffs('#c3c6cc55') },
  gas: { colour: '#a9d14a', mark: puffs('#b4d84f40') },
  glow: { colour: '#ff6a5c', mark: (pen) => disc(pen, '#ffe9e0', 0, 0, 0.09) },
  water: {
    colour: '#4f9fd0',
    mark(pen, chance) {
      const y = 0.5 * chance(1) - 0.25;
      lines(pen, '#a8d6f099', 0.03, [-0.3, y, -0.15, y - 0.06, 0, y, 0.15, y - 0.06, 0.3, y]);
    },
  },
  rubble: {
    colour: '#a9c4cc',
    mark(pen, chance) {
      for (let shard = 0; shard < 7; shard++) {
        const [x, y] = [0.76 * chance(shard) - 0.38, 0.76 * chance(shard + 9) - 0.38];
        polygon(pen, '#d5ecf2bb', [x, y, x + 0.12 * chance(shard + 20) + 0.04, y + 0.03, x + 0.03, y + 0.11]);
      }
    },
  },
  wire: {
    colour: '#9da3ab',
    mark(pen) {
      pen.beginPath();
      for (let coil = -2; coil <= 2; coil++) pen.ellipse(0.19 * coil, 0, 0.15, 0.3, 0.3, 0, 2 * Math.PI);
      pen.strokeStyle = '#c9ced4';
      pen.lineWidth = 0.025;
      pen.stroke();
    },
  },
};

export function drawZones(pen: Pen, scene: Scene, frame: Frame): void {
  const { grid } = scene.landscape;
  const { scale } = frame.camera;
  const [first, last] = visibleCorners(scene, frame);
  onMap(pen, frame.camera, () => {
    for (const zone of scene.zones ?? []) {
      const { colour, mark } = LOOKS[zone.look];
      const cells = zone.cells.filter(({ x, y }) => x >= first.x && x <= last.x && y >= first.y && y <= last.y);
      pen.beginPath();
      for (const cell of cells) traceCell(pen, grid, cell);
      pen.fillStyle = `${colour}38`;
      pen.fill();
      if (scale < 12) continue;
      for (const cell of mark ? cells : []) {
        const { x, y } = grid.centreOf(cell);
        pen.translate(x, y);
        mark?.(pen, (salt) => grain(cell.x, cell.y, salt));
        pen.translate(-x, -y);
      }
      pen.setLineDash(zone.secret ? [5 / scale, 4 / scale] : []);
      lines(
        pen,
        zone.secret ? SECRET : `${colour}aa`,
        (zone.secret ? 2.5 : 1.5) / scale,
        outlineOf(grid, cells).map(flatten),
      );
    }
  });
}
