// The public log, what there is to read, and the player's own notes.

import { type ReactElement, useEffect, useState } from 'react';
import { LONGEST_SEAT_NOTES } from '#shared/api/phones.ts';
import { describeRoll, plainText } from '#shared/model/events.ts';
import type { Readable } from '#shared/views/seat.ts';
import { Markdown } from '../journal/Markdown.tsx';
import { request, usePhone } from '../socket/socket.ts';
import { numbered } from '../ui/numbered.ts';
import { Segmented } from '../ui/Segmented.tsx';

const PARTS = ['log', 'recaps', 'pages', 'notes'] as const;
const LABELS = { log: 'Log', recaps: 'Recaps', pages: 'Handouts', notes: 'My notes' };
const TYPING_PAUSE = 600;

function Log(): ReactElement {
  const log = usePhone((state) => state.log) ?? [];
  return (
    <ol className="own-log" aria-label="The log, latest first">
      {numbered(log)
        .reverse()
        .map(({ key, value: { time, events } }) => (
          <li key={key}>
            <time className="muted">{time}</time>
            <div>
              {numbered(events).map(({ key: place, value: { words, rolls } }) => (
                <p key={place}>
                  {plainText(words)} <small className="muted">{rolls.map(describeRoll).join('; ')}</small>
                </p>
              ))}
            </div>
          </li>
        ))}
    </ol>
  );
}

function Reading({ from }: { from: keyof Readable }): ReactElement {
  const titles = usePhone((state) => state.readable?.[from]) ?? [];
  const [open, setOpen] = useState<{ title: string; text: string }>();
  async function read(title: string): Promise<void> {
    const { text, error = '' } = await request({ kind: 'read', from, title });
    setOpen({ title, text: text ?? error });
  }
  if (open && titles.includes(open.title))
    return (
      <article>
        <button type="button" className="muted" onClick={() => setOpen(undefined)}>
          ‹ Back
        </button>
        <h2>{open.title}</h2>
        <Markdown text={open.text} />
      </article>
    );
  return (
    <div className="choices">
      {titles.length === 0 && <p className="muted">The GM has shared none.</p>}
      {(from === 'recaps' ? titles.toReversed() : titles).map((title) => (
        <button type="button" key={title} className="big" onClick={() => read(title)}>
          {title}
        </button>
      ))}
    </div>
  );
}

/** They are sent at each pause, and on leaving. */
function Notes(): ReactElement {
  const saved = usePhone((state) => state.notes) ?? '';
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => typed !== undefined && request({ kind: 'notes', text: typed }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <textarea
      className="input own-notes"
      aria-label="My notes"
      placeholder="The other players cannot read these."
      maxLength={LONGEST_SEAT_NOTES}
      value={typed ?? saved}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => request({ kind: 'notes', text: target.value })}
    />
  );
}

export function StoryTab(): ReactElement {
  const [part, setPart] = useState<(typeof PARTS)[number]>('log');
  const table = usePhone((state) => state.table);
  return (
    <main>
      <h1>
        Day {table?.day}, {table?.time}
      </h1>
      {table?.tracks
        ?.filter(({ filled, segments }) => filled < segments)
        .map((track) => (
          <p key={track.name} className="row">
            <span className="grow clip">{track.name}</span>
            <Segmented {...track} />
          </p>
        ))}
      <div className="parts-of">
        {PARTS.map((one) => (
          <button type="button" key={one} aria-pressed={one === part} onClick={() => setPart(one)}>
            {LABELS[one]}
          </button>
        ))}
      </div>
      {part === 'log' ? <Log /> : part === 'notes' ? <Notes /> : <Reading key={part} from={part} />}
    </main>
  );
}
