import { ChevronRight, EyeOff, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Character } from '#shared/model/records.ts';
import type { Condition } from '#shared/views/characters.ts';
import { initialsOf } from '#shared/words.ts';
import { openPanel } from '../state/dialogs.ts';
import { colourOf, LOW_METER, pictureUrl } from './figures.ts';

export function Avatar({ character, large }: { character: Character; large?: boolean }): ReactElement {
  return (
    <span
      aria-hidden
      className={`avatar ${character.side} ${large ? 'large' : ''}`}
      style={{ background: colourOf(character) }}
    >
      {character.portrait ? <img src={pictureUrl(character.portrait)} alt="" /> : initialsOf(character.name)}
    </span>
  );
}

/** Always drawn beside its figures, so screen readers skip it. */
export function Meter({ value, most }: { value: number; most: number }): ReactElement {
  return (
    <span aria-hidden className={`meter ${value <= LOW_METER * most ? 'low' : ''}`}>
      <span style={{ width: `${Math.min(100, (100 * value) / most)}%` }} />
    </span>
  );
}

export function ConditionChip({ condition: { label, tone, panel } }: { condition: Condition }): ReactElement {
  if (panel)
    return (
      <Button className={`chip ${tone}`} onPress={() => openPanel(panel)}>
        {label} <ChevronRight />
      </Button>
    );
  return (
    <span className={`chip ${tone}`}>
      {tone === 'secret' && <EyeOff />}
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
