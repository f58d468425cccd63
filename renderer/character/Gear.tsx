import { Hand, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { memo } from 'react';
import { Button as AriaButton, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { DISCARD, DROP, EQUIP, GIVE } from '#shared/commands/core.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { send } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { begin } from './begin.ts';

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
  return (
    <section aria-label="Carrying">
      <div className="row">
        <h3 className="eyebrow grow">Carrying</h3>
        <Button look="quiet small" icon={Plus} onPress={give}>
          Give
        </Button>
      </div>
      {gear.length === 0 && <p className="line muted">Nothing</p>}
      {gear.map((stack) => (
        <MenuTrigger key={stack.id}>
          <AriaButton className="line gear">
            <span className="name clip">{stack.name}</span>
            {stack.inHand && <Hand aria-label="in hand" role="img" aria-hidden={false} />}
            <span className="note clip" title={[stack.detail, stack.description].filter(Boolean).join('\n')}>
              {[stack.count !== 1 || !stack.detail ? `× ${stack.count}` : '', stack.detail].filter(Boolean).join(' · ')}
            </span>
          </AriaButton>
          <Menu
            label={stack.name}
            groups={[
              actions
                .filter(({ item }) => item === stack.id)
                .map((action) => ({ label: action.label, note: action.refusal, run: () => begin(action) })),
              ...entriesFor(who, isPlaced, stack),
            ]}
          />
        </MenuTrigger>
      ))}
    </section>
  );
});
