import { X } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { effectLabel } from '#shared/model/effects.ts';
import { namesIn } from '#shared/views/moments.ts';
import type { PlayersView, PublicNumbers, PublicSheet } from '#shared/views/players-view.ts';
import { capitalised } from '#shared/words.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { Avatar } from '../ui/Avatar.tsx';
import { healthOf } from '../ui/figures.ts';

const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

const MOST_BOXES = 8;

function Vitals({ one, extra = [] }: { one: PublicNumbers; extra?: (string | false)[] }): ReactElement {
  const { game, status, meters, tallies } = one;
  const own = tallies.filter((tally) => tally.game === game || tally.marked > 0);
  const boxed = own.find((tally) => tally.game === game && Math.max(tally.boxes, tally.marked) <= MOST_BOXES);
  const figures = [
    ...meters.filter((meter) => meter.game === game).map((meter) => `${meter.value} / ${meter.most} ${meter.label}`),
    ...own.map((tally) => `${tally.label} ${tally.marked}`),
    ...extra,
  ];
  return (
    <small className="figures">
      {status !== 'active' && <b className="warning">{capitalised(status)} </b>}
      {status !== 'dead' && boxed && (
        <span aria-hidden className="harms">
          {Array.from({ length: Math.max(boxed.boxes, boxed.marked) }, (_, index) => index + 1).map((box) => (
            <i key={box}>{box <= boxed.marked && <X />}</i>
          ))}
        </span>
      )}
      {status !== 'dead' && figures.filter(Boolean).join(' · ')}
    </small>
  );
}

function Survivor({ sheet, isActing }: { sheet: PublicSheet; isActing: boolean }): ReactElement {
  const { name, icons, status, points, infected, hunger, thirst, inHand, ammo } = sheet;
  const likeness = { ...sheet, side: 'player', life: status === 'dead' ? 'dead' : 'alive' } as const;
  return (
    <li aria-current={isActing || undefined} className={status === 'dead' ? 'dead' : undefined}>
      <Avatar character={likeness} health={healthOf(sheet)} />
      <div className="grow">
        <p className="row">
          <b className="name grow clip">{name}</b>
          {points && <small>{points.left} AP</small>}
        </p>
        <Vitals one={sheet} extra={[hunger > 0 && `Hunger ${hunger}`, thirst > 0 && `Thirst ${thirst}`]} />
        {(sheet.effects.length > 0 || infected) && (
          <p className="effects warning">
            {[...sheet.effects, ...(infected ? [{ name: 'Infected' }] : [])].map((effect) => (
              <span key={effect.name}>
                <Icon name={iconFor('effect', effect)} /> {effectLabel(effect)}
              </span>
            ))}
          </p>
        )}
      </div>
      {inHand && (
        <p className="held">
          <Icon name={iconFor('item', { name: inHand, icon: icons?.[inHand], weapon: true })} />
          <b className="clip">{inHand}</b>
          {ammo !== undefined && <span className={ammo === 0 ? 'warning' : undefined}>{ammo} Ammo</span>}
        </p>
      )}
    </li>
  );
}

/** Nobody can scroll a television, so a long list is drawn smaller. */
function shrinkToFit(list: HTMLElement): void {
  for (const zoom of ZOOMS) {
    list.style.zoom = String(zoom);
    if (list.scrollHeight <= list.clientHeight) return;
  }
}

export function PartyStatus({ view: { party, others, timeline } }: { view: PlayersView }): ReactElement {
  const acting = timeline
    .flatMap(({ events }) => events.flatMap(namesIn))
    .findLast((name) => party.some((one) => one.name === name));
  const inOrder = party.toSorted((a, b) => Number(a.status === 'dead') - Number(b.status === 'dead'));
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (list.current && shrinkToFit(list.current));
    refit();
    window.addEventListener('resize', refit);
    return () => window.removeEventListener('resize', refit);
  });
  return (
    <ul ref={list} className="party-status" aria-label="The party">
      {inOrder.map((sheet) => (
        <Survivor key={sheet.name} sheet={sheet} isActing={sheet.name === acting} />
      ))}
      {others.map((one) => (
        <li key={one.name} className="other">
          <div className="grow">
            <b className="clip">{one.name}</b>
            <Vitals
              one={one}
              extra={one.stats.map(({ game, label, total }) => game === one.game && `${label} ${total.value}`)}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}
