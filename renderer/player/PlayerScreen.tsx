import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Broadcast } from '#shared/api/player-screen.ts';
import type { Told } from '#shared/views/moments.ts';
import type { PlayersView } from '#shared/views/players-view.ts';
import { Markdown } from '../journal/Markdown.tsx';
import { pictureUrl } from '../ui/figures.ts';
import { QrCode } from '../ui/QrCode.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Board } from './Board.tsx';
import { Latest } from './Latest.tsx';
import { PartyStatus } from './PartyStatus.tsx';

const RULER_INCHES = 5;

/** The latest that the game has taken forward, and how many there have been. */
export interface Step {
  count: number;
  events: readonly Told[];
}

function Handout({ title, text }: PlayersView['pages'][number]): ReactElement {
  return (
    <article className="handout">
      <h2>{title}</h2>
      <Markdown text={text} />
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

export function PlayerScreen({ broadcast, step }: { broadcast: Broadcast; step: Step }): ReactElement {
  const { view, blank, calibrating, inch, handout, picture, showsParty, turns } = broadcast;
  if (calibrating) return <Ruler inch={inch} />;
  if (blank || !view) return <main className="blank" aria-label="Blank" />;
  const page = view.recap
    ? { title: 'Previously…', text: view.recap.text }
    : view.pages.find(({ title }) => title === handout);
  const Sky = view.time >= '06:00' && view.time < '20:00' ? Sun : Moon;
  return (
    <main className={`screen ${turns % 2 ? 'upright' : ''}`} style={{ rotate: `${turns / 4}turn` }}>
      <div className="board">
        {view.map ? (
          <Board map={view.map} view={view} broadcast={broadcast} events={step.events} />
        ) : (
          <p>{view.chapter || view.campaign}</p>
        )}
      </div>
      <header>
        <b>
          <Sky /> {view.time}
        </b>
        <span>
          Day {view.day} · Turn {view.turn}
        </span>
        <h1 className="clip">{view.chapter || view.campaign}</h1>
        {view.tracks && showsParty && (
          <ul className="open-tracks">
            {view.tracks
              .filter(({ filled, segments }) => filled < segments)
              .slice(0, 4)
              .map((track) => (
                <li key={track.name}>
                  <span className="clip">{track.name}</span> <Segmented {...track} />
                </li>
              ))}
          </ul>
        )}
      </header>
      <Latest view={view} step={step.count} />
      {page && <Handout {...page} />}
      {picture && <img key={picture} className="shown" src={pictureUrl(picture)} alt="Shown by the GM" />}
      {broadcast.invite && (
        <figure className="invite">
          <QrCode url={broadcast.invite} />
          <figcaption>
            <b>Scan to take a seat</b> {broadcast.invite}
          </figcaption>
        </figure>
      )}
      {showsParty && !picture && !page && <PartyStatus view={view} />}
    </main>
  );
}
