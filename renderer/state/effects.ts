// The GM's rulings, as the window's menus and chips give them.

import { commandFor } from '#shared/commands/command.ts';
import { APPLY, LIFT } from '#shared/commands/effects.ts';
import { describeEffect } from '#shared/model/effects.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Character, Effect } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { useCampaign } from './campaign.ts';
import { send } from './commands.ts';
import { openDialog } from './dialogs.ts';
import type { MenuEntry } from './menu-entry.ts';
import { useView } from './view.ts';

export function effectText(records: GameState, effect: Effect): string {
  return describeEffect(effect, (kind, id) => records[kind].get(id)?.name) || 'A label, which does nothing by itself.';
}

/** Those that items and templates bring with them come after, since they are seldom what is wanted in mid-fight. */
export function effectsToOffer(records: GameState): { conditions: Effect[]; zones: Effect[]; traits: Effect[] } {
  const built = new Set(
    [...records.item.values(), ...records.template.values()].flatMap(({ effects = [] }) => effects.map(({ id }) => id)),
  );
  const all = [...records.effect.values()].sort(byName);
  const {
    conditions = [],
    zones = [],
    traits = [],
  } = Object.groupBy(all, ({ id, look }) => (look !== 'none' ? 'zones' : built.has(id) ? 'traits' : 'conditions'));
  return { conditions, zones, traits };
}

/** To put one on `who`: characters, cells as text, or "map". The last entry writes a new one first. */
export function effectEntries(who: readonly Character[] | string): MenuEntry[][] {
  const { records } = useCampaign.getState();
  const { conditions, zones, traits } = effectsToOffer(records);
  const apply = (effect: string): Promise<boolean> => send(commandFor(APPLY, { effect, who }));
  const entry = (effect: Effect): MenuEntry => ({
    label: effect.name,
    note: effectText(records, effect),
    run: () => apply(effect.name),
  });
  const [usual, others] =
    typeof who === 'string' ? [zones, [...conditions, ...traits]] : [conditions, [...traits, ...zones]];
  return [
    usual.map(entry),
    [
      ...(others.length > 0 ? [{ label: 'Others', groups: [others.map(entry)] }] : []),
      { label: 'New effect…', run: () => openDialog({ kind: 'effect', afterwards: apply }) },
    ],
  ];
}

export function liftEntries(held: readonly Held[], who: readonly Character[] | string): MenuEntry[] {
  const { effect: effects } = useCampaign.getState().records;
  return [...new Set(held.map(({ id }) => id))].flatMap((id) => {
    const effect = effects.get(id);
    return effect
      ? {
          label: `Lift ${effect.name}${who === 'map' ? ' from the map' : ''}`,
          run: () => send(commandFor(LIFT, { effect, who })),
        }
      : [];
  });
}

/** A one-off modifier waits for the next roll that someone makes. */
export function changeModifier(by: number): void {
  useView.setState(({ modifier }) => ({ modifier: Math.max(-20, Math.min(20, modifier + by)) }));
}
