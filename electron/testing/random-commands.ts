// Makes commands at random from the registry's specs, so that a new verb is tested without being named here.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { gameOf } from '#engine/draft.ts';
import { governingRuleSet, modulesOf, ruleSetsOf, sceneOf } from '#engine/in-force.ts';
import { cellName } from '#shared/grid/cell.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { EFFECT_FIELDS } from '#world/effects/effect-fields.ts';
import { itemFields } from '#world/library/library.ts';
import { sheetFields } from '#world/roster/sheet-fields.ts';
import { dryRun } from '../campaign/previews/previews.ts';
import { sheetOf } from '../campaign/previews/sheets.ts';
import { RULE_SETS } from '../rules/registry.ts';

const NAMES = ['Ana', 'Bo', 'Old Tom', 'Zoë', '"Ace" \\ =1', '__proto__', 'force', 'NPC 2', '<b>Eve</b>'];
const TEXTS = [
  'on',
  'off',
  '3',
  '5m',
  'Dust | A tin [Food]',
  ...RULE_SETS.map(({ id }) => id),
  'Rae - HP 40, Attack 9 [Rifle]\nSol - AP 3',
];

export class Chance {
  constructor(seed) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  between(low, high) {
    return uniformInt(this.generator, low, high);
  }

  oneIn(count) {
    return this.between(1, count) === 1;
  }

  pick(list) {
    return list.length > 0 ? list[this.between(0, list.length - 1)] : undefined;
  }
}

function rulesOf(game) {
  return modulesOf(game).flatMap(({ rules = [] }) => rules);
}

export function valuesFor(game, chance) {
  const nameOf = (kind) => chance.pick(game.all(kind))?.name ?? 'nobody';
  const { width = 3, height = 3 } = sceneOf(game) ?? {};
  const cell = () => cellName({ x: chance.between(0, width - 1), y: chance.between(0, height - 1) });
  const point = () => `${chance.between(0, width - 1)},${chance.between(0, height)}`;
  const item = () => {
    const carried = game.all('character').flatMap(({ pack }) => Object.keys(pack));
    return carried.length === 0 || chance.oneIn(3) ? nameOf('item') : game.get('item', chance.pick(carried)).name;
  };
  return {
    character: () => nameOf('character'),
    characters: () => [...new Set([nameOf('character'), nameOf('character')])].slice(chance.between(0, 1)).join(','),
    targets: () => chance.pick([nameOf('character'), nameOf('character'), `${cell()}:${cell()}`, 'map']),
    effect: () => nameOf('effect'),
    effects: () => nameOf('effect'),
    anyItem: item,
    item,
    weapon: () => (chance.oneIn(5) ? 'none' : item()),
    goods: () => `${nameOf('item')},${nameOf('item')}*${chance.between(1, 4)}`,
    map: () => nameOf('map'),
    cell,
    area: () => (chance.oneIn(4) ? `${cell()}:${cell()}` : `${cell()},${cell()}`),
    point,
    lines: () => `${point()}:${point()}`,
    size: () => `${chance.between(3, 20)}x${chance.oneIn(3) ? 8 : chance.between(2, 4)}`,
    terrain: () => chance.pick(governingRuleSet(game).terrain).name,
    ruleSet: () => chance.pick(ruleSetsOf(game)).id,
    template: () => nameOf('template'),
    page: () => nameOf('page'),
    track: () => nameOf('track'),
    recipe: () => nameOf('recipe'),
    sound: () => nameOf('sound'),
    table: () => nameOf('table'),
    ruling: () => chance.pick(modulesOf(game).flatMap(({ rulings = [] }) => rulings)).key,
    name: ({ example }) => (example && /\d/.test(example) ? example.split(',')[0] : chance.pick(NAMES)),
    text: ({ example }) => (example && chance.oneIn(2) ? example : chance.pick([...TEXTS, nameOf('character')])),
    words: ({ example }) => example.trim(),
    count: () => String(chance.between(1, 2)),
    number: ({ min = 0, max = 150 }) =>
      String(chance.between(Math.max(min, -3), Math.min(max, chance.oneIn(4) && min === 0 ? 150 : 4))),
    duration: () => chance.pick(['30s', '5m', '3h', '2d', '9d']),
    flag: () => 'on',
    choice: ({ choices }) => chance.pick(choices),
  };
}

function fieldFor(game, chance, verb, values) {
  const fields =
    verb === 'item'
      ? itemFields(game)
      : verb === 'effect'
        ? EFFECT_FIELDS
        : sheetFields(game, blankCharacter(game, 'player'));
  const { key, input } = chance.pick([
    ...fields,
    ...fields.filter((field) => field.key === 'at').flatMap((at) => Array(fields.length).fill(at)),
  ]);
  const texts = {
    number: () => String(chance.between(Math.max(0, input.min), Math.min(input.max, 30))),
    switch: () => describeValue(chance.oneIn(2)),
    choice: () => chance.pick(input.choices),
    text: () => (key === 'at' ? values.cell() : chance.pick([...NAMES, 'none'])),
  };
  return [key, texts[input.type]()];
}

export function randomCommand(game, chance, spec) {
  const values = valuesFor(game, chance);
  const params = Object.entries(spec.params).filter(([, { optional }]) => !optional || chance.oneIn(2));
  const args = Object.fromEntries(params.map(([key, param]) => [key, values[param.type](param)]));
  const fields = spec.fields && !chance.oneIn(4) ? [fieldFor(game, chance, spec.verb, values)] : undefined;
  return { verb: spec.verb, args, fields, force: chance.oneIn(3) };
}

/** The commands that the window would offer a character now, and that the rules allow. */
function legalCommands(snapshot, character) {
  return sheetOf(snapshot, character).actions.flatMap(({ choices }) =>
    choices.filter(({ refusal }) => !refusal).map(({ command }) => command),
  );
}

/** A command that the rules accept, of the verb least played so far that can be made to work. */
export function nextCommand(campaign, chance, played) {
  const snapshot = campaign.snapshot();
  const game = gameOf(snapshot);
  const specs = rulesOf(game).map(({ spec }) => ({ spec, order: (played.get(spec.verb) ?? 0) + chance.between(0, 6) }));
  const character = chance.pick(game.all('character'));
  const offered = character ? legalCommands(snapshot, character) : [];
  for (const { spec } of specs.sort((a, b) => a.order - b.order)) {
    const tries = Array.from({ length: 12 }, () => randomCommand(game, chance, spec));
    const command = [chance.pick(offered.filter(({ verb }) => verb === spec.verb)), ...tries].find(
      (one) => one && !dryRun(snapshot, one).problem,
    );
    if (command) return command;
  }
  throw new Error('No command can be played.');
}
