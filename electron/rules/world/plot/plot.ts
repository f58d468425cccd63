// The campaign's story between the dice: sessions, tracks and groups.

import { rule } from '#engine/arguments.ts';
import { findNamed } from '#engine/lookup.ts';
import type { Module } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { ATTITUDE } from '#shared/commands/plot.ts';
import { keepOldNames } from './old-names.ts';
import { SESSION_RULES } from './sessions.ts';
import { TRACK_RULES, tracksDue } from './tracks.ts';
import { WHISPER_RULES } from './whispers.ts';

const attitude = rule(ATTITUDE, (context, { group: name, attitude: chosen }) => {
  const group =
    findNamed(context, 'group', name) ?? context.put('group', { id: context.newId(), name, attitude: chosen });
  group.attitude = chosen;
  context.tell('secret', 'story', say`The attitude of ${group.name} to the party is now ${chosen}`);
});

export const plot: Module = {
  id: 'plot',
  name: 'Every rule set',
  rules: [...SESSION_RULES, ...TRACK_RULES, ...WHISPER_RULES, attitude],
  due: tracksDue,
  afterCommand: keepOldNames,
};
