// Universal VTT (.dd2vtt, .uvtt, .df2vtt): one JSON document with a picture, walls and portals. No version is refused.

import { z } from 'zod';
import { InvalidInput } from '#shared/errors.ts';
import type { Point, Size } from '#shared/grid/cell.ts';
import { clipped, flatten, gap } from '#shared/grid/walls.ts';
import { MOST_WALL_POINTS } from '#shared/model/kinds/wall.ts';
import { countOf } from '#shared/words.ts';
import { repaired } from './wall-repair.ts';

const number = z.number().min(-1e6).max(1e6);
const point = z.object({ x: number, y: number });
const lines = z.array(z.array(point)).nullish();

const schema = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: z.object({ x: number.positive(), y: number.positive() }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.array(point).min(2), closed: z.boolean().nullish() })).nullish(),
  lights: z.array(z.object({ position: point, range: number.nullish() })).nullish(),
  image: z.string().nullish(),
});

/** An outline whose ends are this near, in cells, was meant to close. */
const NEARLY_CLOSED = 0.15;
/** Parsing makes an object of each, so they are counted first. */
const MOST_OBJECTS = 2_000_000;

export interface UniversalMap extends Size {
  /** From the map's own corner, and cut to its edges. */
  walls: number[][];
  portals: { points: number[]; closed: boolean }[];
  /** `range` is in cells. */
  lights: (Point & { range: number })[];
  picture?: Buffer;
}

export function looksLikeUniversalVtt(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}

function parsed(text: string, what: string): z.infer<typeof schema> {
  for (const opening of '{[') {
    let count = 0;
    for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
      if (++count > MOST_OBJECTS) throw new InvalidInput(`${what} has far more points than a map can hold.`);
    }
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InvalidInput(
      `${what} is not whole, well-formed JSON, as a Universal VTT file is. It may have been cut short.`,
    );
  }
  const { data, error } = schema.safeParse(json);
  if (data) return data;
  throw new InvalidInput(
    `${what} is not a Universal VTT map: ${error.issues[0]?.path.join('.') || 'its outer object'} is missing or is not what it should be.`,
  );
}

function closed(outline: Point[]): Point[] {
  const [first, last] = [outline[0], outline.at(-1)];
  return first && last && outline.length > 2 && gap(first, last) < NEARLY_CLOSED ? [...outline, first] : outline;
}

/** `what` names the file in messages. */
export function parseUniversalVtt(text: string, what: string): UniversalMap {
  const { resolution, line_of_sight, objects_line_of_sight, portals, lights, image } = parsed(text, what);
  const [origin, size] = [
    resolution.map_origin ?? { x: 0, y: 0 },
    { width: resolution.map_size.x, height: resolution.map_size.y },
  ];
  const onMap = (line: Point[]): number[][] =>
    clipped(flatten(line.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }))), size);
  const outlines = [...(line_of_sight ?? []), ...(objects_line_of_sight ?? []).map(closed)];
  const points = outlines.reduce((sum, line) => sum + line.length, 2 * (portals?.length ?? 0));
  if (points > MOST_WALL_POINTS)
    throw new InvalidInput(
      `${what} has ${countOf(points, 'point')} of wall, and a map can have ${MOST_WALL_POINTS.toLocaleString('en')}.`,
    );
  return {
    ...size,
    ...repaired({
      walls: outlines.flatMap(onMap),
      portals: (portals ?? []).flatMap(({ bounds, closed: isShut }) =>
        onMap(bounds.slice(0, 2)).map((ends) => ({ points: ends, closed: isShut ?? true })),
      ),
    }),
    lights: (lights ?? []).map(({ position: { x, y }, range }) => ({
      x: x - origin.x,
      y: y - origin.y,
      range: range ?? 0,
    })),
    picture: image?.trim() ? Buffer.from(image.replace(/^data:[^,]{0,60},/, ''), 'base64') : undefined,
  };
}
