// Any picker can make what it does not know.

import type { Command } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { ADD, EDIT_ITEM, EDIT_TABLE, SCENE } from '#shared/commands/core.ts';
import { EDIT_EFFECT } from '#shared/commands/effects.ts';
import { EDIT_TEMPLATE, NOTE } from '#shared/commands/keeping.ts';
import { MAP } from '#shared/commands/maps.ts';
import { TRACK } from '#shared/commands/plot.ts';
import { fold } from '#shared/words.ts';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';

const MAKERS = {
  item: (name: string): Command => commandFor(EDIT_ITEM, { name }),
  effect: (name: string): Command => commandFor(EDIT_EFFECT, { name }),
  template: (name: string): Command => commandFor(EDIT_TEMPLATE, { name }),
  table: (name: string): Command => commandFor(EDIT_TABLE, { name, rows: 'Nothing' }),
  page: (title: string): Command => commandFor(NOTE, { title, secret: 'on' }),
  character: (name: string): Command => commandFor(ADD, { name, side: 'npc' }),
  map: (name: string): Command =>
    commandFor(MAP, { name, rules: currentRuleSetOf(useCampaign.getState())?.id ?? '', size: '24x14' }),
  recipe: undefined,
  sound: undefined,
  track: (name: string): Command => commandFor(TRACK, { name, segments: '6' }),
};

export type PickedKind = keyof typeof MAKERS;

export function makerOf(kind: PickedKind): ((name: string) => Promise<string | undefined>) | undefined {
  const make = MAKERS[kind];
  return (
    make &&
    (async (name) => {
      const { currentMap, records } = useCampaign.getState();
      if (!(await send(make(name)))) return undefined;
      // A new map becomes the current one, and the form is about the old.
      const map = kind === 'map' && records.map.get(currentMap ?? '');
      if (map) await send(commandFor(SCENE, { map }));
      return [...useCampaign.getState().records[kind].values()].find((one) => fold(one.name) === fold(name))?.name;
    })
  );
}
