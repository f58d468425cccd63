// A page or a table beside the map.

import { Dices, EyeOff, Maximize2, NotebookPen } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { DRAW } from '#shared/commands/keeping.ts';
import { plainText } from '#shared/model/events.ts';
import { dieOfTable } from '#shared/model/kinds/table.ts';
import type { Character, RollTable } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { stackOf } from '#shared/words.ts';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openBeside, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SearchInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';
import { newPage } from './follow.ts';
import { Writing } from './Writing.tsx';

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

export function SideNotes(): ReactElement {
  const pages = useCampaign((state) => state.records.page);
  const tables = useCampaign((state) => state.records.table);
  const map = useCampaign(currentMapOf);
  const latest = useCampaign((state) => state.latest.at(-1));
  const chosen = useView((view) => view.beside) ?? '';
  const [page, table] = [pages.get(chosen), tables.get(chosen)];
  const options = useMemo(
    () => [
      ...[...pages.values()].sort(byName).map(({ id, name }) => ({ id, value: name, label: name })),
      ...[...tables.values()]
        .sort(byName)
        .map(({ id, name }) => ({ id, value: `Table: ${name}`, label: `Table: ${name}` })),
    ],
    [pages, tables],
  );
  return (
    <div className="side-notes">
      <div className="row">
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <section className="sheet-of-notes" aria-label="Notes" tabIndex={0}>
        {page && (
          <Writing
            key={page.id}
            source={writingKey('page', page)}
            label="Page text"
            placeholder="Write in Markdown."
            isSecret={page.secret}
            isCompact
          />
        )}
        {table && <TableRows table={table} />}
        {!page && !table && map && (
          <Button icon={NotebookPen} onPress={() => newPage(map.name, map.name)}>
            Write a page for {map.name}
          </Button>
        )}
      </section>
      {latest && (
        <button
          type="button"
          className="last-line"
          title="Show the log"
          onClick={() => useView.setState({ sideTab: 'log' })}
        >
          {plainText((latest.events.findLast(({ rolls }) => rolls) ?? latest.events[0])?.words ?? [])}
        </button>
      )}
    </div>
  );
}
