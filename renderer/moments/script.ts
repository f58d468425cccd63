// Turns the difference between two scenes, and what was told of it, into a few seconds of action.

import type { Point } from '#shared/grid/cell.ts';
import { sameCell } from '#shared/grid/cell.ts';
import { symbolReader } from '#shared/grid/chunks.ts';
import type { Layout } from '#shared/grid/layout.ts';
import { buildLayout } from '#shared/grid/layout.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import { along, gap } from '#shared/grid/walls.ts';
import { cellsUnder, heightOf } from '#shared/model/props.ts';
import type { Blow, Told } from '#shared/views/moments.ts';
import { blowIn, namesIn } from '#shared/views/moments.ts';
import type { Flourish } from '../painter/flourishes.ts';
import type { Figure, Scene } from '../painter/frame.ts';
import type { Landscape } from '../painter/terrain/terrain.ts';

interface Timed {
  /** In milliseconds. */
  start: number;
  length: number;
}

/** A token goes along the points, which are in map units. */
export interface Motion extends Timed {
  id: string;
  path: Point[];
}

export interface Script {
  motions: Motion[];
  flourishes: (Timed & Omit<Flourish, 'age'>)[];
  /** By id: until then they are shown as they were. */
  changes: Map<string, { was: Figure; at: number }>;
  length: number;
}

const [STEP, LONGEST_WALK, NEXT_WALKER, STRIKE, NEXT_STRIKE, FLOAT] = [120, 720, 110, 160, 420, 1000];
/** However many act, they have all begun by then. */
const LONGEST = 3200;
/** Anyone who has gone further was put there. */
const FURTHEST_WALKED = 24;
const MOST_ROUTES = 60;

const layouts = new WeakMap<Landscape, Layout>();

/** Only what this viewer knows, so that a route shows the players nothing. */
function layoutOf({ landscape, walls }: Scene): Layout {
  const kept = layouts.get(landscape);
  if (kept) return kept;
  const bySymbol = new Map(landscape.terrain.map((terrain) => [terrain.symbols.charAt(0), terrain]));
  const symbolAt = symbolReader(landscape, landscape.cellsOf);
  const things = landscape.props.flatMap((prop) =>
    heightOf(prop) === 'flat' ? [] : cellsUnder(prop).map((cell) => ({ cell, isTall: false })),
  );
  const layout = buildLayout(
    landscape.grid,
    landscape,
    (x, y) => bySymbol.get(symbolAt(x, y)) ?? { walkable: false, blocksSight: false },
    walls,
    things,
  );
  layouts.set(landscape, layout);
  return layout;
}

export function scriptOf(before: Scene, after: Scene, events: readonly Told[]): Script {
  const { grid } = after.landscape;
  const script: Script = { motions: [], flourishes: [], changes: new Map(), length: 0 };
  const [were, are] = [before, after].map(({ characters }) => new Map(characters.map((one) => [one.name, one])));
  const pointOf = (name = ''): Point | undefined => {
    const at = (are?.get(name) ?? were?.get(name))?.at;
    return at ? grid.centreOf(at) : undefined;
  };
  const arrivals = new Map<string, number>();
  let now = 0;

  const walk = (name: string): void => {
    const [{ at: from } = { at: null }, { at: to, id } = { at: null, id: '' }] = [were?.get(name), are?.get(name)];
    if (!from || !to || arrivals.has(name) || sameCell(from, to) || grid.distance(from, to) > FURTHEST_WALKED) return;
    const isDirect = grid.distance(from, to) === 1 || arrivals.size >= MOST_ROUTES;
    const cells = isDirect ? [from, to] : shortestRoute(layoutOf(after), from, to)?.cells;
    if (!cells) return;
    const length = Math.min(LONGEST_WALK, STEP * cells.length);
    script.motions.push({
      id,
      start: now,
      length,
      path: [from, ...cells.filter((cell) => !sameCell(cell, from))].map((cell) => grid.centreOf(cell)),
    });
    arrivals.set(name, now + length);
    now += NEXT_WALKER;
  };

  const strike = ({ attacker = '', target, lands, result }: Blow): void => {
    const [from, at, striker] = [pointOf(attacker), pointOf(target), are?.get(attacker)];
    if (!at) return;
    now = Math.max(now, arrivals.get(attacker) ?? 0);
    if (from && gap(from, at) > 1.5) script.flourishes.push({ kind: 'shot', from, at, start: now, length: 2 * STRIKE });
    else if (from && striker)
      script.motions.push({
        id: striker.id,
        start: now,
        length: 2 * STRIKE,
        path: [from, along([from, at], 0.4), from],
      });
    script.flourishes.push({
      kind: lands ? 'hit' : 'miss',
      from,
      at,
      text: result,
      start: now + STRIKE / 2,
      length: FLOAT,
    });
    now += NEXT_STRIKE;
  };

  const named = new Set(events.flatMap(namesIn));
  for (const { name } of after.characters) if (!named.has(name)) walk(name);
  for (const told of events) {
    const [names, blow] = [namesIn(told), blowIn(told)];
    for (const name of blow ? [blow.attacker ?? ''] : names) walk(name);
    if (blow) strike(blow);
    const [at, was] = [pointOf(names[0]), were?.get(names[0] ?? '')];
    if (!at || (told.kind !== 'death' && told.kind !== 'rising')) continue;
    script.flourishes.push({ kind: told.kind, at, start: now, length: 0.7 * FLOAT });
    if (was) script.changes.set(was.id, { was, at: now });
  }
  for (const name of named) walk(name);

  const pace = Math.min(1, LONGEST / (now || 1));
  const beats = [...script.motions, ...script.flourishes];
  for (const beat of beats) beat.start *= pace;
  for (const change of script.changes.values()) change.at *= pace;
  return { ...script, length: beats.reduce((end, { start, length }) => Math.max(end, start + length), 0) };
}

function pointAlong(path: readonly Point[], share: number): Point {
  const steps = (path.length - 1) * share * share * (3 - 2 * share);
  const [from = { x: 0, y: 0 }, to = from] = path.slice(Math.floor(steps));
  return along([from, to], steps % 1);
}

/** The scene so many milliseconds into its script. */
export function sceneAt(scene: Scene, { motions, flourishes, changes }: Script, time: number): Scene {
  const carried = [...(scene.carried ?? [])];
  const characters = scene.characters.flatMap((figure) => {
    const change = changes.get(figure.id);
    const character = change && time < change.at ? { ...change.was, at: figure.at } : figure;
    const motion = motions.find(({ id, start, length }) => id === figure.id && time < start + length);
    const [first] = motion?.path ?? [];
    if (!motion || !first || !figure.at) return character;
    if (time < motion.start) return { ...character, at: { ...figure.at, ...scene.landscape.grid.cellAt(first) } };
    carried.push({ character, at: pointAlong(motion.path, (time - motion.start) / motion.length) });
    return [];
  });
  const showing = flourishes.filter(({ start, length }) => time >= start && time < start + length);
  return {
    ...scene,
    characters,
    carried,
    flourishes: showing.map((one) => ({ ...one, age: (time - one.start) / one.length })),
  };
}
