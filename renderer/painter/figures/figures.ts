// Lays out everything that stands or lies on the map.

import { type Cell, cellName, type Point } from '#shared/grid/cell.ts';
import { byRank } from '#shared/model/records.ts';
import { iconFor } from '../../icons/choosing.ts';
import type { Pen } from '../brushwork.ts';
import { toCanvas } from '../camera.ts';
import type { Figure, Frame, Scene } from '../frame.ts';
import { fanOut } from './fanning.ts';
import { drawMark } from './marks.ts';
import { drawPin, drawSite } from './pins.ts';
import { drawName, drawRing, drawToken, drawTrimmings, LEGIBLE, numberOf } from './tokens.ts';

interface Stood {
  character: Figure;
  point: Point;
  size: number;
}

/** A horde takes the upper right. Of a crowd too large to fan out, the selected one is always among those drawn. */
function arrange(
  group: Figure[],
  centre: Point,
  scale: number,
  besideHorde: boolean,
  selected: Scene['selected'],
): Stood[] {
  const room = besideHorde ? 0.78 * scale : scale;
  const middle = besideHorde ? { x: centre.x - 0.11 * scale, y: centre.y + 0.11 * scale } : centre;
  const { places, size } = fanOut(group.length);
  const left = group.slice(places.length).find(({ id }) => id === selected);
  return places.flatMap(({ x, y }, index) => {
    const character = (index === 0 && left) || group[index];
    return character ? { character, point: { x: middle.x + x * room, y: middle.y + y * room }, size: size * room } : [];
  });
}

/** A common zombie goes by its number alone. */
function needsName(one: Figure): boolean {
  return (
    !numberOf(one) ||
    (!one.name.startsWith('Zombie ') && !one.portrait && iconFor('zombie', one) === 'shambling-zombie')
  );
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
      count: group.length,
      members: arrange(
        group.map(({ character }) => character).sort(byRank),
        middle,
        scale,
        hordes.has(name),
        scene.selected,
      ),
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
  for (const { character, point, size } of standing)
    drawTrimmings(pen, character, scene.summaries.get(character.id), point, size, scene.clock);
  for (const mark of marks) drawMark(pen, mark, centre(mark.cell), scale, living.has(cellName(mark.cell)));

  // A name is left out where it would cover a token or another name. The selected character's is written first.
  const covered = standing.map(({ point, size }) => ({
    x: point.x - 0.35 * size,
    y: point.y - 0.3 * size,
    width: 0.7 * size,
    height: 0.6 * size,
  }));
  const named =
    scale < LEGIBLE ? [] : [...groups.filter((group) => chosen && group.members.includes(chosen)), ...groups];
  for (const { middle, members, count } of new Set(named)) {
    const leader =
      members.find((one) => one === chosen) ??
      members.find(({ character }) => needsName(character)) ??
      (count > members.length ? members[0] : undefined);
    if (!leader) continue;
    const { name, hidden } = leader.character;
    const all = members.map(({ character }) => character.name).join(', ');
    const text = count === 1 || all.length <= 16 ? all : `${name.slice(0, 12)} +${count - 1}`;
    drawName(pen, { name: text, hidden }, middle, fanOut(count).reach * scale, covered);
  }
  for (const { character, at } of scene.carried ?? [])
    drawToken(pen, character, scene.summaries.get(character.id), toCanvas(camera, at), scale, scene);
}
