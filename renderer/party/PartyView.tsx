import { AlarmClock, Hourglass, Tent } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { WAIT } from '#shared/commands/core.ts';
import { PanelBody, type PanelHands } from '../panels/PanelBody.tsx';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button, Tip } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { ComingUp } from './ComingUp.tsx';
import { Prompts } from './Prompts.tsx';

export function PartyPanel({ id }: { id: string }): ReactElement | null {
  const [draft, setDraft] = useState({});
  const panel = useRequest('panel', { id, draft }).value;
  if (!panel) return null;
  const hands: PanelHands = {
    press: ({ command }) => send(command),
    pick: (key, value) => setDraft({ ...draft, [key]: value }),
  };
  return (
    <section className="card" aria-label={panel.title}>
      <header className="row wrap">
        <h3 className="grow">{panel.title}</h3>
        {panel.buttons.map((one, index) => (
          <Tip key={one.label} text={one.refusal ?? one.warning ?? one.note}>
            <Button look={index === 0 && !one.refusal ? 'primary' : undefined} onPress={() => hands.press(one)}>
              {one.label}
            </Button>
          </Tip>
        ))}
      </header>
      <PanelBody panel={panel} hands={hands} />
    </section>
  );
}

export function PartyView(): ReactElement {
  const panels = useCampaign((state) => state.rulebook.partyPanels);
  const hasParty = useRoster().some(({ side }) => side === 'player');
  return (
    <>
      <div className="page-head">
        <h2 className="grow">Party</h2>
        <Button icon={AlarmClock} onPress={GAME_MENU.schedule}>
          Schedule an event
        </Button>
        <Button icon={Hourglass} onPress={GAME_MENU.wait}>
          Let time pass
        </Button>
      </div>
      <div className="page-body party">
        <Prompts />
        <section className="card" aria-label="The clock">
          <header>
            <h3>Coming up</h3>
          </header>
          <ComingUp onWait={(time) => send(commandFor(WAIT, { time }))} />
        </section>
        {hasParty ? (
          panels.toReversed().map((id) => <PartyPanel key={id} id={id} />)
        ) : (
          <Empty
            icon={Tent}
            title="There is no party"
            text="The players' survivors, and how they are holding up, appear here."
          >
            <Button look="primary" onPress={GAME_MENU['new-character']}>
              New character
            </Button>
          </Empty>
        )}
      </div>
    </>
  );
}
