// Questions about the game state. They change nothing.

import { question } from '#engine/arguments.ts';
import type { Question } from '#engine/context.ts';
import { clockOf, governingRuleSet, modulesOf } from '#engine/in-force.ts';
import { mapOf } from '#engine/places.ts';
import { returns } from '#shared/commands/command.ts';
import { CELL, WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import { conditionLabel } from '#shared/model/effects.ts';
import { figuresAt, hasSight, layoutOf, siteAt, terrainAt } from './board/board.ts';
import { statusOf } from './characters/characters.ts';
import { isInfected } from './characters/infection.ts';
import { countsByName, describeGoods, isEmpty, weaponInHand } from './characters/packs.ts';
import { summaryOf } from './characters/summaries.ts';

const sheet = question(
  {
    verb: 'sheet',
    summary: "Show a character's sheet",
    params: { who: WHO },
    result: returns<Record<string, unknown>>(),
  },
  (game, { who }) => {
    const { name, side, hidden, at, hunger, thirst, pack } = who;
    const { meters, tallies, stats, conditions } = summaryOf(game, who);
    const status = statusOf(game, who);
    const ap = governingRuleSet(game, who).points(game, who)?.left;
    const data = {
      ...{ name, side, hidden, status, ap, hunger, thirst, infected: isInfected(game, who) },
      at: at && cellName(at),
      map: at && mapOf(game, at).name,
      items: countsByName(game, pack),
      inHand: weaponInHand(game, who)?.name ?? null,
    };
    const facts = [
      at ? `at ${cellName(at)}` : 'on no map',
      ...(ap === undefined ? [] : [`${ap} AP`]),
      ...meters.map(({ label, value, most }) => `${label} ${value}/${most}`),
      ...tallies.map(({ label, marked }) => `${label} ${marked}`),
      ...stats.map(({ label, total }) => `${label} ${total.value}`),
      ...conditions.map((one) => conditionLabel(one, clockOf(game))),
    ];
    return {
      text: `${name} (${side}): ${facts.join(', ')}. Carrying ${describeGoods(game, pack)}.`,
      data: Object.assign(data, ...modulesOf(game).map((module) => module.sheet?.(game, who))),
    };
  },
);

const cell = question(
  {
    verb: 'cell',
    summary: 'Show what is on a cell',
    params: { cell: CELL },
    result: returns<Record<string, unknown>>(),
  },
  (game, { cell: place }) => {
    const terrain = terrainAt(game, place).name;
    const { lying = {}, hidden = {} } = siteAt(game, place) ?? {};
    const characters = figuresAt(game, place).map(({ name }) => name);
    const more = modulesOf(game).flatMap((module) => module.cell?.(game, place) ?? []);
    const facts = [
      terrain,
      ...more.flatMap((one) => one.facts),
      ...characters,
      ...(isEmpty(lying) ? [] : [`${describeGoods(game, lying)} in the open`]),
      ...(isEmpty(hidden) ? [] : [`${describeGoods(game, hidden)} hidden`]),
    ];
    return {
      text: `${cellName(place)}: ${facts.join('; ')}.`,
      data: Object.assign(
        { terrain, characters, lying: countsByName(game, lying), hidden: countsByName(game, hidden) },
        ...more.map(({ data }) => data),
      ),
    };
  },
);

const ENDS = { from: CELL, to: CELL } as const;

const sight = question(
  {
    verb: 'sight',
    summary: 'Say whether one cell can be seen from another',
    params: ENDS,
    result: returns<{ clear: boolean }>(),
  },
  (game, { from, to }) => {
    const clear = hasSight(game, from, to);
    return {
      text: `Sight from ${cellName(from)} to ${cellName(to)} is ${clear ? 'clear' : 'blocked'}.`,
      data: { clear },
    };
  },
);

const route = question(
  {
    verb: 'route',
    summary: 'Find the shortest walk over the terrain; exact counts a diagonal as √2',
    params: {
      ...ENDS,
      diagonal: { type: 'choice', label: 'Diagonal', choices: ['exact'], keyed: true, optional: true },
    },
    result: returns<{ length: number; cells: string[] }>(),
  },
  (game, { from, to, diagonal }) => {
    const found = shortestRoute(layoutOf(game, mapOf(game, from)), from, to, diagonal ? Math.SQRT2 : 1);
    if (!found) throw new InvalidInput(`There is no way to walk from ${cellName(from)} to ${cellName(to)}.`);
    const cells = found.cells.map(cellName);
    return {
      text: `The shortest walk is ${Number(found.length.toFixed(2))}: ${cells.join(' ')}.`,
      data: { length: found.length, cells },
    };
  },
);

export const QUESTIONS: Question[] = [sheet, cell, sight, route];
