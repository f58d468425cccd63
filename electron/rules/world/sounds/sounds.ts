// The GM's sounds, and which of them each map loops. No rule reads them, and only the window plays them.

import { question, rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { checkNameIsFree } from '#engine/lookup.ts';
import type { Module } from '#engine/module.ts';
import { removeWhole } from '#engine/references.ts';
import { say } from '#engine/say.ts';
import { CLEAR_LOOP, DELETE_SOUND, LOOP, RENAME_SOUND, SOUNDS } from '#shared/commands/sounds.ts';
import { InvalidInput } from '#shared/errors.ts';
import { byName, type Sound } from '#shared/model/records.ts';
import { listOf } from '#shared/words.ts';

function mapsLooping(game: Game, sound: Sound): string[] {
  return game.all('map', ({ loop }) => loop === sound.id).map(({ name }) => name);
}

export function addSound(context: RuleContext, name: string, file: string): Sound {
  checkNameIsFree(context, 'sound', name);
  context.tell('gm', 'set', say`New sound ${name}`);
  return context.put('sound', { id: context.newId(), name, file });
}

export function setLoop(context: RuleContext, sound: Sound): void {
  const map = Object.assign(currentMap(context), { loop: sound.id });
  context.tell('gm', 'set', say`${sound.name} loops on ${map.name}`);
}

const loop = rule(LOOP, (context, { sound }) => setLoop(context, sound));

const clearLoop = rule(CLEAR_LOOP, (context) => {
  const map = currentMap(context);
  if (!map.loop) throw new InvalidInput(`${map.name} has no loop.`);
  map.loop = undefined;
  context.tell('gm', 'set', say`Nothing loops on ${map.name}`);
});

const rename = rule(RENAME_SOUND, (context, { sound, name }) => {
  checkNameIsFree(context, 'sound', name, sound.id);
  context.tell('gm', 'set', say`The sound ${sound.name} is now ${name}`);
  sound.name = name;
});

const remove = rule(DELETE_SOUND, (context, { sound }) => {
  const maps = mapsLooping(context, sound);
  removeWhole(context, { kind: 'sound', id: sound.id });
  const silence = maps.length > 0 ? `, so nothing loops on ${listOf(maps)}` : '';
  context.tell('gm', 'set', say`Deleted the sound ${sound.name}${silence}`);
});

const list = question(SOUNDS, (game) => {
  const all = game
    .all('sound')
    .toSorted(byName)
    .map((sound) => ({ name: sound.name, loopsOn: mapsLooping(game, sound) }));
  const lines = all.map(({ name, loopsOn }) => (loopsOn.length > 0 ? `${name}: loops on ${listOf(loopsOn)}` : name));
  return { text: lines.join('\n') || 'There are no sounds. Add one with: import sound FILE', data: { sounds: all } };
});

export const sounds: Module = {
  id: 'sounds',
  name: 'Every rule set',
  rules: [loop, clearLoop, rename, remove],
  questions: [list],
};
