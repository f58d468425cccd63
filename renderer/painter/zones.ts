// Zones: a wash over their cells, a few marks that say what they are, and an outline.

import { flatten, outlineOf } from '#shared/grid/walls.ts';
import type { Zone } from '#shared/model/effects.ts';
import type { Pen } from './brushwork.ts';
import { disc, GOLD, grain, lines, polygon, SECRET } from './brushwork.ts';
import type { Frame, Scene } from './frame.ts';
import { traceCell } from './terrain/terrain.ts';
import { onMap, visibleCorners } from './viewport.ts';

interface ZoneLook {
  colour: string;
  /** It is drawn over the night, and not under it. */
  glows?: boolean;
  /** The pen is at the cell's centre, in map units. */
  mark?(pen: Pen, chance: (salt: number) => number): void;
}

function puffs(colour: string): ZoneLook['mark'] {
  return (pen, chance) => {
    for (let puff = 0; puff < 4; puff++)
      disc(pen, colour, 0.7 * chance(puff) - 0.35, 0.7 * chance(puff + 5) - 0.35, 0.2 + 0.2 * chance(puff + 9));
  };
}

/** Scorched ground, a glow, and tongues from red to white toward the middle. */
function flames(pen: Pen, chance: (salt: number) => number): void {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, 0.85);
  glow.addColorStop(0, '#ff7a1ecc');
  glow.addColorStop(1, '#d8380000');
  pen.fillStyle = glow;
  pen.fillRect(-0.85, -0.85, 1.7, 1.7);
  for (const [layer, colour] of ['#c9300fcc', '#f2661add', '#ffab2bee', '#fff0a8'].entries()) {
    const spread = 0.5 - 0.11 * layer;
    pen.beginPath();
    for (let tongue = 0; tongue < 13 - 3 * layer; tongue++) {
      const salt = 50 * layer + 3 * tongue;
      const [angle, reach] = [2.4 * tongue + chance(layer), spread * Math.sqrt(0.15 + 0.85 * chance(salt))];
      const [x, y, tall] = [
        reach * Math.cos(angle),
        0.1 + 0.85 * reach * Math.sin(angle),
        0.2 + 0.2 * chance(salt + 1),
      ];
      const [wide, lean] = [0.34 * tall, 0.2 * chance(salt + 2) - 0.08];
      pen.moveTo(x + lean, y - tall);
      pen.bezierCurveTo(x + 0.3 * wide, y - 0.5 * tall, x + 1.7 * wide, y + 0.2 * tall, x, y + 0.25 * tall);
      pen.bezierCurveTo(x - 1.7 * wide, y + 0.2 * tall, x - 0.4 * wide, y - 0.5 * tall, x + lean, y - tall);
    }
    pen.fillStyle = colour;
    pen.fill();
  }
  for (let spark = 0; spark < 5; spark++)
    disc(pen, '#ffd77a', chance(spark + 300) - 0.5, -0.3 - 0.5 * chance(spark + 310), 0.014);
}

const LOOKS: Record<Zone['look'], ZoneLook> = {
  none: { colour: GOLD },
  fire: { colour: '#ff7a2e', glows: true, mark: flames },
  smoke: { colour: '#b9bcc2', mark: puffs('#c3c6cc55') },
  gas: { colour: '#a9d14a', mark: puffs('#b4d84f40') },
  glow: { colour: '#ff6a5c', glows: true, mark: (pen) => disc(pen, '#ffe9e0', 0, 0, 0.09) },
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

export function drawZones(pen: Pen, scene: Scene, frame: Frame, glowing: boolean): void {
  const { grid } = scene.landscape;
  const { scale } = frame.camera;
  const [first, last] = visibleCorners(scene, frame);
  onMap(pen, frame.camera, () => {
    for (const zone of scene.zones ?? []) {
      const { colour, mark, glows = false } = LOOKS[zone.look];
      if (glows !== glowing) continue;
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
