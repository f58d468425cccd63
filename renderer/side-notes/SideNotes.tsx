// A page, a table or a track beside the map.

import './side-notes.css';
import { ArrowLeft, Dices, EyeOff, Maximize2, NotebookPen } from 'lucide-react';
import { type ReactElement, useMemo, useRef } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { DRAW } from '#shared/commands/keeping.ts';
import { dieOfTable } from '#shared/model/kinds/table.ts';
import type { Character, RollTable } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { fold, stackOf } from '#shared/words.ts';
import { AttitudeInput, useGroups } from '../home/People.tsx';
import { TrackRow } from '../home/Tracks.tsx';
import { newPage } from '../journal/follow.ts';
import { Writing } from '../journal/Writing.tsx';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openBeside, useView } from '../state/view.ts';
import { Gist } from '../timeline/LogLines.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { SearchInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

function TableRows({ table }: { table: RollTable }): ReactElement {
  const items = useCampaign((state) => state.records.item);
  const selected = useView((view) => view.selected);
  const finder = useCampaign((state) => state.records.character.get(selected ?? ''));
  const roll = (more: { secret?: string; who?: Character }): Promise<boolean> =>
    send(commandFor(DRAW, { table, ...more }));
  return (
    <>
      <div className="row wrap">
        <Button look="primary" icon={Dices} onPress={() => roll({})}>
          Roll {dieOfTable(table)}
        </Button>
        <Button icon={EyeOff} onPress={() => roll({ secret: 'on' })}>
          In secret
        </Button>
        {finder && <Button onPress={() => roll({ who: finder })}>For {finder.name}</Button>}
      </div>
      <ol className="table-rows" start={table.dice?.count ?? 1}>
        {numbered(table.rows).map(({ key, value: { text, goods } }) => (
          <li key={key}>
            {text}{' '}
            <span className="muted">
              {Object.entries(goods)
                .map(([id, count]) => stackOf(items.get(id)?.name ?? '', count))
                .join(', ')}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** How far each page was scrolled, by its id. */
const places = new Map<string, number>();

/** On the page that has a group's name. */
function Attitude({ of }: { of: string }): ReactElement | null {
  const group = useGroups().find(({ name }) => fold(name) === fold(of));
  if (!group) return null;
  return (
    <div className="row">
      <span className="grow muted">Toward the party</span>
      <AttitudeInput group={group} />
    </div>
  );
}

export function SideNotes(): ReactElement {
  const tracks = useCampaign((state) => state.records.track);
  const trail = useView((view) => view.besideTrail);
  const sheet = useRef<HTMLElement>(null);
  const pages = useCampaign((state) => state.records.page);
  const tables = useCampaign((state) => state.records.table);
  const map = useCampaign(currentMapOf);
  const latest = useCampaign((state) => state.latest.at(-1));
  const chosen = useView((view) => view.beside) ?? '';
  const [page, table, track] = [pages.get(chosen), tables.get(chosen), tracks.get(chosen)];
  const before = pages.get(trail.at(-1) ?? '');
  const options = useMemo(
    () => [
      ...[...pages.values()].sort(byName).map(({ id, name }) => ({ id, value: name, label: name })),
      ...Object.entries({ Track: tracks, Table: tables }).flatMap(([kind, records]) =>
        [...records.values()]
          .sort(byName)
          .map(({ id, name }) => ({ id, value: `${kind}: ${name}`, label: `${kind}: ${name}` })),
      ),
    ],
    [pages, tables, tracks],
  );
  return (
    <div className="side-notes">
      <div className="row">
        {before && (
          <IconButton
            icon={ArrowLeft}
            label={`Back to ${before.name}`}
            onPress={() => openBeside(before.id, trail.slice(0, -1))}
          />
        )}
        <div className="grow">
          <SearchInput
            bare
            label="Page or table"
            placeholder="Open a page or a table…"
            value={options.find(({ id }) => id === chosen)?.value ?? ''}
            options={options}
            onChange={(name) => openBeside(options.find(({ value }) => value === name)?.id ?? chosen)}
          />
        </div>
        {page?.secret && <EyeOff className="secret" role="img" aria-label="Secret" aria-hidden={false} />}
        {page && (
          <IconButton
            icon={Maximize2}
            label="Open in the journal"
            onPress={() => useView.setState({ page: 'journal', journalPage: page.id })}
          />
        )}
      </div>
      <section
        key={chosen}
        ref={sheet}
        className="sheet-of-notes"
        aria-label="Notes"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
        tabIndex={0}
        onScroll={({ currentTarget }) => places.set(chosen, currentTarget.scrollTop)}
      >
        {page && <Attitude of={page.name} />}
        {page && (
          <Writing
            key={page.id}
            source={writingKey('page', page)}
            label="Page text"
            placeholder="Write in Markdown."
            isSecret={page.secret}
            isCompact
            onShown={() => sheet.current?.scrollTo(0, places.get(chosen) ?? 0)}
          />
        )}
        {table && <TableRows table={table} />}
        {track && <TrackRow track={track} />}
        {!page && !table && !track && map && (
          <Button icon={NotebookPen} onPress={() => newPage(map.name, map.name)}>
            Write a page for {map.name}
          </Button>
        )}
      </section>
      {latest && <Gist events={latest.events} onMore={() => useView.setState({ sideTab: 'log' })} />}
    </div>
  );
}
