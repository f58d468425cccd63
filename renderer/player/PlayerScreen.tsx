import type { ReactElement } from 'react';
import type { Broadcast } from '#shared/api/player-screen.ts';
import { needsText, plainText, type Roll } from '#shared/model/events.ts';
import type { PlayersView } from '#shared/views/players-view.ts';
import { renderMarkdown } from '../journal/markdown.ts';
import { numbered } from '../ui/numbered.ts';
import { Board } from './Board.tsx';
import { PartyStatus } from './PartyStatus.tsx';

const MOST_LINES = 3;
const MOST_ROLLS = 6;
const RULER_INCHES = 5;

/** A roll with no verdict keeps the line's height. */
function verdictOf({ target, passed, dreaded }: Pick<Roll, 'target' | 'passed' | 'dreaded'>): string {
  if (target) return `${dreaded ? 'bad on' : 'needs'} ${needsText(target)}`;
  if (passed === undefined) return '\u00a0';
  return passed ? 'passed' : 'failed';
}

/** The latest roll stays up, in large type, for as long as its sentence does. */
function Latest({ timeline }: Pick<PlayersView, 'timeline'>): ReactElement {
  const events = timeline.flatMap((entry) => entry.events).slice(-MOST_LINES);
  const rolled = events.findLast(({ rolls }) => rolls.length > 0);
  return (
    <section className="told" aria-label="Latest">
      <ol className="grow" aria-live="polite">
        {numbered(events).map(({ key, value }) => (
          <li key={key}>{plainText(value.words)}</li>
        ))}
      </ol>
      {numbered(rolled?.rolls.slice(0, MOST_ROLLS)).map(
        ({ key, value: { label, by, total, target, passed, dreaded } }) => (
          <p key={key} className={`big-roll ${passed === undefined ? '' : passed === !dreaded ? 'passed' : 'failed'}`}>
            <small className="clip">{by ? `${by}: ${label}` : label}</small>
            <b>{total}</b>
            <small>{verdictOf({ target, passed, dreaded })}</small>
          </p>
        ),
      )}
    </section>
  );
}

function Handout({ title, text }: PlayersView['pages'][number]): ReactElement {
  return (
    <article className="handout">
      <h2>{title}</h2>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: renderMarkdown escapes all that the GM wrote */}
      <div className="prose" dangerouslySetInnerHTML={{ __html: renderMarkdown(text, () => true) }} />
    </article>
  );
}

function Ruler({ inch }: { inch: number }): ReactElement {
  return (
    <div className="inch-ruler">
      <div>
        {Array.from({ length: RULER_INCHES }, (_, index) => index + 1).map((mark) => (
          <span key={mark} style={{ width: inch, height: inch }}>
            {mark}
          </span>
        ))}
      </div>
      These should measure {RULER_INCHES} inches ({RULER_INCHES * 2.54} cm) from end to end.
    </div>
  );
}

export function PlayerScreen({ broadcast }: { broadcast: Broadcast }): ReactElement {
  const { view, blank, calibrating, inch, handout, showsParty } = broadcast;
  if (calibrating) return <Ruler inch={inch} />;
  if (blank || !view) return <main className="blank" aria-label="Blank" />;
  const page = view.pages.find(({ title }) => title === handout);
  return (
    <main className={`screen ${showsParty ? '' : 'bare'}`}>
      <header>
        <h1 className="clip grow">
          {view.campaign} <span className="muted">{view.chapter}</span>
        </h1>
        <b>
          Day {view.day}, {view.time}
        </b>
        <span className="muted">Turn {view.turn}</span>
      </header>
      <div className="board">
        {view.map ? <Board map={view.map} view={view} broadcast={broadcast} /> : <p>{view.chapter || view.campaign}</p>}
        {page && <Handout {...page} />}
      </div>
      {showsParty && <PartyStatus view={view} />}
      <Latest timeline={view.timeline} />
    </main>
  );
}
