import { useVirtualizer } from '@tanstack/react-virtual';
import { Ellipsis, EyeOff, NotebookPen, PanelRight, Pencil, Plus, Search, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useMemo, useRef } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { DELETE_PAGE, EDIT_PAGE } from '#shared/commands/keeping.ts';
import { byName, type JournalPage } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { useCampaign } from '../state/campaign.ts';
import { send, sendUndoable } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { openBeside, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { Segments } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { newPage } from './follow.ts';
import { HandoutButton } from './HandoutButton.tsx';
import { Backlinks } from './Prose.tsx';
import { Writing } from './Writing.tsx';

function PageView({ page }: { page: JournalPage }): ReactElement {
  const { name, secret } = page;
  const source = writingKey('page', page);
  const retitle = (): void =>
    openForm({
      title: `Retitle ${name}`,
      command: commandFor(EDIT_PAGE, { page: name, title: name }),
      fixed: ['page', 'map', 'secret'],
    });
  return (
    <article className="journal-page">
      <header className="row">
        <h3 className={`grow clip ${secret ? 'secret' : ''}`}>
          {secret && <EyeOff />} {name}
        </h3>
        <HandoutButton page={page} />
        <Segments
          bare
          label="Who may read it"
          value={secret ? 'on' : 'off'}
          options={[
            { value: 'off', label: 'Public' },
            { value: 'on', label: 'Secret' },
          ]}
          onChange={(value) =>
            (value === 'on') !== secret && send(commandFor(EDIT_PAGE, { page: name, secret: value }))
          }
        />
        <IconButton icon={PanelRight} label="Open beside the map" onPress={() => openBeside(page.id)} />
        <IconButton icon={Pencil} label={`Retitle ${name}`} onPress={retitle} />
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onPress={() => sendUndoable(commandFor(DELETE_PAGE, { page: name }))}
        />
      </header>
      <Writing
        key={source}
        source={source}
        label="Page text"
        placeholder="Write in Markdown. [[ links to anything with a name, and %%this%% is kept from the players."
        isSecret={secret}
      />
      <Backlinks name={name} />
    </article>
  );
}

const LINE_HEIGHT = 28;

/** Only the titles in view are drawn, so that typing is as quick with thousands of pages. */
function PageList({ pages, current }: { pages: JournalPage[]; current: string }): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 12,
  });
  const place = pages.findIndex(({ id }) => id === current);
  useEffect(() => list.scrollToIndex(place), [list, place]);
  return (
    <nav ref={scroller} aria-label="Pages">
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const { id = '', name, secret } = pages[index] ?? {};
          return (
            <button
              key={id}
              ref={list.measureElement}
              data-index={index}
              type="button"
              className={`line ${secret ? 'secret' : ''}`}
              style={{ translate: `0 ${start}px` }}
              aria-current={id === current ? 'page' : undefined}
              onClick={() => useView.setState({ journalPage: id })}
            >
              <span className="grow clip">{name}</span>
              {secret && <EyeOff role="img" aria-label="secret" aria-hidden={false} />}
            </button>
          );
        })}
      </div>
    </nav>
  );
}

export function JournalView(): ReactElement {
  const byId = useCampaign((state) => state.records.page);
  const pages = useMemo(() => [...byId.values()].sort(byName), [byId]);
  const page = byId.get(useView((view) => view.journalPage) ?? '') ?? pages[0];
  const more = [
    { label: 'Import pages…', note: 'A folder of Markdown, as Obsidian keeps', run: GAME_MENU['import-journal'] },
    ...(page
      ? [
          { label: 'Export the journal…', note: 'A Markdown file for each page', run: GAME_MENU['export-journal'] },
          {
            label: `Make ${page.name} a map's page…`,
            note: 'It opens beside that map',
            run: () =>
              openForm({
                title: `Open ${page.name} beside a map`,
                command: commandFor(EDIT_PAGE, { page: page.name }),
                fixed: ['page', 'title', 'secret'],
              }),
          },
        ]
      : []),
  ];
  const add = (
    <Button look="primary" icon={Plus} onPress={() => newPage()}>
      New page
    </Button>
  );
  return (
    <>
      <div className="page-head">
        <h2 className="grow">Journal</h2>
        <Button icon={Search} onPress={GAME_MENU.search}>
          Find anything
        </Button>
        <MenuTrigger>
          <Button icon={Ellipsis}>More</Button>
          <Menu label="More" groups={[more]} />
        </MenuTrigger>
        {page && add}
      </div>
      {page ? (
        <div className="journal">
          <PageList pages={pages} current={page.id} />
          <PageView page={page} />
        </div>
      ) : (
        <Empty
          icon={NotebookPen}
          title="The journal is empty"
          text="Places, plots and what the players do not know yet. Pages link to each other, to characters and to maps."
        >
          {add}
        </Empty>
      )}
    </>
  );
}
