import { useVirtualizer } from '@tanstack/react-virtual';
import {
  AlarmClock,
  Archive,
  Bookmark as BookmarkIcon,
  BookmarkPlus,
  ChartGantt,
  Eye,
  Feather,
  GitBranch,
} from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import { MenuTrigger, ToggleButton } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { UNBOOKMARK } from '#shared/commands/keeping.ts';
import type { TimelineFilter, TimelineRow } from '#shared/views/timeline.ts';
import { countOf } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { bookmark, GAME_MENU } from '../state/game-menu.ts';
import { lookBackAt } from '../state/past.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { EntryLine } from './EntryLine.tsx';
import { Filters } from './Filters.tsx';
import { rewindTo } from './Scrubber.tsx';
import { StripChart } from './StripChart.tsx';
import './timeline.css';

/** The timeline is never loaded whole: the pages on screen are asked for. */
const PAGE = 50;
const ROW_HEIGHT = 31;

const Step = memo(function Step({ row, done }: { row: TimelineRow; done: number }): ReactElement {
  const { bookmarks } = useCampaign((state) => state.history);
  const { heading, id, step, branches } = row;
  return (
    <>
      {heading && (
        <h3 className="milestone">
          {heading.chapter && <b>{heading.chapter}</b>} {heading.when}
        </h3>
      )}
      <EntryLine entry={row}>
        <span className="jump">
          {bookmarks
            .filter(({ entry }) => entry === id)
            .map(({ name }) => (
              <span key={name} className="chip">
                <BookmarkIcon /> {name}
              </span>
            ))}
          <IconButton icon={Eye} label="See it as it was" onPress={() => lookBackAt(step)} />
          <IconButton icon={BookmarkPlus} label="Bookmark" onPress={() => bookmark(id)} />
          <span className="go">
            {step === done ? (
              <span className="chip warning">Now</span>
            ) : (
              <Button look="quiet small" onPress={() => rewindTo(id)}>
                {step < done ? 'Rewind to here' : 'Redo to here'}
              </Button>
            )}
          </span>
        </span>
      </EntryLine>
      {branches.map(({ tip, steps }) => (
        <p key={tip} className="row branch">
          <GitBranch /> Another line of play went on from here for {countOf(steps, 'step')}.
          <Button look="small" onPress={() => rewindTo(tip)}>
            Return to it
          </Button>
        </p>
      ))}
    </>
  );
});

function Steps({ filter }: { filter: TimelineFilter }): ReactElement {
  const done = useCampaign((state) => state.history.done);
  const scroller = useRef<HTMLDivElement>(null);
  const { value: extent, fresh } = useRequest('timeline', { first: 0, count: 1, filter });
  const { total = 0, now = 0 } = extent ?? {};
  const list = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = list.getVirtualItems();
  const first = Math.floor((items[0]?.index ?? 0) / PAGE) * PAGE;
  const page = useRequest('timeline', {
    first,
    count: Math.max(1, Math.ceil(((items.at(-1)?.index ?? 0) + 1 - first) / PAGE)) * PAGE,
    filter,
  }).value;

  // Rows grow as they arrive, and the chart takes room when it does, so the present is held in view until the GM moves.
  const released = useRef('');
  const present = `${now} ${total}`;
  const release = (): void => {
    released.current = present;
  };
  const [length, room] = [list.getTotalSize(), list.scrollRect?.height ?? 0];
  useEffect(() => {
    if (released.current === present) return;
    released.current = '';
    if (length > 0 && room > 0) list.scrollToIndex(Math.max(0, now), { align: 'center' });
  }, [list, now, present, length, room]);

  return (
    <div
      className="page-body"
      ref={scroller}
      aria-busy={!fresh}
      onWheelCapture={release}
      onPointerDownCapture={release}
      onFocusCapture={release}
      onKeyDownCapture={release}
    >
      {!fresh && (
        <p className="card reading" role="status">
          Reading the timeline…
        </p>
      )}
      {fresh && total === 0 && <p className="muted">No entry matches.</p>}
      <ol className="steps" aria-label="Timeline" style={{ height: length }}>
        {items.map(({ index, start, size }) => {
          const row = page?.rows[index - page.first];
          const place = row?.step === done ? 'now' : row && row.step > done ? 'undone' : '';
          return (
            <li
              key={index}
              data-index={index}
              ref={list.measureElement}
              className={`step ${place}`}
              style={{ translate: `0 ${start}px`, height: row ? undefined : size }}
            >
              {row && <Step row={row} done={done} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function TimelineView(): ReactElement {
  const { done, undone, bookmarks } = useCampaign((state) => state.history);
  const filter = useView((view) => view.timelineFilter);
  const showsLives = useView((view) => view.showsLives);
  const marks = [
    [{ label: 'Bookmark this moment…', run: GAME_MENU.bookmark }],
    bookmarks.map(({ name, entry }) => ({ label: `Rewind to ${name}`, run: () => rewindTo(entry) })),
    bookmarks.map(({ name }) => ({ label: `Take ${name} away`, run: () => send(commandFor(UNBOOKMARK, { name })) })),
  ];
  return (
    <>
      <div className="page-head">
        <h2>Timeline</h2>
        <p className="muted grow clip">
          {countOf(done, 'step')}
          {undone > 0 && `, and ${undone.toLocaleString('en')} undone`}
        </p>
        <ToggleButton
          className="button"
          isSelected={showsLives}
          onChange={(on) => useView.setState({ showsLives: on })}
        >
          <ChartGantt /> Lives
        </ToggleButton>
        <Button icon={Eye} onPress={() => lookBackAt(done)}>
          Scrub
        </Button>
        <MenuTrigger>
          <Button icon={BookmarkIcon}>Bookmarks</Button>
          <Menu label="Bookmarks" groups={marks} />
        </MenuTrigger>
        <Button icon={Archive} onPress={GAME_MENU.deleted}>
          Deleted
        </Button>
        <Button icon={AlarmClock} onPress={GAME_MENU.schedule}>
          Schedule
        </Button>
        <Button look="primary" icon={Feather} onPress={GAME_MENU.story}>
          Story entry
        </Button>
      </div>
      {showsLives && <StripChart />}
      <Filters filter={filter} onChange={(timelineFilter) => useView.setState({ timelineFilter })} />
      <Steps filter={filter} />
    </>
  );
}
