import { useVirtualizer } from '@tanstack/react-virtual';
import { GitBranch } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REWIND } from '#shared/commands/core.ts';
import type { TimelineRow } from '#shared/views.ts';
import { countOf } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { useAsked } from '../state/useAsked.ts';
import { Button } from '../ui/Button.tsx';
import { EntryLine } from './EntryLine.tsx';

/** The timeline is never loaded whole: the pages on screen are asked for. */
const PAGE = 50;
const ROW_HEIGHT = 31;

function rewind(entry: number): void {
  void send(commandFor(REWIND, { entry: String(entry) }));
}

function Step({ row, done }: { row: TimelineRow; done: number }): ReactElement {
  return (
    <>
      <EntryLine entry={row} withDay>
        <span className="jump">
          {row.step === done ? (
            <span className="chip warning">Now</span>
          ) : (
            <Button look="quiet small" onPress={() => rewind(row.id)}>
              {row.step < done ? 'Rewind to here' : 'Redo to here'}
            </Button>
          )}
        </span>
      </EntryLine>
      {row.branches.map(({ tip, steps }) => (
        <p key={tip} className="row branch">
          <GitBranch /> Another line of play went on from here for {countOf(steps, 'step')}.
          <Button look="small" onPress={() => rewind(tip)}>
            Return to it
          </Button>
        </p>
      ))}
    </>
  );
}

export function TimelineView(): ReactElement {
  const { done, undone } = useCampaign((state) => state.history);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: done + undone + 1,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = list.getVirtualItems();
  const firstStep = Math.floor((items[0]?.index ?? 0) / PAGE) * PAGE;
  const count = Math.ceil(((items.at(-1)?.index ?? 0) + 1 - firstStep) / PAGE) * PAGE;
  const rows = new Map(useAsked('timeline', { firstStep, count }).value?.map((row) => [row.step, row]));
  useEffect(() => list.scrollToIndex(done, { align: 'center' }), [list, done]);

  return (
    <>
      <div className="page-head">
        <h2>Timeline</h2>
        <p className="muted grow">
          {countOf(done, 'step')}
          {undone > 0 && `, and ${undone.toLocaleString('en')} undone`}. Nothing is lost by rewinding.
        </p>
      </div>
      <div className="page-body" ref={scroller}>
        <ol className="steps" aria-label="Timeline" style={{ height: list.getTotalSize() }}>
          {items.map(({ index, start, size }) => {
            const row = rows.get(index);
            const place = index === done ? 'now' : index > done ? 'undone' : '';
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
    </>
  );
}
