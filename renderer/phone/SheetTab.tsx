import type { ReactElement } from 'react';
import { effectLabel } from '#shared/model/effects.ts';
import type { PublicSheet } from '#shared/views/players-view.ts';
import type { SeatAction } from '#shared/views/seat.ts';
import { capitalised, signed } from '#shared/words.ts';
import { iconFor, iconOfAction } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { Markdown } from '../journal/Markdown.tsx';
import { usePhone } from '../socket/socket.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { healthOf } from '../ui/figures.ts';
import { choose, NOTHING_CHOSEN, useChoosing } from './choosing.ts';

export function useOwnSheet(): PublicSheet | undefined {
  return usePhone(({ table, who }) => table?.party.find(({ name }) => name === who));
}

export function Pips({ points }: Pick<PublicSheet, 'points'>): ReactElement | null {
  if (!points) return null;
  return (
    <span>
      {points.left} AP left {points.most <= 6 && '●'.repeat(Math.min(6, points.left)).padEnd(points.most, '○')}
    </span>
  );
}

function openItem(who: string, item: string): void {
  const { options, table } = usePhone.getState();
  const own = options?.actions.filter((action) => action.item === item && action.verb !== 'trade') ?? [];
  const choices = [
    ...own.flatMap(({ label, choices: ways }) =>
      ways.map((way) => ({ ...way, label: ways.length > 1 ? `${label}: ${way.label}` : label })),
    ),
    ...(table?.party ?? [])
      .filter(({ name, status }) => name !== who && status !== 'dead')
      .map(({ name: partner }) => ({
        label: `Give one to ${partner}`,
        order: { verb: 'trade', args: { who, partner, item } },
      })),
  ];
  const note = options?.gear.find(({ name }) => name === item)?.detail;
  useChoosing.setState({ ...NOTHING_CHOSEN, menu: { title: item, note, choices } });
}

function Actions(): ReactElement {
  const actions = usePhone((state) => state.options?.actions)?.filter(({ item }) => !item) ?? [];
  const { usual = [], rare = [] } = Object.groupBy(actions, ({ occasional }) => (occasional ? 'rare' : 'usual'));
  const tiles = (some: SeatAction[]): ReactElement => (
    <div className="actions">
      {some.map((action) => (
        <button
          type="button"
          key={action.label}
          className={action.refusal ? 'refused' : undefined}
          onClick={() => choose(action)}
        >
          <Icon name={iconOfAction(action)} />
          <span>
            <b>{action.label}</b>
            <small className="clip">{action.refusal ?? action.cost}</small>
          </span>
        </button>
      ))}
    </div>
  );
  return (
    <section aria-label="Actions">
      <h2 className="eyebrow">Actions</h2>
      {tiles(usual)}
      {rare.length > 0 && (
        <details>
          <summary>More</summary>
          {tiles(rare)}
        </details>
      )}
    </section>
  );
}

export function SheetTab(): ReactElement {
  const [sheet, gear] = [useOwnSheet(), usePhone((state) => state.options?.gear)];
  if (!sheet)
    return (
      <main>
        <p className="muted">Your survivor is out of the party's sight.</p>
      </main>
    );
  const { name, game, status, meters, tallies, stats, facts, effects, items, icons, inHand, hunger, thirst } = sheet;
  const conditions = [
    ...(status === 'active' ? [] : [capitalised(status)]),
    ...effects.map(effectLabel),
    ...[sheet.infected && 'Infected', hunger > 0 && `Hunger ${hunger}`, thirst > 0 && `Thirst ${thirst}`].filter(
      (one) => one !== false,
    ),
  ];
  return (
    <main className="own-sheet">
      <header className="row">
        <Avatar
          character={{ ...sheet, side: 'player', life: status === 'dead' ? 'dead' : 'alive' }}
          health={healthOf(sheet)}
        />
        <div className="grow">
          <h1 className="clip">{name}</h1>
          {meters
            .filter((one) => one.game === game)
            .map(({ label, value, most }) => (
              <p key={label} className="muted">
                {label} <b>{value}</b> / {most}
              </p>
            ))}
          {tallies
            .filter((one) => one.game === game || one.marked > 0)
            .map(({ label, marked, boxes }) => (
              <p key={label} className="row muted">
                <span className="boxes" aria-hidden>
                  {Array.from({ length: Math.min(6, Math.max(boxes, marked)) }, (_, index) => index + 1).map((box) => (
                    <i key={box}>{box <= marked && '✕'}</i>
                  ))}
                </span>
                {label} {marked}
              </p>
            ))}
        </div>
      </header>
      {conditions.length > 0 && (
        <p className="row wrap">
          {conditions.map((label) => (
            <span key={label} className="chip warning">
              {label}
            </span>
          ))}
        </p>
      )}
      {sheet.points && status === 'active' && (
        <p className={`turn row ${sheet.points.left > 0 ? 'yours' : ''}`}>
          <b className="grow">{sheet.points.left > 0 ? 'Your turn' : 'Done for this turn'}</b>
          <Pips points={sheet.points} />
        </p>
      )}
      <Actions />
      <section aria-label="Gear">
        <h2 className="eyebrow">Gear</h2>
        <div className="gear">
          {Object.entries(items).map(([item, count]) => (
            <button type="button" key={item} aria-pressed={item === inHand} onClick={() => openItem(name, item)}>
              <Icon
                name={iconFor('item', {
                  name: item,
                  icon: icons?.[item],
                  weapon: gear?.find((one) => one.name === item)?.weapon,
                })}
              />
              <span className="clip">{item}</span>
              <b>{count}</b>
            </button>
          ))}
        </div>
      </section>
      <section aria-label="Numbers">
        <h2 className="eyebrow">Numbers</h2>
        {stats
          .filter((one) => one.game === game)
          .map(({ label, total }) => (
            <p key={label} className="row number">
              <span>{label}</span>
              <small className="muted grow">
                {total.parts
                  .map((part, index) => `${index > 0 ? signed(part.value) : part.value} ${part.label}`)
                  .join(', ')}
              </small>
              <b>{total.value}</b>
            </p>
          ))}
        {facts.map(({ game: of, label, text }) => (
          <p key={`${of} ${label}`} className="row number">
            <span className="grow">{label}</span>
            {text}
          </p>
        ))}
      </section>
      <Markdown text={sheet.notes} />
    </main>
  );
}
