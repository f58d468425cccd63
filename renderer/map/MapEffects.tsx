import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { LIFT } from '#shared/commands/effects.ts';
import { conditionLabel } from '#shared/model/effects.ts';
import type { GameMap } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { effectText } from '../state/effects.ts';
import { Tip } from '../ui/Button.tsx';

/** What holds on the whole map. */
export function MapEffects({ map: { effects = [] } }: { map: GameMap }): ReactElement | null {
  const records = useCampaign((state) => (effects.length > 0 ? state.records : undefined));
  if (!records) return null;
  return (
    <div className="map-effects conditions">
      {effects.flatMap(({ id, ends }) => {
        const effect = records.effect.get(id);
        if (!effect) return [];
        return (
          <Tip key={id} text={effectText(records, effect)}>
            <Button
              className={`chip ${effect.secret ? 'secret' : 'warning'}`}
              aria-label={`Lift ${effect.name} from the map`}
              onPress={() => send(commandFor(LIFT, { effect, who: 'map' }))}
            >
              {conditionLabel({ label: effect.name, effect: { ends } }, records.clock.get(SOLE))} <X />
            </Button>
          </Tip>
        );
      })}
    </div>
  );
}
