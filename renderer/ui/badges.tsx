import { ChevronRight, EyeOff, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Condition } from '#shared/views/characters.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { openPanel } from '../state/dialogs.ts';
import { LOW_METER } from './figures.ts';

export { Avatar } from './Avatar.tsx';

/** Always drawn beside its figures, so screen readers skip it. */
export function Meter({ value, most }: { value: number; most: number }): ReactElement {
  return (
    <span aria-hidden className={`meter ${value <= LOW_METER * most ? 'low' : ''}`}>
      <span style={{ width: `${Math.min(100, (100 * value) / most)}%` }} />
    </span>
  );
}

export function ConditionChip({
  condition: { label, tone, panel, icon, mark },
}: {
  condition: Condition;
}): ReactElement {
  if (panel)
    return (
      <Button className={`chip ${tone}`} onPress={() => openPanel(panel)}>
        {label} <ChevronRight />
      </Button>
    );
  return (
    <span className={`chip ${tone}`}>
      {tone === 'secret' ? <EyeOff /> : mark && <Icon name={iconFor('effect', { name: label, icon })} />}
      {label}
    </span>
  );
}

export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{text}</p>
      <div className="row">{children}</div>
    </div>
  );
}
