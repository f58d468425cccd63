// Lays out everything that stands or lies on the map.
import { type Cell, cellName, type Point } from '#shared/grid/cell.ts';
import { byRank } from '#shared/model/records.ts';
import type { Pen } from './brushwork.ts';
import { toCanvas } from './camera.ts';
import type { Figure, Frame, Scene } from './frame.ts';
import { drawMark } from './marks.ts';
import { drawName, drawPin, drawRing, drawSite, drawToken } from './tokens.ts';

interface Stood {
  character: Figure;
  point: Point;
  size: number;
}

/** Those who share a cell stand round its centre, smaller the more they are. A horde takes the upper right. */
function arrange(group: Figure[], centre: Point, scale: number, besideHorde: boolean): Stood[] {
  const room = besideHorde ? 0.78 * scale : scale;
  const middle = besideHorde ? { x: centre.x - 0.11 * scale, y: centre.y + 0.11 * scale } : centre;
  const { length } = group;
  const [spread, size] = length === 1 ? [0, 1] : length <= 3 ? [0.24, 0.62] : [0.29, length <= 5 ? 0.5 : 0.4];
  return group.map((character, index) => {
    const angle = (2 * Math.PI * index) / length + (length === 4 ? Math.PI / 4 : 0);
    const point = { x: middle.x - spread * room * Math.cos(angle), y: middle.y - spread * room * Math.sin(angle) };
    return { character, point, size: size * room };
  });
}

export function drawFigures(pen: Pen, scene: Scene, { camera, width, height }: Frame): void {
  const { scale } = camera;
  const centre = (cell: Cell): Point => toCanvas(camera, scene.landscape.grid.centreOf(cell));
  const isNear = (cell: Cell): boolean => {
    const { x, y } = centre(cell);
    return x > -100 && y > -100 && x < width + 100 && y < height + 100;
  };
  const placed = scene.characters.flatMap((character) =>
    character.at && isNear(character.at) ? [{ character, at: character.at }] : [],
  );
  const marks = scene.marks.filter(({ cell }) => isNear(cell));
  const hordes = new Set(marks.flatMap(({ kind, cell }) => (kind === 'horde' ? cellName(cell) : [])));
  const living = Map.groupBy(
    placed.filter(({ character }) => character.life !== 'dead'),
    ({ at }) => cellName(at),
  );
  const groups = [...living].map(([name, group]) => {
    const middle = centre(group[0]?.at ?? { x: 0, y: 0 });
    return {
      middle,
      members: arrange(group.map(({ character }) => character).sort(byRank), middle, scale, hordes.has(name)),
    };
  });
  const occupied = new Set(placed.map(({ at }) => cellName(at)));
  const standing = groups.flatMap(({ members }) => members);
  const fallen = placed
    .filter(({ character }) => character.life === 'dead')
    .map(({ character, at }) => ({ character, point: centre(at), size: scale }));

  for (const { character, point, size } of fallen) drawToken(pen, character, undefined, point, size, scene);
  for (const site of scene.sites) if (isNear(site.at)) drawSite(pen, site, centre(site.at), scale);
  for (const pin of scene.pins)
    if (isNear(pin.at)) drawPin(pen, pin, centre(pin.at), scale, !occupied.has(cellName(pin.at)));
  for (const { character, point, size } of standing)
    drawToken(pen, character, scene.summaries.get(character.id), point, size, scene);
  const chosen = [...standing, ...fallen].find(({ character }) => character.id === scene.selected);
  for (const { character, point, size } of standing)
    if (scene.group?.includes(character.id)) drawRing(pen, point, size, '#ffffff');
  if (chosen) drawRing(pen, chosen.point, chosen.size);
  for (const mark of marks) drawMark(pen, mark, centre(mark.cell), scale, living.has(cellName(mark.cell)));

  // A name is left out where it would cover a token or another name. The selected character's is written first.
  const covered = standing.map(({ point, size }) => ({
    x: point.x - 0.35 * size,
    y: point.y - 0.3 * size,
    width: 0.7 * size,
    height: 0.6 * size,
  }));
  for (const { middle, members } of new Set([
    ...groups.filter((group) => chosen && group.members.includes(chosen)),
    ...groups,
  ])) {
    const leader = (members.find((one) => one === chosen) ?? members[0])?.character;
    if (!leader) continue;
    const name = members.length > 1 ? `${leader.name.slice(0, 12)} +${members.length - 1}` : leader.name;
    drawName(
      pen,
      { name, hidden: leader.hidden },
      { x: middle.x, y: middle.y + (members.length > 1 ? 0.04 * scale : 0) },
      scale,
      covered,
    );
  }
  for (const { character, at } of scene.carried ?? [])
    drawToken(pen, character, undefined, toCanvas(camera, at), scale, scene);
}
