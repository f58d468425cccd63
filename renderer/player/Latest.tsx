import type { ReactElement } from 'react';
import type { Roll } from '#shared/model/events.ts';
import { needsText, plainText } from '#shared/model/events.ts';
import type { Side } from '#shared/model/records.ts';
import { blowIn, headlineOf } from '#shared/views/moments.ts';
import type { PlayersView } from '#shared/views/players-view.ts';
import { numbered } from '../ui/numbered.ts';
import { Die } from './Die.tsx';

const MOST_LINES = 2;
const MOST_ROLLS = 3;
const MOST_DICE = 3;

function verdictOf({ target, passed, dreaded }: Roll): string {
  if (target) return `${dreaded ? 'bad on' : 'needs'} ${needsText(target)}`;
  return passed === undefined ? '' : passed ? 'passed' : 'failed';
}

function Thrown({ roll }: { roll: Roll }): ReactElement {
  const { label, by, sides, faces, total, passed, dreaded } = roll;
  const isPlain = faces.length === 1 && faces[0] === total;
  return (
    <div className={`big-roll ${passed === undefined ? '' : passed === !dreaded ? 'passed' : 'failed'}`}>
      <p>
        <small className="clip">{by ? `${by}: ${label}` : label}</small>
        <b>{[!isPlain && `${total} in all`, verdictOf(roll)].filter(Boolean).join(', ')}</b>
      </p>
      {numbered(faces.slice(0, MOST_DICE)).map(({ key, value }) => (
        <Die key={key} sides={sides} shows={value} />
      ))}
    </div>
  );
}

/** What mattered most in the last step, with its dice, and the lines round it. `step` rises with each, so that dice fall again. */
export function Latest({ view: { timeline, party, map }, step }: { view: PlayersView; step: number }): ReactElement {
  const own = timeline.at(-1)?.events ?? [];
  const sideOf = (name: string): Side | undefined =>
    map?.tokens.find((one) => one.name === name)?.side ??
    (party.some((one) => one.name === name) ? 'player' : undefined);
  const headline = headlineOf(own, sideOf);
  const lead =
    headline?.told ??
    own.findLast((told) => blowIn(told)?.lands) ??
    own.findLast(({ rolls }) => rolls.length > 0) ??
    own.at(-1);
  const others = timeline
    .flatMap(({ events }) => events)
    .filter((told) => told !== lead)
    .slice(-MOST_LINES);
  const rolls = (lead?.rolls.length ? lead : own.findLast((told) => told.rolls.length > 0))?.rolls ?? [];
  return (
    <section className={`told ${headline?.tone ?? ''}`} aria-label="Latest">
      <ol>
        {numbered(others).map(({ key, value }) => (
          <li key={key}>{plainText(value.words)}</li>
        ))}
      </ol>
      <div key={step} className="lead">
        {headline && <h2>{headline.title}</h2>}
        <p aria-live="polite">{plainText(lead?.words ?? [])}</p>
        {numbered(rolls.slice(0, MOST_ROLLS)).map(({ key, value }) => (
          <Thrown key={key} roll={value} />
        ))}
      </div>
    </section>
  );
}
