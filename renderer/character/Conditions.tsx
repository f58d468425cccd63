import { Plus, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { LIFT } from '#shared/commands/effects.ts';
import { conditionLabel } from '#shared/model/effects.ts';
import type { Character } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import type { Condition } from '#shared/views/characters.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { effectEntries, effectText } from '../state/effects.ts';
import { Tip } from '../ui/Button.tsx';
import { ConditionChip } from '../ui/badges.tsx';
import { Menu } from '../ui/Menu.tsx';

/** `who` is a name, so that it is not drawn again with every point of AP that they spend. */
const EffectChip = memo(function EffectChip({ who, condition }: { who: string; condition: Condition }): ReactElement {
  const { tone, effect: { id = '', isOwn } = {} } = condition;
  const label = useCampaign(({ records }) => conditionLabel(condition, records.clock.get(SOLE)));
  const text = useCampaign(({ records }) => {
    const effect = records.effect.get(id);
    return effect && effectText(records, effect);
  });
  return (
    <span className={`chip ${tone}`}>
      <Tip text={text}>
        <Button className="row" onPress={() => openDialog({ kind: 'effect', id })}>
          <Icon name={iconFor('effect', { name: condition.label, icon: condition.icon })} />
          {label}
        </Button>
      </Tip>
      {isOwn && (
        <Button
          className="row"
          aria-label={`Lift ${condition.label}`}
          onPress={() => send(commandFor(LIFT, { effect: { id }, who }))}
        >
          <X />
        </Button>
      )}
    </span>
  );
});

function EffectMenu({ who }: { who: Character }): ReactElement {
  useCampaign((state) => state.records.effect);
  return <Menu label="Add a condition" groups={effectEntries([who])} />;
}

export function Conditions({ who, conditions }: { who: Character; conditions: readonly Condition[] }): ReactElement {
  return (
    <div className="conditions">
      {conditions.map((condition) =>
        condition.effect ? (
          <EffectChip key={condition.effect.id} who={who.name} condition={condition} />
        ) : (
          <ConditionChip key={condition.label} condition={condition} />
        ),
      )}
      <MenuTrigger>
        <Button className="chip adding">
          <Plus /> Condition
        </Button>
        <EffectMenu who={who} />
      </MenuTrigger>
    </div>
  );
}
