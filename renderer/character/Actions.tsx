import {
  Backpack,
  ChevronsRight,
  ChevronUp,
  CircleDot,
  CookingPot,
  Crosshair,
  Droplet,
  Ellipsis,
  Footprints,
  Hammer,
  HeartPulse,
  Link,
  LockOpen,
  LogOut,
  type LucideIcon,
  Repeat,
  Search,
  Shield,
  UserX,
  Utensils,
  Zap,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { SCENE } from '#shared/commands/core.ts';
import type { Action } from '#shared/views.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { toast } from '../state/toasts.ts';
import { startAiming, useView } from '../state/view.ts';
import { Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

const ICONS: Record<string, LucideIcon> = {
  attack: Crosshair,
  ambush: Zap,
  walk: Footprints,
  run: ChevronsRight,
  crouch: Shield,
  search: Search,
  heal: HeartPulse,
  detain: Link,
  escape: LockOpen,
  release: LockOpen,
  trade: Repeat,
  leave: LogOut,
  craft: Hammer,
  cook: CookingPot,
  absent: UserX,
  take: Backpack,
  eat: Utensils,
  drink: Droplet,
};

async function aim(action: Action): Promise<void> {
  const { shelves, currentMap } = useCampaign.getState();
  const map = shelves.map.get(action.partial.map ?? '');
  if (map && map.id !== currentMap) await send(commandFor(SCENE, { map: map.name }));
  startAiming(action);
}

/** A refused action can still be chosen: its answer gives the reason, and offers to do it anyway. */
function begin(action: Action, isAiming: boolean): void {
  const { how, label, partial, choices, refusal } = action;
  const first = choices.find((choice) => !choice.refusal) ?? choices[0];
  if (how === 'point') void (isAiming ? startAiming(null) : aim(action));
  else if (how === 'form')
    openForm({ title: label, command: first?.command ?? partial, fixed: Object.keys(partial.args), submit: label });
  else if (first) void send(first.command);
  else toast({ text: refusal ?? '', tone: 'problem' });
}

/** The name is at the top of the panel, so the reason can do without it. */
function shortened(refusal: string, who: string): string {
  const rest = refusal.startsWith(`${who} `)
    ? refusal.slice(who.length + 1).replace(/^(is|has) (?!\d)/, '')
    : refusal.replace(/^There is /, '');
  return rest.replace(/\.$/, '');
}

function ActionLine({ who, action }: { who: string; action: Action }): ReactElement {
  const { verb, label, cost, refusal, how, choices } = action;
  const isAiming = useView((view) => view.aiming?.label === label);
  const Icon = ICONS[verb] ?? CircleDot;
  const hasMenu = how === 'menu' && choices.length > 0;
  const button = (
    <Tip text={refusal} placement="left">
      <Button
        className={`line ${isAiming ? 'aiming' : ''} ${refusal ? 'refused' : ''}`}
        onPress={hasMenu ? undefined : () => begin(action, isAiming)}
      >
        <Icon />
        <span className="name clip">{label}</span>
        <span className="note clip">{refusal ? shortened(refusal, who) : cost}</span>
      </Button>
    </Tip>
  );
  if (!hasMenu) return button;
  return (
    <MenuTrigger>
      {button}
      <Menu
        label={label}
        groups={[
          choices.map((choice) => ({ label: choice.label, note: choice.refusal, run: () => send(choice.command) })),
        ]}
      />
    </MenuTrigger>
  );
}

export function Actions({ who, actions }: { who: string; actions: Action[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const occasional = actions.filter((action) => action.occasional);
  return (
    <section aria-label="Actions">
      <h3 className="eyebrow">Actions</h3>
      {[...actions.filter((action) => !action.occasional), ...(showsAll ? occasional : [])].map((action) => (
        <ActionLine key={action.label} who={who} action={action} />
      ))}
      {occasional.length > 0 && (
        <Button className="line" aria-expanded={showsAll} onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? <ChevronUp /> : <Ellipsis />}
          <span className="name clip">
            {showsAll ? 'Fewer actions' : `More: ${occasional.map(({ label }) => label.toLowerCase()).join(', ')}`}
          </span>
        </Button>
      )}
    </section>
  );
}
