import './print.css';
import type { ReactElement } from 'react';
import type { Book, Likened } from '#shared/views/printout.ts';
import { countOf } from '#shared/words.ts';
import { Markdown } from '../journal/Markdown.tsx';
import { LivesChart } from '../timeline/StripChart.tsx';
import { Avatar } from '../ui/Avatar.tsx';
import { numbered } from '../ui/numbered.ts';

function Likeness({ who }: { who: Likened }): ReactElement {
  return <Avatar character={{ ...who, side: 'player' }} />;
}

function Drawn({ picture, name }: { picture: OffscreenCanvas; name: string }): ReactElement {
  const draw = (canvas: HTMLCanvasElement | null): void => canvas?.getContext('2d')?.drawImage(picture, 0, 0);
  return (
    <figure>
      <canvas ref={draw} width={picture.width} height={picture.height} />
      <figcaption>{name}</figcaption>
    </figure>
  );
}

/** `pictures` are those of its maps. */
export function BookPages({ book, pictures }: { book: Book; pictures: OffscreenCanvas[] }): ReactElement {
  const { campaign, day, survivors, recaps, maps, lives, epitaphs } = book;
  return (
    <div className="paper book">
      <article className="cover">
        <h1>{campaign}</h1>
        <p>
          {countOf(day, 'day')} · {survivors.length} still standing · {epitaphs.length} fallen
        </p>
        <div>
          {[...survivors, ...epitaphs].map((who) => (
            <p key={who.name}>
              <Likeness who={who} />
              <b>{who.name}</b>
              {who.player}
            </p>
          ))}
        </div>
      </article>
      <article>
        <h1>The story</h1>
        {numbered(recaps).map(({ key, value: { title, text } }) => (
          <section key={key}>
            <h2>{title}</h2>
            <Markdown text={text} />
          </section>
        ))}
      </article>
      {maps.length > 0 && (
        <article>
          <h1>Where they went</h1>
          {numbered(pictures).map(({ key, value }) => (
            <Drawn key={key} picture={value} name={[maps[key]?.name, maps[key]?.credit].filter(Boolean).join(' · ')} />
          ))}
        </article>
      )}
      {lives.lines.length > 0 && (
        <article>
          <h1>Lives</h1>
          <LivesChart {...lives} />
          {epitaphs.length > 0 && <h2>The fallen</h2>}
          {epitaphs.map((epitaph) => (
            <section key={epitaph.name} className="epitaph">
              <Likeness who={epitaph} />
              <div>
                <h3>{epitaph.name}</h3>
                <p>
                  <i>{[epitaph.days, epitaph.player && `played by ${epitaph.player}`].filter(Boolean).join(', ')}</i>
                </p>
                <p>{epitaph.how}</p>
                <Markdown text={epitaph.notes} />
              </div>
            </section>
          ))}
        </article>
      )}
    </div>
  );
}
