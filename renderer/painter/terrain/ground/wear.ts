// What has gathered on the ground since anyone swept it. Each is drawn in one cell, by that cell's own chance.
import { Easel } from '../../easel.ts';
import type { Tile } from '../look.ts';

function easelOn({ pen, chance }: Tile): Easel {
  return new Easel(pen, Math.floor(1e6 * chance(77)));
}

function weeds(e: Easel, x: number, y: number): void {
  e.times(7, () =>
    e.line(e.pick(['#6f8c45', '#4f6e35', '#8a9a4c']), 0.02, [x, y, x + e.stray(0.14), y + e.stray(0.14)]),
  );
}

function leaves(e: Easel, count: number): void {
  e.at(0.5, 0.5, 0, () =>
    e.strew(count, 0.5, 0.5, () => e.flat(e.pick(['#a8702e', '#8a5426', '#b8963c']), [0, 0, 0.1, 0.05], 0.025)),
  );
}

export function wornPaving(tile: Tile): void {
  const e = easelOn(tile);
  if (e.happens(0.3)) e.times(3, () => weeds(e, e.between(0, 1), e.stray(0.04)));
  if (e.happens(0.35)) leaves(e, 4);
}

export function wornRoad(tile: Tile): void {
  const e = easelOn(tile);
  if (e.happens(0.16)) e.times(3, () => e.crack('#14151aa0', 0.5, 0.5, e.between(0.4, 1), 0.02));
  if (e.happens(0.1)) leaves(e, 3);
  if (e.happens(0.022)) {
    e.pen.save();
    e.pen.transform(1, 0, 0, 0.55, 0.5, 0.5);
    e.blot('#10141c40', 0, 0, 0.8, 0.25);
    e.blot('#414f61', 0, 0, 0.62, 0.35);
    e.outline('#b4cbe070');
    e.times(4, () => e.flat('#dcecff60', [e.stray(0.25), e.stray(0.25), e.between(0.1, 0.3), 0.03]));
    e.pen.restore();
  } else if (e.happens(0.012)) {
    e.stud('#57514a', 0.5, 0.5, 0.32);
    e.along(0.08, 0.25, 3, (radius) => e.ring('#857c70', 0.5, 0.5, radius));
  }
}

export function wornGrass(tile: Tile): void {
  const e = easelOn(tile);
  if (e.happens(0.05))
    e.times(4, () => e.dot(e.pick(['#f0ecd8', '#e8cf58']), e.between(0.2, 0.8), e.between(0.2, 0.8), 0.025));
  if (e.happens(0.08)) leaves(e, 3);
}
