import { Check, Dices, Keyboard, Moon, Redo2, Search, Sun, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { SOLE } from '#shared/records.ts';
import { DAY, dayOf, HOUR, timeOf } from '#shared/time.ts';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { redo, undo } from '../state/commands.ts';
import { openCampaign } from '../state/opening.ts';
import { useView } from '../state/view.ts';
import { Button, IconButton, Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { GAME_MENU } from './game-menu.ts';

function Clock(): ReactElement {
  const { seconds = 0, turns = {} } = useCampaign((state) => state.shelves.clock.get(SOLE)) ?? {};
  const ruleSet = useCampaign(currentRuleSetOf);
  const isVisiting = useCampaign((state) => state.history.visiting !== null);
  const hour = (seconds % DAY) / HOUR;
  return (
    <div className="row clock">
      <Tip text="Let time pass">
        <Button look="quiet" icon={hour >= 6 && hour < 20 ? Sun : Moon} onPress={GAME_MENU.wait}>
          <b>
            Day {dayOf(seconds)}, {timeOf(seconds)}
          </b>
        </Button>
      </Tip>
      <span className="muted">Turn {turns[ruleSet?.id ?? ''] ?? 1}</span>
      {isVisiting ? (
        <span className="chip warning">The past, to look at only</span>
      ) : (
        <Button look="primary" onPress={GAME_MENU['end-turn']}>
          End turn
        </Button>
      )}
      {!isVisiting && ruleSet?.hasFights && (
        <Tip text="End the fight on this map">
          <Button look="quiet" onPress={GAME_MENU.ceasefire}>
            Ceasefire
          </Button>
        </Tip>
      )}
    </div>
  );
}

function DiceMode(): ReactElement {
  const typedDice = useView((view) => view.typedDice);
  const modes = [
    { label: 'App rolls', note: 'Holdout rolls every die', run: () => useView.setState({ typedDice: false }) },
    {
      label: 'Typed dice',
      note: 'Roll real dice; Holdout asks for each face',
      run: () => useView.setState({ typedDice: true }),
    },
  ];
  return (
    <MenuTrigger>
      <Button icon={typedDice ? Keyboard : Dices}>{typedDice ? 'Typed dice' : 'App rolls'}</Button>
      <Menu label="Dice" placement="bottom end" groups={[modes, [{ label: 'Roll dice…', run: GAME_MENU.roll }]]} />
    </MenuTrigger>
  );
}

function SavedState(): ReactElement {
  const unsaved = useCampaign((state) => state.unsaved);
  const path = useCampaign((state) => state.path) ?? undefined;
  if (unsaved) {
    return (
      <Tip text={unsaved}>
        <Button look="quiet" onPress={() => openCampaign(path)}>
          <span className="row saved failed">
            <TriangleAlert /> Cannot save. Reopen
          </span>
        </Button>
      </Tip>
    );
  }
  return (
    <span className="row saved" title={path}>
      <Check /> Saved
    </span>
  );
}

export function TopBar(): ReactElement {
  const campaign = useCampaign((state) => state.shelves.campaign.get(SOLE));
  const { undoes, redoes } = useCampaign((state) => state.history);
  return (
    <header className="top-bar">
      <div className="row">
        <h1 className="clip">{campaign?.name}</h1>
        <span className="chapter row">
          <Button look="quiet" onPress={GAME_MENU.chapter}>
            <span className="clip">{campaign?.chapter || 'Name this chapter'}</span>
          </Button>
        </span>
      </div>
      <Clock />
      <div className="row">
        <IconButton icon={Search} label="Find anything" onPress={GAME_MENU.search} />
        <IconButton
          icon={Undo2}
          label="Undo"
          tip={`Undo: ${undoes}`}
          isDisabled={undoes === undefined}
          onPress={undo}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          tip={`Redo: ${redoes}`}
          isDisabled={redoes === undefined}
          onPress={redo}
        />
        <DiceMode />
        <SavedState />
      </div>
    </header>
  );
}
