import {
  ArrowDownToLine,
  Backpack,
  Bed,
  Bomb,
  BriefcaseMedical,
  ChevronsRight,
  ChevronUp,
  CircleDot,
  CookingPot,
  Crosshair,
  Dice5,
  DoorClosed,
  DoorOpen,
  Droplet,
  Ellipsis,
  Eye,
  FireExtinguisher,
  Flame,
  Footprints,
  Hammer,
  HeartPulse,
  Link,
  LockOpen,
  LogOut,
  type LucideIcon,
  Pill,
  Rabbit,
  Repeat,
  Search,
  Shield,
  Skull,
  Swords,
  Syringe,
  Tent,
  UserPlus,
  UserX,
  Utensils,
  Waypoints,
  Zap,
} from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import type { Action } from '#shared/views/actions.ts';
import { Odds } from '../forms/Odds.tsx';
import { useView } from '../state/view.ts';
import { Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { begin, entriesOf } from './begin.ts';
import { Modifier } from './Modifier.tsx';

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
  open: DoorOpen,
  shut: DoorClosed,
  travel: Waypoints,
  move: Footprints,
  defend: Swords,
  fight: Crosshair,
  scavenge: Search,
  hunt: Rabbit,
  camp: Tent,
  rest: Bed,
  medic: HeartPulse,
  replace: UserPlus,
  cure: Syringe,
  delay: Pill,
  reveal: Eye,
  step: Footprints,
  strike: Swords,
  treat: BriefcaseMedical,
  revive: HeartPulse,
  check: Dice5,
  hazard: Zap,
  fall: ArrowDownToLine,
  ignite: Flame,
  extinguish: FireExtinguisher,
  rise: Skull,
  eat: Utensils,
  drink: Droplet,
  use: Pill,
  throw: Bomb,
};

/** The name is at the top of the panel, so the reason can do without it. */
function shortened(refusal: string, who: string): string {
  const rest = refusal.startsWith(`${who} `)
    ? refusal.slice(who.length + 1).replace(/^(is|has) (?!\d)/, '')
    : refusal.replace(/^There is /, '');
  return rest.replace(/(, and cannot .*|: .*| this turn)?\.$/, '');
}

const ActionLine = memo(function ActionLine({ who, action }: { who: string; action: Action }): ReactElement {
  const { verb, label, cost, refusal, how, choices } = action;
  const isAiming = useView((view) => view.aiming?.label === label);
  const Icon = ICONS[verb] ?? CircleDot;
  const hasMenu = how === 'menu' && choices.length > 0;
  const button = (
    <Tip text={refusal ?? (how === 'now' && choices[0] && <Odds command={choices[0].command} />)} placement="left">
      <Button
        className={`line ${isAiming ? 'aiming' : ''} ${refusal ? 'refused' : ''}`}
        onPress={hasMenu ? undefined : () => begin(action, isAiming)}
      >
        <Icon />
        <span className="name clip">{label}</span>
        <span className="note">{refusal ? shortened(refusal, who) : cost}</span>
      </Button>
    </Tip>
  );
  if (!hasMenu) return button;
  return (
    <MenuTrigger>
      {button}
      <Menu label={label} groups={[entriesOf(choices)]} />
    </MenuTrigger>
  );
});

export const Actions = memo(function Actions({ who, actions }: { who: string; actions: Action[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const listed = actions.filter((action) => !action.item);
  const occasional = listed.filter((action) => action.occasional);
  return (
    <section aria-label="Actions">
      <div className="row">
        <h3 className="eyebrow grow">Actions</h3>
        <Modifier />
      </div>
      {[...listed.filter((action) => !action.occasional), ...(showsAll ? occasional : [])].map((action) => (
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
});
