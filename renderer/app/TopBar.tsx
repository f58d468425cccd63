import type { LucideIcon } from 'lucide-react';
import {
  Check,
  CirclePlay,
  CircleStop,
  Dices,
  Hourglass,
  Keyboard,
  Monitor,
  MonitorOff,
  MonitorPlay,
  Moon,
  Redo2,
  Search,
  Smartphone,
  Sun,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import { memo, type ReactElement, useEffect, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { SOLE } from '#shared/model/records.ts';
import { DAY, dayOf, HOUR, timeOf } from '#shared/model/time.ts';
import { Cast } from '../character/Cast.tsx';
import { SoundButton } from '../sound/SoundButton.tsx';
import { isSaving, useActivity } from '../state/activity.ts';
import { currentRuleSetOf, sessionUnderWay, useCampaign } from '../state/campaign.ts';
import { redo, undo } from '../state/commands.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { usePhones } from '../state/phones.ts';
import { isScreenOpen, useScreen } from '../state/screen.ts';
import { useView } from '../state/view.ts';
import { Button, IconButton, Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

function Clock(): ReactElement {
  const { seconds = 0, turns = {} } = useCampaign((state) => state.records.clock.get(SOLE)) ?? {};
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
      <Cast />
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

const DICE_MODES = [
  { mode: 'app', label: 'App rolls', note: 'Holdout rolls every die' },
  { mode: 'players', label: 'Players roll', note: "You type the players' dice, and Holdout rolls yours" },
  { mode: 'all', label: 'Typed dice', note: 'Roll real dice; Holdout asks for each face' },
] as const;

function DiceMode(): ReactElement {
  const current = useView((view) => view.diceMode);
  const modes = DICE_MODES.map(({ mode, ...entry }) => ({ ...entry, run: () => useView.setState({ diceMode: mode }) }));
  const others = [
    { label: 'Dice tray…', run: GAME_MENU.roll },
    { label: 'Reroll the last step', run: GAME_MENU.reroll },
  ];
  return (
    <MenuTrigger>
      <Button icon={current === 'app' ? Dices : Keyboard}>
        {DICE_MODES.find(({ mode }) => mode === current)?.label}
      </Button>
      <Menu label="Dice" placement="bottom end" groups={[modes, others]} />
    </MenuTrigger>
  );
}

function ScreenButton(): ReactElement {
  const isOpen = useScreen(isScreenOpen);
  const { blank, handout, recap } = useScreen((screen) => screen.status) ?? {};
  const isHanded = useCampaign(({ records }) =>
    [...records.page.values()].some(({ name, secret }) => name === handout && !secret),
  );
  const state = blank ? 'Blank' : isHanded || recap ? 'Handout' : 'Live';
  if (!isOpen) return <IconButton icon={Monitor} label="Player screen" onPress={GAME_MENU['player-screen']} />;
  return (
    <Button
      icon={state === 'Blank' ? MonitorOff : MonitorPlay}
      aria-label={`Player screen: ${state}`}
      onPress={GAME_MENU['player-screen']}
    >
      <span className={state === 'Live' ? 'good' : 'warning'}>{state}</span>
    </Button>
  );
}

/** It stands out once dice are being rolled with no session under way. */
function SessionButton(): ReactElement {
  const session = useCampaign(sessionUnderWay);
  const isPlaying = useCampaign(({ latest }) =>
    latest.slice(-3).some(({ events }) => events.some(({ rolls }) => rolls)),
  );
  if (session)
    return <IconButton icon={CircleStop} label={`End session ${session.rank}`} onPress={GAME_MENU['end-session']} />;
  return (
    <span className={isPlaying ? 'beckoning' : undefined}>
      <IconButton
        icon={CirclePlay}
        label="Start a session"
        tip="Start a session, and Holdout will recap it"
        onPress={GAME_MENU['start-session']}
      />
    </span>
  );
}

function PhonesButton(): ReactElement {
  const connected = usePhones(({ status }) =>
    status?.url ? status.seats.filter(({ isConnected }) => isConnected).length : undefined,
  );
  if (connected === undefined) return <IconButton icon={Smartphone} label="Phones" onPress={GAME_MENU.phones} />;
  return (
    <Button icon={Smartphone} aria-label={`Phones: ${connected} connected`} onPress={GAME_MENU.phones}>
      <span className="good">{connected}</span>
    </Button>
  );
}

const SLOW_SAVE = 100;

function SavedState(): ReactElement {
  const unsaved = useCampaign((state) => state.unsaved);
  const path = useCampaign((state) => state.path) ?? undefined;
  const isWaiting = useActivity(isSaving);
  const [isSlow, setSlow] = useState(false);
  // Most steps are saved within a frame or two, and would only make it flicker.
  useEffect(() => {
    const timer = setTimeout(() => setSlow(isWaiting), isWaiting ? SLOW_SAVE : 0);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  if (unsaved)
    return (
      <span className="row saved failed">
        <TriangleAlert /> Cannot save
      </span>
    );
  return (
    <span className="row saved" title={path}>
      {isWaiting && isSlow ? <Hourglass /> : <Check />} {isWaiting && isSlow ? 'Saving…' : 'Saved'}
    </span>
  );
}

function StepButton({
  told,
  ...props
}: {
  icon: LucideIcon;
  label: string;
  told: 'undoes' | 'redoes';
  onPress(): void;
}): ReactElement {
  const step = useCampaign((state) => state.history[told]);
  return <IconButton {...props} tip={`${props.label}: ${step}`} isDisabled={step === undefined} />;
}

export const TopBar = memo(function TopBar(): ReactElement {
  const campaign = useCampaign((state) => state.records.campaign.get(SOLE));

  return (
    <header className="top-bar">
      <div className="row">
        <h1 className="clip">{campaign?.name}</h1>
        <SessionButton />
        <span className="chapter row">
          <Button look="quiet" onPress={GAME_MENU.chapter}>
            <span className="clip">{campaign?.chapter || 'Name this chapter'}</span>
          </Button>
        </span>
      </div>
      <Clock />
      <div className="row">
        <IconButton icon={Search} label="Find anything" onPress={GAME_MENU.search} />
        <StepButton icon={Undo2} label="Undo" told="undoes" onPress={undo} />
        <StepButton icon={Redo2} label="Redo" told="redoes" onPress={redo} />
        <DiceMode />
        <SoundButton />
        <ScreenButton />
        <PhonesButton />
        <SavedState />
      </div>
    </header>
  );
});
