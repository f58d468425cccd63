// Draws one frame of the map. It reads nothing but what it is given.
import { type Cell, columnName, isInside, rectangle, type Size } from '#shared/grid/cell.ts';
import { CHUNK_SIDE, chunkOf } from '#shared/grid/chunks.ts';
import type { Character, Pin, Site } from '#shared/records.ts';
import type { Card } from '#shared/views.ts';
import type { Camera } from '../../state/view.ts';
import { cellUnder, centreOf, type Point, toCanvas } from '../camera.ts';
import { box, GOLD, lines, type Pen } from './brushwork.ts';
import type { Landscape, TerrainPictures } from './terrain.ts';
import { drawName, drawPin, drawRing, drawSite, drawToken } from './tokens.ts';

export interface Scene {
  landscape: Landscape;
  characters: readonly Character[];
  cards: ReadonlyMap<string, Card>;
  pins: readonly Pin[];
  sites: readonly Site[];
  selected?: string | null;
  /** Cells to tint, such as where a token can go. */
  marks?: readonly { cell: Cell; colour: string }[];
  cursor?: Cell | null;
  trace?: { cells: readonly Cell[]; allowed: boolean };
  /** A token on its way somewhere, at a point of the map. */
  carried?: { character: Character; at: Point };
}

export interface Frame extends Size {
  camera: Camera;
  /** Device pixels to a CSS pixel. */
  density: number;
  theme: { backdrop: string; text: string; accent: string };
}

const RULER = 20;

function visibleCorners({ landscape }: Scene, { camera, width, height }: Frame): [Cell, Cell] {
  const [first, last] = [cellUnder(camera, { x: 0, y: 0 }), cellUnder(camera, { x: width, y: height })];
  return [
    { x: Math.max(0, first.x), y: Math.max(0, first.y) },
    { x: Math.min(landscape.width - 1, last.x), y: Math.min(landscape.height - 1, last.y) },
  ];
}

function drawGround(pen: Pen, scene: Scene, frame: Frame, pictures: TerrainPictures): void {
  const { camera, density } = frame;
  const { landscape } = scene;
  const [first, last] = visibleCorners(scene, frame);
  if (first.x > last.x || first.y > last.y) return;
  // Snapping to device pixels leaves no seam between chunks.
  const snapped = (x: number, y: number): Point => {
    const at = toCanvas(camera, { x, y });
    return { x: Math.round(at.x * density) / density, y: Math.round(at.y * density) / density };
  };
  for (const chunk of rectangle(chunkOf(first), chunkOf(last))) {
    const picture = pictures.pictureOf(landscape, chunk, camera.scale * density);
    const [left, top, unit] = [chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE, picture.width / CHUNK_SIDE];
    const [across, down] = [Math.min(CHUNK_SIDE, landscape.width - left), Math.min(CHUNK_SIDE, landscape.height - top)];
    const [from, to] = [snapped(left, top), snapped(left + across, top + down)];
    pen.drawImage(picture, 0, 0, across * unit, down * unit, from.x, from.y, to.x - from.x, to.y - from.y);
  }
  if (camera.scale < 10) return;
  const [from, to] = [snapped(first.x, first.y), snapped(last.x + 1, last.y + 1)];
  for (let x = first.x + 1; x <= last.x; x++) box(pen, '#00000026', snapped(x, 0).x, from.y, 1, to.y - from.y);
  for (let y = first.y + 1; y <= last.y; y++) box(pen, '#00000026', from.x, snapped(0, y).y, to.x - from.x, 1);
}

function drawPointing(pen: Pen, { marks = [], cursor, trace, landscape }: Scene, { camera }: Frame): void {
  const size = camera.scale;
  for (const { cell, colour } of marks) {
    const { x, y } = toCanvas(camera, cell);
    box(pen, colour, x + 1, y + 1, Math.max(1, size - 1.5), Math.max(1, size - 1.5));
  }
  if (cursor && isInside(landscape, cursor)) {
    const { x, y } = toCanvas(camera, cursor);
    pen.strokeStyle = '#ffffffb0';
    pen.lineWidth = 1.5;
    pen.strokeRect(x + 1, y + 1, size - 1.5, size - 1.5);
  }
  const points = trace?.cells.map((cell) => toCanvas(camera, centreOf(cell))) ?? [];
  const end = points.at(-1);
  if (!trace || !end) return;
  const colour = trace.allowed ? GOLD : '#ee8574';
  lines(
    pen,
    '#111317b0',
    5,
    points.flatMap(({ x, y }) => [x, y]),
  );
  pen.setLineDash([7, 5]);
  lines(
    pen,
    colour,
    2,
    points.flatMap(({ x, y }) => [x, y]),
  );
  pen.setLineDash([]);
  drawRing(pen, end, size, colour);
}

/** Those who share a cell stand round its centre, a little smaller. */
function drawFigures(pen: Pen, scene: Scene, { camera, width, height }: Frame): void {
  const centre = (cell: Cell): Point => toCanvas(camera, centreOf(cell));
  const isNear = ({ x, y }: Point): boolean => x > -100 && y > -100 && x < width + 100 && y < height + 100;
  const placed = scene.characters.flatMap((character) =>
    character.at && isNear(centre(character.at)) ? [{ character, at: character.at }] : [],
  );
  const living = Map.groupBy(
    placed.filter(({ character }) => character.life !== 'dead'),
    ({ at }) => `${at.x},${at.y}`,
  );
  const standing = [...living.values()].flatMap((group) =>
    group.map(({ character, at }, index) => {
      const [spread, angle] = [group.length > 1 ? 0.24 * camera.scale : 0, (2 * Math.PI * index) / group.length];
      const point = { x: centre(at).x - spread * Math.cos(angle), y: centre(at).y - spread * Math.sin(angle) };
      return { character, point, size: camera.scale * (group.length > 1 ? 0.62 : 1), alone: group.length === 1 };
    }),
  );
  const fallen = placed
    .filter(({ character }) => character.life === 'dead')
    .map(({ character, at }) => ({ character, point: centre(at), size: camera.scale, alone: false }));

  for (const { character, point, size } of fallen) drawToken(pen, character, undefined, point, size);
  for (const site of scene.sites) if (isNear(centre(site.at))) drawSite(pen, site, centre(site.at), camera.scale);
  for (const pin of scene.pins) if (isNear(centre(pin.at))) drawPin(pen, pin, centre(pin.at), camera.scale);
  for (const { character, point, size } of standing)
    drawToken(pen, character, scene.cards.get(character.id), point, size);
  const chosen = [...standing, ...fallen].find(({ character }) => character.id === scene.selected);
  if (chosen) drawRing(pen, chosen.point, chosen.size);
  // A name is left out where it would cover a token or another name. The selected character's is written first.
  const covered = standing.map(({ point, size }) => ({
    x: point.x - 0.35 * size,
    y: point.y - 0.3 * size,
    width: 0.7 * size,
    height: 0.6 * size,
  }));
  for (const { character, point, size, alone } of new Set([...standing.filter((one) => one === chosen), ...standing])) {
    if (alone) drawName(pen, character, point, size, covered);
  }
  if (!scene.carried) return;
  drawToken(pen, scene.carried.character, undefined, toCanvas(camera, scene.carried.at), camera.scale);
}

/** The letters and numbers keep to the map's edge, or to the frame's once that edge has been panned away. */
function drawCoordinates(pen: Pen, scene: Scene, frame: Frame): void {
  const { camera, theme } = frame;
  const [first, last] = visibleCorners(scene, frame);
  const corner = toCanvas(camera, { x: 0, y: 0 });
  const [left, top] = [Math.max(0, corner.x - 1.4 * RULER), Math.max(0, corner.y - RULER)];
  box(pen, theme.backdrop, 0, top, frame.width, RULER);
  box(pen, theme.backdrop, left, 0, 1.4 * RULER, frame.height);
  pen.font = '11px "JetBrains Mono Variable", monospace';
  const label = (text: string, isPointed: boolean, x: number, y: number): void => {
    pen.fillStyle = isPointed ? theme.accent : theme.text;
    pen.fillText(text, x, y);
  };
  const every = Math.ceil(18 / camera.scale);
  for (let x = first.x; x <= last.x; x++) {
    const at = toCanvas(camera, centreOf({ x, y: 0 })).x;
    if (x % every === 0 && at > left + 1.4 * RULER) label(columnName(x), x === scene.cursor?.x, at, top + RULER / 2);
  }
  for (let y = first.y; y <= last.y; y++) {
    const at = toCanvas(camera, centreOf({ x: 0, y })).y;
    if (y % every === 0 && at > top + RULER) label(String(y + 1), y === scene.cursor?.y, left + 0.7 * RULER, at);
  }
}

export function drawScene(pen: Pen, scene: Scene, frame: Frame, pictures: TerrainPictures): void {
  pen.setTransform(frame.density, 0, 0, frame.density, 0, 0);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  box(pen, frame.theme.backdrop, 0, 0, frame.width, frame.height);
  drawGround(pen, scene, frame, pictures);
  drawPointing(pen, scene, frame);
  drawFigures(pen, scene, frame);
  drawCoordinates(pen, scene, frame);
}
