import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { effectLabel } from '#shared/model/effects.ts';
import { namesIn } from '#shared/views/moments.ts';
import type { PlayersView, PublicNumbers, PublicSheet } from '#shared/views/players-view.ts';
import { capitalised, initialsOf } from '#shared/words.ts';
import { colourOf, LOW_METER, pictureUrl, vitalOf } from '../ui/figures.ts';

const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

function Vitals({ one, extra = [] }: { one: PublicNumbers; extra?: (string | false)[] }): ReactElement {
  const { game, status, meters, tallies } = one;
  const { value = 1, most = 1 } = vitalOf(one) ?? {};
  const figures = [
    ...meters.filter((meter) => meter.game === game).map((meter) => `${meter.value} / ${meter.most} ${meter.label}`),
    ...tallies
      .filter((tally) => tally.game === game || tally.marked > 0)
      .map((tally) => `${tally.label} ${tally.marked}`),
    ...extra,
  ];
  return (
    <>
      <span aria-hidden className={`meter ${value <= LOW_METER * most ? 'low' : ''}`}>
        <span style={{ width: `${Math.min(100, (100 * value) / most)}%` }} />
      </span>
      <small>
        {status !== 'active' && <b className="warning">{capitalised(status)} </b>}
        {status !== 'dead' && figures.filter(Boolean).join(' · ')}
      </small>
    </>
  );
}

function Survivor({ sheet, isActing }: { sheet: PublicSheet; isActing: boolean }): ReactElement {
  const { name, portrait, colour, status, points, infected, hunger, thirst, inHand, ammo } = sheet;
  const background = colourOf({ side: 'player', colour, life: status === 'dead' ? 'dead' : 'alive' });
  return (
    <li aria-current={isActing || undefined} className={status === 'dead' ? 'dead' : undefined}>
      {' '}
      <span aria-hidden className="avatar large" style={{ background }}>
        {portrait ? <img src={pictureUrl(portrait)} alt="" /> : initialsOf(name)}
      </span>
      <div className="grow">
        <p className="row">
          <b className="grow clip">{name}</b>
          {points && <small>{points.left} AP</small>}
        </p>
        <Vitals
          one={sheet}
          extra={[
            ...sheet.effects.map(effectLabel),
            infected && 'Infected',
            hunger > 0 && `Hunger ${hunger}`,
            thirst > 0 && `Thirst ${thirst}`,
          ]}
        />{' '}
      </div>
      {inHand && (
        <p className="held">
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
