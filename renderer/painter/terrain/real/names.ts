// The places and names of a real town. As many are shown as the zoom has room for, and panning moves none.

import memoizeOne from 'memoize-one';
import simplify from 'simplify-js';
import type { Point, Size } from '#shared/grid/cell.ts';
import type { Pair } from '#shared/grid/polygons.ts';
import { grown, isInBox, joinedUp, legsOf, pairsOf, span } from '#shared/grid/polygons.ts';
import { gap, rounded } from '#shared/grid/walls.ts';
import type { LandmarkKind, ShapeKind, TractShape } from '#shared/model/towns.ts';
import { byWorth, LANDMARKS, PARTS, shapesOn } from '#shared/model/towns.ts';
import { drawIcon } from '../../../icons/outlines.ts';
import type { Pen } from '../../brushwork.ts';
import { disc, FONT, INK } from '../../brushwork.ts';
import type { Frame, Scene } from '../../frame.ts';
import type { RealGround } from '../terrain.ts';

/** It is laid out in pixels from the map's top left. */
interface Label extends Point {
  text: string;
  font: string;
  colour: string;
  angle: number;
}

interface Badge extends Point {
  kind: LandmarkKind;
  radius: number;
}

/** Pixels to a square from which each is shown. */
const FROM = { badges: 9, mainRoads: 16, placeNames: 34, streets: 34 };
const SMALL = `600 11px ${FONT}`;
/** Room is given out in tiles of so many pixels. */
const TILE = 7;
/** A name is not written again within so many pixels. */
const REPEAT = 420;
const LONGEST_LABEL = 26;

/** The nearly straight stretches of everything that has a name, in map units: the greatest and longest first. */
const stretchesOf = memoizeOne((tracts: readonly TractShape[]) => {
  const named = shapesOn(
    tracts.map((tract) => ({ ...tract, shapes: tract.shapes.filter(({ name }) => name) })),
    1,
  );
  const worth = ({ kind }: { kind: ShapeKind }): number =>
    ['district', 'stream', 'main', 'street', 'path'].indexOf(kind);
  return [
    ...Map.groupBy(
      named.filter((shape) => worth(shape) >= 0),
      ({ kind, name }) => `${kind} ${name}`,
    ).values(),
  ]
    .flatMap((pieces) => {
      const { kind = 'street', name = '' } = pieces[0] ?? {};
      const all = pieces.flatMap((piece) => piece.lines.map((line) => pairsOf(line.map(rounded))));
      const straightened = (line: Pair[]): Pair[] =>
        simplify(
          line.map(([x, y]) => ({ x, y })),
          0.13,
          true,
        ).map(({ x, y }) => [x, y]);
      const legs =
        kind === 'district'
          ? all.flatMap((line) => legsOf([...line, ...line]))
          : joinedUp(all).map(straightened).flatMap(legsOf);
      return legs.map(([from, to]) => ({ kind, name, from, to, length: span(from, to) }));
    })
    .sort((a, b) => worth(a) - worth(b) || b.length - a.length);
});

class Room {
  private readonly taken = new Set<number>();

  /** Takes a band along a line through a point, if it is free or `anyway`. */
  take({ x, y }: Point, length: number, thickness: number, angle = 0, anyway = false): boolean {
    const [cos, sin, tiles]: [number, number, number[]] = [Math.cos(angle), Math.sin(angle), []];
    for (let on = -length / 2; on < length / 2 + TILE / 2; on += TILE / 2)
      for (let off = -thickness / 2; off <= thickness / 2; off += thickness / 4)
        tiles.push(
          Math.floor((x + on * cos - off * sin) / TILE) * 65_536 + Math.floor((y + on * sin + off * cos) / TILE),
        );
    if (!anyway && tiles.some((tile) => this.taken.has(tile))) return false;
    for (const tile of tiles) this.taken.add(tile);
    return true;
  }
}

const layOut = memoizeOne((town: RealGround, scale: number, { width, height }: Size) => {
  const [room, labels, badges]: [Room, Label[], Badge[]] = [new Room(), [], []];
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  const written = new Map<string, Point[]>();
  const write = (label: Label, most = Infinity): boolean => {
    // No letter is narrower than this, and measuring is slow.
    if (!ruler || 3 * label.text.length > most) return false;
    ruler.font = label.font;
    const length = ruler.measureText(label.text).width;
    const [across, down] = [
      Math.abs(Math.cos(label.angle) * length) / 2,
      Math.abs(Math.sin(label.angle) * length) / 2 + 6,
    ];
    const isOnMap = isInBox([across, down, width * scale - across, height * scale - down], [label.x, label.y]);
    return length <= most && isOnMap && room.take(label, length + 4, 11, label.angle) && labels.push(label) > 0;
  };
  const radius = Math.max(5.5, Math.min(12, 0.23 * scale));
  const within = (part: number): number =>
    Math.max(Math.min(radius, scale / 2), Math.min(Math.max(scale - radius, scale / 2), (part / PARTS) * scale));
  const shown = (scale < FROM.badges ? [] : town.landmarks.toSorted(byWorth)).flatMap(({ at, spot, kind, name }) => {
    const [x, y] = [within(spot[0]), within(spot[1])];
    const spots = [
      [x, y],
      [x + 2 * radius, y],
      [x - 2 * radius, y],
      [x, y + 2 * radius],
      [x, y - 2 * radius],
    ];
    const badge = spots
      .filter((one) => one.every((part) => part > 0 && part < scale))
      .map(([across = 0, down = 0]) => ({ x: at.x * scale + across, y: at.y * scale + down, kind, radius }))
      .find((one) => badges.every((other) => gap(one, other) > 1.7 * radius));
    if (!badge) return [];
    room.take(badge, 1.5 * radius, 1.5 * radius, 0, true);
    badges.push(badge);
    return { ...badge, name };
  });
  for (const { x, y, kind, name } of scale < FROM.placeNames ? [] : shown) {
    const letters = [...name];
    const text =
      letters.length > LONGEST_LABEL
        ? `${letters
            .slice(0, LONGEST_LABEL - 1)
            .join('')
            .trim()}…`
        : name;
    [1, -1].some((side) =>
      write({
        text,
        font: `700 11px ${FONT}`,
        colour: LANDMARKS[kind].colour,
        angle: 0,
        x,
        y: y + side * (radius + 11),
      }),
    );
  }
  for (const { kind, name, from, to, length } of stretchesOf(town.tracts)) {
    const at = { x: ((from[0] + to[0]) / 2) * scale, y: ((from[1] + to[1]) / 2) * scale };
    if (kind === 'district') {
      [0, -20, 20].some((down) =>
        write({
          text: name.toUpperCase(),
          font: `700 13px ${FONT}`,
          colour: '#f4efe3c8',
          angle: 0,
          ...at,
          y: at.y + down,
        }),
      );
      continue;
    }
    if (
      scale < (kind === 'main' || kind === 'stream' ? FROM.mainRoads : FROM.streets) ||
      written.get(name)?.some((one) => gap(one, at) < REPEAT)
    )
      continue;
    const look =
      kind === 'stream' ? { font: `italic ${SMALL}`, colour: '#b5d9ea' } : { font: SMALL, colour: '#ece8df' };
    const angle = Math.atan((to[1] - from[1]) / (to[0] - from[0]));
    // In the middle of the stretch if there is room, or else in either half.
    const isWritten = [0.5, 0.25, 0.75].some((share) => {
      const [x, y] = [(from[0] + share * (to[0] - from[0])) * scale, (from[1] + share * (to[1] - from[1])) * scale];
      return write({ text: name, ...look, angle, x, y }, 2.3 * Math.min(share, 1 - share) * length * scale);
    });
    if (isWritten) written.set(name, [...(written.get(name) ?? []), at]);
  }
  return { labels, badges };
});

/** The pen is in pixels. */
export function drawBadge(pen: Pen, { x, y, kind, radius }: Badge): void {
  const { colour, icon } = LANDMARKS[kind];
  disc(pen, INK, x, y, radius + 1.2);
  disc(pen, colour, x, y, radius);
  if (radius > 5) drawIcon(pen, icon, INK, x, y, 1.45 * radius);
}

export function drawTownNames(pen: Pen, { landscape }: Scene, { camera, width, height }: Frame): void {
  if (!landscape.town) return;
  const { labels, badges } = layOut(landscape.town, camera.scale, landscape);
  const [left, top] = [camera.x * camera.scale, camera.y * camera.scale];
  const isNear = ({ x, y }: Point): boolean => isInBox(grown([left, top, left + width, top + height], 160), [x, y]);
  for (const { x, y, text, font, colour, angle } of labels.filter(isNear)) {
    pen.save();
    pen.translate(x - left, y - top);
    pen.rotate(angle);
    Object.assign(pen, { font, fillStyle: colour, strokeStyle: '#14161ad0', lineWidth: 3, lineJoin: 'round' });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
  }
  for (const badge of badges.filter(isNear)) drawBadge(pen, { ...badge, x: badge.x - left, y: badge.y - top });
}
