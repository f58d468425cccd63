import { byForm } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import { clockOf, currentMap, governingRuleSet, modulesOf, ruleSetOfMap, sceneOf } from '#engine/in-force.ts';
import type { Module } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { DARK, LAMP, SLEEP } from '#shared/commands/scenery.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { timeOf } from '#shared/model/time.ts';
import { countOf } from '#shared/words.ts';
import { editSite, siteAt } from '../board/board.ts';
import { partyOf, requireAble } from '../characters/characters.ts';
import { letPass } from '../clock/clock.ts';
import { isLit, untilDawn } from '../vision/light.ts';

const dark = rule(DARK, (context, { state }) => {
  const map = currentMap(context);
  if (ruleSetOfMap(context, map).darkPenalty === undefined)
    throw new InvalidInput(`${map.name} is no fight map, and only those can be dark.`);
  map.dark = state === 'off' ? undefined : state;
  context.tell(
    'gm',
    'map',
    say`${map.name} is ${{ on: 'dark', off: 'never dark', night: 'dark from 20:00 to 06:00' }[state]}`,
  );
});

const lamp = rule(LAMP, (context, { cell, radius }) => {
  if (radius === 0 && !siteAt(context, cell)?.lamp) throw new InvalidInput(`There is no lamp at ${cellName(cell)}.`);
  editSite(context, cell, (site) => Object.assign(site, { lamp: radius || undefined }));
  context.tell(
    'gm',
    'map',
    radius
      ? say`A lamp at ${cellName(cell)} lights ${countOf(radius, 'cell')}`
      : say`The lamp at ${cellName(cell)} is gone`,
  );
});

const sleep = rule(SLEEP, (context, { watch = [] }) => {
  const party = partyOf(context).filter(({ hidden }) => !hidden);
  if (party.length === 0) throw new InvalidInput('There is no party to sleep.');
  const [map, { seconds }] = [sceneOf(context), clockOf(context)];
  for (const one of watch) requireAble(context, one);
  const span = untilDawn(seconds);
  const shifts = watch.flatMap(
    (one, index) => say`${index ? ', ' : '. On watch: '}${one} from ${timeOf(seconds + (index * span) / watch.length)}`,
  );
  context.tell(
    'players',
    'rest',
    say`The party beds down until dawn${watch.length > 0 ? shifts : ', with nobody on watch'}`,
  );
  for (const module of modulesOf(context)) module.onSleep?.(context, watch, map);
  return letPass(context, span, undefined);
});

export const darkness: Module = {
  id: 'darkness',
  name: 'Every rule set',
  rules: [dark, lamp, sleep],
  modifiers(game, character, { names }, { target }) {
    if (!target?.at || !names.includes('rolls') || isLit(game, target.at)) return undefined;
    return [{ label: 'dark', value: governingRuleSet(game, character).darkPenalty ?? 0 }];
  },
  cell(game, place) {
    const { lamp: radius = 0 } = siteAt(game, place) ?? {};
    const lit = isLit(game, place);
    return {
      data: { lit, lamp: radius },
      facts: [...(lit ? [] : ['dark']), ...(radius ? [`a lamp of ${radius}`] : [])],
    };
  },
  cellActions(game, place) {
    if (!mapOf(game, place).dark) return [];
    const radius = siteAt(game, place)?.lamp;
    return [
      byForm(
        radius ? 'Change the lamp' : 'Lamp here',
        '',
        { verb: LAMP.verb, args: { cell: cellName(place) } },
        { radius: String(radius ?? 4) },
      ),
    ];
  },
};
