import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { memo, useState } from 'react';
import { Button as AriaButton, MenuTrigger, VisuallyHidden } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { DISCARD, DROP, EQUIP, GIVE } from '#shared/commands/core.ts';
import { HAND } from '#shared/commands/keeping.ts';
import { byName, type Character } from '#shared/model/records.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { guessIcon, iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { chooseIcon, openForm } from '../state/dialogs.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { begin } from './begin.ts';

/** To another of the living on their map, the party first. */
function handingEntries(from: string, { name: item, count }: Sheet['gear'][number]): MenuEntry[] {
  const everyone = [...useCampaign.getState().records.character.values()];
  const map = everyone.find(({ name }) => name === from)?.at?.map;
  const takers = everyone
    .filter(({ name, at, life, side }) => name !== from && at?.map === map && life === 'alive' && side !== 'zombie')
    .sort(byName);
  const entryFor = ({ name: to }: Character): MenuEntry => {
    const command = commandFor(HAND, { from, to, item, count: String(count) });
    const form = { title: `Hand ${item} to ${to}`, command, fixed: ['from', 'to', 'item'], submit: 'Hand over' };
    return { label: to, run: () => (count === 1 ? send(command) : openForm(form)) };
  };
  const groups = ['player', 'npc'].map((one) => takers.filter(({ side }) => side === one).map(entryFor));
  return takers.length > 0 ? [{ label: 'Hand to', groups }] : [];
}

function entriesFor(
  who: string,
  isPlaced: boolean,
  { name: item, count, weapon, inHand }: Sheet['gear'][number],
): MenuEntry[][] {
  const parting = (spec: typeof DROP | typeof DISCARD, label: string): MenuEntry => {
    const command = commandFor(spec, { who, item, count: String(count) });
    if (count === 1) return { label, run: () => send(command) };
    return {
      label: `${label}…`,
      run: () => openForm({ title: `${label} ${item}`, command, fixed: ['who', 'item'], submit: label }),
    };
  };
  const holding = {
    label: inHand ? 'Put away' : 'Take in hand',
    run: () => send(commandFor(EQUIP, { who, weapon: inHand ? 'none' : item })),
  };
  return [weapon ? [holding] : [], [...(isPlaced ? [parting(DROP, 'Drop')] : []), parting(DISCARD, 'Discard')]];
}

export const Gear = memo(function Gear({
  who,
  isPlaced,
  sheet: { gear, actions },
}: {
  who: string;
  isPlaced: boolean;
  sheet: Sheet;
}): ReactElement {
  const give = (): void =>
    openForm({
      title: `Give ${who} an item`,
      command: commandFor(GIVE, { who, item: '' }),
      fixed: ['who', 'new'],
      submit: 'Give',
    });
  const [opened, setOpened] = useState<string | null>(null);
  const items = useCampaign((state) => state.records.item);
  const stacks = gear.map((stack) => ({
    ...stack,
    icon: iconFor('item', { ...stack, icon: items.get(stack.id)?.icon }),
  }));
  // An icon stands alone only where it tells one stack from the rest.
  const isPlain = ({ id, name, icon, inHand }: (typeof stacks)[number]): boolean =>
    !inHand && guessIcon('item', name) !== undefined && !stacks.some((other) => other.id !== id && other.icon === icon);
  return (
    <section aria-label="Carrying" className="pack">
      {stacks.map((stack) => (
        <MenuTrigger key={stack.id} onOpenChange={(isOpen) => setOpened(isOpen ? stack.id : null)}>
          <Tip
            text={[stack.name, stack.inHand && 'in hand', stack.detail, stack.description].filter(Boolean).join(' · ')}
          >
            <AriaButton className={`stack ${stack.inHand ? 'held' : ''}`}>
              <Icon name={stack.icon} />
              {isPlain(stack) ? (
                <VisuallyHidden>{stack.name}</VisuallyHidden>
              ) : (
                <span className="clip">{stack.name}</span>
              )}{' '}
              {(stack.count !== 1 || isPlain(stack)) && <b>{stack.count}</b>}
              <VisuallyHidden>{[stack.inHand && 'in hand', stack.detail].filter(Boolean).join(', ')}</VisuallyHidden>
            </AriaButton>
          </Tip>
          <Menu
            label={stack.name}
            groups={[
              actions
                .filter(({ item }) => item === stack.id)
                .map((action) => ({ label: action.label, note: action.refusal, run: () => begin(action) })),
              ...entriesFor(who, isPlaced, stack),
              opened === stack.id ? handingEntries(who, stack) : [],
              [{ label: 'Choose its icon…', run: () => chooseIcon('item', stack) }],
            ]}
          />
        </MenuTrigger>
      ))}
      <AriaButton className="stack adding" onPress={give}>
        <Plus /> Give
      </AriaButton>
    </section>
  );
});
