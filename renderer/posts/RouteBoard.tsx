// The part of the map that a plan crosses, with its route.

import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Cell } from '#shared/grid/cell.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { TriedStep } from '#shared/views/posts.ts';
import { gmScene } from '../map/gm-scene.ts';
import { imagesOf, useImages } from '../painter/images.ts';
import { DARK_THEME } from '../painter/picture.ts';
import { drawScene } from '../painter/scene.ts';
import { TerrainPictures } from '../painter/terrain/terrain-pictures.ts';
import { useCampaign } from '../state/campaign.ts';

const SIZE = { width: 380, height: 250 };
const DENSITY = 2;
const LARGEST_CELL = 30;
/** Cells of room round the route. */
const ROOM = 4;

/** Its moves end to end, and then its last line of fire. */
function routeOf(steps: readonly TriedStep[]): Cell[] {
  const traces = steps.flatMap(({ trace }) => (trace ? [trace] : []));
  return traces.flatMap((trace, index) => {
    const [end, next] = [trace.at(-1), traces[index + 1]?.[0]];
    return !next || (next.x === end?.x && next.y === end.y) ? trace : [];
  });
}

export function RouteBoard({
  map,
  who,
  steps,
}: {
  map: GameMap;
  who?: string;
  steps: readonly TriedStep[];
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pictures = useRef(new TerrainPictures());
  const state = useCampaign();
  const scene = gmScene(state, map);
  const images = useImages(imagesOf(scene));
  useLayoutEffect(() => {
    const at = state.records.character.get(who ?? '')?.at;
    const cells = at?.map === map.id ? routeOf(steps) : [];
    const framed =
      at?.map === map.id
        ? [at, ...cells]
        : [
            { x: 0, y: 0 },
            { x: map.width - 1, y: map.height - 1 },
          ];
    const points = framed.map((cell) => scene.landscape.grid.centreOf(cell));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = Math.max(
      1,
      Math.min(LARGEST_CELL, SIZE.width / (right - left + ROOM), SIZE.height / (bottom - top + ROOM)),
    );
    const camera = { scale, x: (left + right - SIZE.width / scale) / 2, y: (top + bottom - SIZE.height / scale) / 2 };
    const trace = { cells, allowed: !steps.some(({ broken }) => broken) };
    const pen = canvas.current?.getContext('2d', { alpha: false });
    const frame = { ...SIZE, camera, density: DENSITY, theme: DARK_THEME };
    if (pen) drawScene(pen, { ...scene, images, selected: who, trace }, frame, pictures.current);
  });
  return (
    <canvas
      ref={canvas}
      className="map-preview"
      width={SIZE.width * DENSITY}
      height={SIZE.height * DENSITY}
      role="img"
      aria-label={`${map.name}, with the route of this plan`}
    />
  );
}
