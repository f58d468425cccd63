import { createElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import type { Action, Choice } from '#shared/views/actions.ts';
import { Odds } from '../forms/Odds.tsx';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openForm, openPanel } from '../state/dialogs.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { toast } from '../state/toasts.ts';
import { startAiming } from '../state/view.ts';

async function aim(action: Action): Promise<void> {
  const { records, currentMap } = useCampaign.getState();
  const map = records.map.get(action.partial.map ?? '');
  if (map && map.id !== currentMap) await send(commandFor(SCENE, { map: map.name }));
  startAiming(action);
}

/** A refused action can still be chosen: its answer gives the reason, and offers to do it anyway. */
export function begin(action: Action, isAiming = false): void {
  const { how, label, partial, choices, refusal } = action;
  const first = choices.find((choice) => !choice.refusal) ?? choices[0];
  if (action.panel) openPanel(action.panel);
  else if (how === 'point') void (isAiming ? startAiming(null) : aim(action));
  else if (how === 'form')
    openForm({ title: label, command: first?.command ?? partial, fixed: Object.keys(partial.args), submit: label });
  else if (first) void send(first.command);
  else toast({ text: refusal ?? '', tone: 'problem' });
}

export function entriesOf(choices: readonly Choice[], prefix = ''): MenuEntry[] {
  return choices.map(({ label, refusal, warning, command }) => ({
    label: prefix + label,
    note: refusal ?? warning ?? createElement(Odds, { command }),
    run: () => send(command),
  }));
}
