// Draws one frame of the map. It reads nothing but what it is given.

import memoizeOne from 'memoize-one';
import { cellName, columnName, isInside, type Point, rectangle } from '#shared/grid/cell.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { flatten, outlineOf } from '#shared/grid/walls.ts';
import { percent } from '#shared/words.ts';
import { box, GOLD, lines, type Pen, PLATE_HEIGHT, plate } from './brushwork.ts';
import { toCanvas, toMap } from './camera.ts';
import { drawDrawings } from './drawings.ts';
import { drawFigures } from './figures/figures.ts';
import { drawRing } from './figures/tokens.ts';
import { drawFlourishes } from './flourishes.ts';
import type { Frame, Scene } from './frame.ts';
import { drawAtmosphere } from './light/atmosphere.ts';
import { drawUnlitLamps } from './light/lighting.ts';
import { drawLootMarks } from './props/loot.ts';
import { drawSketch } from './sketch.ts';
import { overviewOf } from './terrain/overview.ts';
import { drawCredit } from './terrain/real/credit.ts';
import { drawTownNames } from './terrain/real/names.ts';
import { chunkSizeOf, LARGEST_PLAIN, terrainNames, traceCell } from './terrain/terrain.ts';
import type { TerrainPictures } from './terrain/terrain-pictures.ts';
import { onMap, tint, visibleCorners } from './viewport.ts';
import { drawWallBadges, drawWalls } from './walls.ts';
import { drawZones } from './zones.ts';

const RULER = 20;
const MOST_OUTLINED = 1500;

function drawGround(pen: Pen, { landscape, images }: Scene, frame: Frame, pictures: TerrainPictures): void {
  const { camera, density } = frame;
  const [extent, size] = [landscape.grid.extentOf(landscape), chunkSizeOf(landscape.grid)];
  const far = toMap(camera, { x: frame.width, y: frame.height });
  // Snapping to device pixels leaves no seam between chunks.
  const snapped = (x: number, y: number): Point => {
    const at = toCanvas(camera, { x, y });
    return { x: Math.round(at.x * density) / density, y: Math.round(at.y * density) / density };
  };
  if (camera.scale * density <= LARGEST_PLAIN && !landscape.picture && !landscape.town) {
    const [from, to] = [snapped(0, 0), snapped(extent.width, extent.height)];
    pen.imageSmoothingEnabled = false;
    pen.drawImage(overviewOf(landscape), from.x, from.y, to.x - from.x, to.y - from.y);
    pen.imageSmoothingEnabled = true;
    return;
  }
  for (let y = Math.max(0, Math.floor(camera.y / size.height)); y * size.height < Math.min(far.y, extent.height); y++) {
    for (let x = Math.max(0, Math.floor(camera.x / size.width)); x * size.width < Math.min(far.x, extent.width); x++) {
      const picture = pictures.pictureOf(landscape, { x, y }, camera.scale * density, images);
      const [left, top] = [x * size.width, y * size.height];
      const [across, down] = [Math.min(size.width, extent.width - left), Math.min(size.height, extent.height - top)];
      const [from, to] = [snapped(left, top), snapped(left + across, top + down)];
      const [wide, tall] = [(picture.width * across) / size.width, (picture.height * down) / size.height];
      pen.drawImage(picture, 0, 0, wide, tall, from.x, from.y, to.x - from.x, to.y - from.y);
    }
  }
}

/** Each cell has its figure too, so that colour is never alone. */
function drawHeat(pen: Pen, scene: Scene, frame: Frame): void {
  const { heat, landscape } = scene;
  const { camera } = frame;
  const [first, last] = visibleCorners(scene, frame);
  if (!heat || first.x > last.x || first.y > last.y) return;
  const terrainAt = terrainNames(landscape, ({ name }) => name);
  const exceptions = new Map(heat.exceptions.map(({ cell, chance }) => [cellName(cell), chance]));
  const cells = rectangle(first, last).map((cell) => ({
    cell,
    chance: exceptions.get(cellName(cell)) ?? heat.byTerrain[terrainAt(cell.x, cell.y) ?? ''] ?? 0,
  }));
  const colourOf = (chance: number): string =>
    `hsl(${55 - 100 * chance} 95% 52% / ${chance > 0 ? 0.14 + 0.85 * chance : 0})`;
  tint(
    pen,
    landscape.grid,
    camera,
    cells.map(({ cell, chance }) => ({ cell, colour: colourOf(chance) })),
  );
  if (camera.scale < 34) return;
  for (const { cell, chance } of cells.filter((one) => one.chance > 0)) {
    const { x, y } = toCanvas(camera, landscape.grid.centreOf(cell));
    plate(pen, percent(chance), x, y - PLATE_HEIGHT / 2);
  }
}

/** Each band's outline is of its own colour but stronger. */
const tintOutlines = memoizeOne((grid: Grid, tints: NonNullable<Scene['tints']>) =>
  [...Map.groupBy(tints, ({ colour }) => colour)].map(([colour, band]): [string, number[][]] => [
    `${colour.slice(0, 7)}a0`,
    outlineOf(
      grid,
      band.map(({ cell }) => cell),
    ).map(flatten),
  ]),
);

function drawPointing(pen: Pen, { tints = [], cursor, trace, landscape }: Scene, { camera }: Frame): void {
  const { grid } = landscape;
  const size = camera.scale;
  tint(pen, grid, camera, tints);
  if (size >= 12 && tints.length <= MOST_OUTLINED)
    onMap(pen, camera, () => {
      for (const [colour, edges] of tintOutlines(grid, tints)) lines(pen, colour, 1.5 / size, edges);
    });
  if (cursor && isInside(landscape, cursor)) {
    onMap(pen, camera, () => {
      pen.beginPath();
      traceCell(pen, grid, cursor, 1 - 1.5 / size);
      pen.strokeStyle = '#ffffffb0';
      pen.lineWidth = 1.5 / size;
      pen.stroke();
    });
  }
  const points = trace?.cells.map((cell) => toCanvas(camera, grid.centreOf(cell))) ?? [];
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

/** The letters and numbers keep to the map's edge, or to the frame's once that edge has been panned away. */
function drawCoordinates(pen: Pen, scene: Scene, frame: Frame): void {
  const { camera, theme } = frame;
  const [first, last] = visibleCorners(scene, frame);
  const corner = toCanvas(camera, { x: 0, y: 0 });
  const [left, top] = [Math.max(0, corner.x - 1.4 * RULER), Math.max(0, corner.y - RULER)];
  pen.globalAlpha = 0.72;
  if (top === 0) box(pen, theme.backdrop, 0, 0, frame.width, RULER);
  if (left === 0) box(pen, theme.backdrop, 0, top ? 0 : RULER, 1.4 * RULER, frame.height);
  pen.globalAlpha = 1;
  pen.font = '11px "JetBrains Mono Variable", monospace';
  const label = (text: string, isPointed: boolean, x: number, y: number): void => {
    pen.fillStyle = isPointed ? theme.accent : theme.text;
    pen.fillText(text, x, y);
  };
  const every = Math.ceil((last.x < 26 ? 18 : 26) / camera.scale);
  for (let x = first.x; x <= last.x; x++) {
    const at = toCanvas(camera, scene.landscape.grid.centreOf({ x, y: 0 })).x;
    if (x % every === 0 && at > left + 1.4 * RULER) label(columnName(x), x === scene.cursor?.x, at, top + RULER / 2);
  }
  for (let y = first.y; y <= last.y; y++) {
    const at = toCanvas(camera, scene.landscape.grid.centreOf({ x: 0, y })).y;
    if (y % every === 0 && at > top + RULER) label(String(y + 1), y === scene.cursor?.y, left + 0.7 * RULER, at);
  }
}

function setUp(pen: Pen, { density }: Frame): void {
  pen.save();
  pen.scale(density, density);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}

/** All of a scene that its ground layer is drawn from. */
export function groundInputsOf({
  landscape,
  images,
  heat,
  visibility,
  walls,
  forPlayers,
  zones,
  lights,
}: Scene): unknown[] {
  return [landscape, zones, images, heat, visibility, walls, forPlayers, lights];
}

/** What seldom changes while the camera is still. */
export function drawGroundLayer(pen: Pen, scene: Scene, frame: Frame, pictures: TerrainPictures): void {
  setUp(pen, frame);
  box(pen, frame.theme.backdrop, 0, 0, frame.width, frame.height);
  drawGround(pen, scene, frame, pictures);
  drawTownNames(pen, scene, frame);
  drawHeat(pen, scene, frame);
  drawZones(pen, scene, frame, false);
  drawAtmosphere(pen, scene, frame, () => drawWalls(pen, scene, frame));
  drawZones(pen, scene, frame, true);
  drawWallBadges(pen, scene, frame);
  pen.restore();
}

export function drawFigureLayer(pen: Pen, scene: Scene, frame: Frame): void {
  setUp(pen, frame);
  onMap(pen, frame.camera, () => drawUnlitLamps(pen, scene));
  drawLootMarks(pen, scene, frame);
  drawPointing(pen, scene, frame);
  drawDrawings(pen, scene, frame, 'lines');
  drawFigures(pen, scene, frame);
  drawDrawings(pen, scene, frame, 'words');
  drawFlourishes(pen, scene, frame);
  drawSketch(pen, scene, frame);
  drawCoordinates(pen, scene, frame);
  const { credit, grid } = scene.landscape;
  if (credit) {
    // It keeps to the map's corner, or to the frame's once that has been panned away.
    const { x, y } = toCanvas(frame.camera, { x: 0, y: grid.extentOf(scene.landscape).height });
    drawCredit(pen, credit, { x: Math.max(x, 1.4 * RULER), y: Math.min(y, frame.height) });
  }
  pen.restore();
}

export function drawScene(pen: Pen, scene: Scene, frame: Frame, pictures: TerrainPictures): void {
  drawGroundLayer(pen, scene, frame, pictures);
  drawFigureLayer(pen, scene, frame);
}
