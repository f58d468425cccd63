import { memo } from 'react';
import { HarmButton } from './HarmButton.tsx';
// A character's numbers, game by game.

import { ChevronDown, ChevronRight, X } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Total } from '#shared/model/totals.ts';
import type { CharacterSummary, Sheet } from '#shared/views/characters.ts';
import { openPanel } from '../state/dialogs.ts';
import { Meter } from '../ui/badges.tsx';
import { Explained, Parts } from '../ui/Explained.tsx';

const MOST_BOXES = 10;

function Tally({ label, marked, boxes }: CharacterSummary['tallies'][number]): ReactElement {
  const all = Array.from({ length: Math.max(marked, boxes) }, (_, index) => index + 1);
  return (
    <span className="row">
      <span className="grow muted">{label}</span>
      <span className="boxes" role="img" aria-label={`${label}: ${marked} of ${boxes}`}>
        {all.length > MOST_BOXES
          ? `${marked} / ${boxes}`
          : all.map((box) => (
              <i key={box} className={`${box <= marked ? 'marked' : ''} ${box > boxes ? 'over' : ''}`}>
                {box <= marked && <X />}
              </i>
            ))}
      </span>
    </span>
  );
}

export const Stat = memo(function Stat({
  label,
  total,
  compact,
}: {
  label: string;
  total: Total;
  compact?: boolean;
}): ReactElement {
  const value = String(total.value).replace('-', '−');
  return (
    <Explained
      className={compact ? 'link' : 'stat'}
      label={`${label} ${total.value}`}
      face={
        <>
          {!compact && <small className="clip">{label}</small>} <b>{value}</b>
        </>
      }
    >
      <Parts parts={total.parts} sum={{ label, value: total.value }} />
    </Explained>
  );
});

/** One game's bars and boxes, each of which can be pressed to hurt or mend. */
export function Vitals({
  summary: { id, meters, tallies },
  game,
}: {
  summary: CharacterSummary;
  game: string;
}): ReactElement {
  return (
    <div className="vitals">
      {meters
        .filter((one) => one.game === game)
        .map(({ label, value, most }) => (
          <HarmButton key={label} who={id} game={game} label={`${label} ${value} / ${most}`} example={15}>
            <span className="row">
              <span className="grow muted">{label}</span> {value} / {most}
            </span>
            <Meter value={value} most={most} />
          </HarmButton>
        ))}
      {tallies
        .filter((one) => one.game === game)
        .map((tally) => (
          <HarmButton key={tally.label} who={id} game={game} label={`${tally.label} ${tally.marked}`} example={1}>
            <Tally {...tally} />
          </HarmButton>
        ))}
    </div>
  );
}

interface Props {
  summary: CharacterSummary;
  facts: Sheet['facts'];
  unfolded?: boolean;
}

function StatBlock({
  game,
  summary,
  facts,
  headed,
  unfolded,
}: Props & { game: string; headed: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(unfolded || game === summary.game);
  const own = <T extends { game: string }>(list: T[]): T[] => list.filter((one) => one.game === game);
  const digest = [
    ...own(summary.meters).map(({ label, value }) => `${label} ${value}`),
    ...own(summary.tallies).map(({ label, marked }) => `${label} ${marked}`),
    ...own(summary.stats).map(({ label, total }) => `${label} ${total.value}`.replace(/-(?=\d+$)/, '−')),
  ];
  return (
    <section className="stat-block" aria-label={game}>
      {headed && (
        <h3 className="eyebrow">
          <Button className="fold" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
            {isOpen ? <ChevronDown /> : <ChevronRight />} {game}
            {!isOpen && <span className="clip">{digest.join(' · ')}</span>}
          </Button>
        </h3>
      )}
      {(isOpen || !headed) && (
        <>
          {(unfolded || game !== summary.game) && <Vitals summary={summary} game={game} />}
          <div className="stats">
            {own(summary.stats).map((stat) => (
              <Stat key={stat.label} {...stat} />
            ))}
          </div>
          {own(facts).length > 0 && (
            <dl className="facts">
              {own(facts).map(({ label, text, panel }) => (
                <Fragment key={label}>
                  <dt>{label}</dt>
                  <dd>
                    {panel ? (
                      <Button className="link" onPress={() => openPanel(panel)}>
                        {text}
                      </Button>
                    ) : (
                      text
                    )}
                  </dd>
                </Fragment>
              ))}
            </dl>
          )}
        </>
      )}
    </section>
  );
}

/** The game that they are under is open, less the vitals that the panel's header has; the others fold to one line. */
export function StatBlocks({ summary, facts, unfolded }: Props): ReactElement {
  const games = [...new Set([...summary.meters, ...summary.tallies, ...summary.stats].map(({ game }) => game))];
  games.sort((a, b) => Number(b === summary.game) - Number(a === summary.game));
  return (
    <>
      {games.map((game) => (
        <StatBlock
          key={`${summary.game} ${game}`}
          game={game}
          summary={summary}
          facts={facts}
          headed={games.length > 1}
          unfolded={unfolded}
        />
      ))}
    </>
  );
}
