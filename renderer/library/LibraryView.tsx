import './library.css';
import { Package, Pencil, Plus, TextCursorInput, Trash2 } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_ITEM, EDIT_RECIPE, EDIT_TABLE } from '#shared/commands/core.ts';
import { ADD_SHELF } from '#shared/commands/effects.ts';
import { EXPORT_PACK, IMPORT_PACK, LIBRARY_KINDS } from '#shared/commands/keeping.ts';
import { byName } from '#shared/model/records.ts';
import { capitalised, fold } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { exportTo, sendUndoable } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import { effectText } from '../state/effects.ts';
import { ask } from '../state/ipc.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { showError } from '../state/toasts.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { optionsOf, Segments, TextInput } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { Emblem } from './Emblem.tsx';
import { type Listed, recipeListed, tableListed, templateListed } from './listings.ts';

const NEW: Record<(typeof LIBRARY_KINDS)[number], () => void> = {
  item: () =>
    openForm({
      title: 'New item',
      makes: 'item',
      command: commandFor(EDIT_ITEM, { name: '' }),
      submit: 'Add',
      afterwards: ({ name }) => openDialog({ kind: 'item', name }),
    }),
  effect: () => openDialog({ kind: 'effect' }),
  template: () => openDialog({ kind: 'template' }),
  table: () =>
    openForm({
      title: 'New table',
      makes: 'table',
      command: commandFor(EDIT_TABLE, { name: '', rows: '' }),
      submit: 'Add',
      wide: true,
    }),
  recipe: () =>
    openForm({
      title: 'New recipe',
      makes: 'recipe',
      command: commandFor(EDIT_RECIPE, { name: '', method: 'craft', inputs: 'none', outputs: '' }),
      submit: 'Add',
    }),
};

const PACKS: MenuEntry[] = [
  {
    label: 'Add the starter shelf',
    note: 'Conditions, zones, foes, items and search tables',
    run: () => sendUndoable(commandFor(ADD_SHELF, {})),
  },
  {
    label: 'Export a pack…',
    note: 'The library and the rulings, to share',
    run: () => exportTo('Library', 'json', (path) => commandFor(EXPORT_PACK, { path })),
  },
  {
    label: 'Import a pack…',
    note: 'What has the same name is replaced',
    run: () =>
      ask('chooseLibraryPack', null).then(
        (path) => (path ? sendUndoable(commandFor(IMPORT_PACK, { path })) : undefined),
        showError,
      ),
  },
];

function Line({
  listed: { name, detail, results, uses = [], edit },
  kind,
}: {
  listed: Listed;
  kind: string;
}): ReactElement {
  return (
    <tr>
      <td>
        <span className="row">
          {(kind === 'item' || kind === 'effect' || kind === 'template') && <Emblem kind={kind} name={name} />}
          <b>{name}</b>
        </span>
      </td>
      <td>
        {results ? (
          <details>
            <summary className="muted">{detail}</summary>
            <dl className="facts results">
              {results.map(({ faces, text }) => (
                <Fragment key={faces}>
                  <dt>{faces}</dt>
                  <dd>{text}</dd>
                </Fragment>
              ))}
            </dl>
          </details>
        ) : (
          <span className="muted">{detail}</span>
        )}
      </td>
      <td>
        <span className="row ending">
          {uses.map((use) => (
            <Button key={use.label} look="small" aria-label={`${use.label} ${name}`} onPress={use.run}>
              {use.label}
            </Button>
          ))}
          {kind !== 'item' && (
            <IconButton
              icon={TextCursorInput}
              label={`Rename ${name}`}
              onPress={() =>
                openForm({
                  title: `Rename ${name}`,
                  command: { verb: `rename ${kind}`, args: { what: name, name } },
                  fixed: ['what'],
                })
              }
            />
          )}
          <IconButton icon={Pencil} label={`Edit ${name}`} onPress={edit} />
          <IconButton
            icon={Trash2}
            label={`Delete ${name}`}
            onPress={() => sendUndoable({ verb: `delete ${kind}`, args: { what: name } })}
          />
        </span>
      </td>
    </tr>
  );
}

export function LibraryView(): ReactElement {
  const records = useCampaign((state) => state.records);
  const catalogue = useRequest('catalogue', null).value ?? [];
  const sheet = useRequest('newSheet', { side: 'player', fields: [] }).value?.fields ?? [];
  const kind = useView((view) => view.libraryTab);
  const sought = useView((view) => view.librarySought);
  const listed = {
    item: catalogue.map(
      ({ name, detail, fields }): Listed => ({
        name,
        detail: [detail, fields.find(({ key }) => key === 'description')?.value].filter(Boolean).join(' · '),
        edit: () => openDialog({ kind: 'item', name }),
      }),
    ),
    effect: [...records.effect.values()].map(
      (effect): Listed => ({
        name: effect.name,
        detail: `${effect.secret ? 'Secret. ' : ''}${effectText(records, effect)}`,
        edit: () => openDialog({ kind: 'effect', id: effect.id }),
      }),
    ),
    template: [...records.template.values()].map((template) => templateListed(records, template, sheet)),
    table: [...records.table.values()].map((table) => tableListed(records, table)),
    recipe: [...records.recipe.values()].map((recipe) => recipeListed(records, recipe)),
  }[kind].filter(({ name, detail }) => fold(`${name} ${detail}`).includes(fold(sought)));
  return (
    <>
      <div className="page-head">
        <h2>Library</h2>
        <div className="grow">
          <Segments
            bare
            label="Kind"
            value={kind}
            options={optionsOf(LIBRARY_KINDS, (one) => `${capitalised(one)}s`)}
            onChange={(value) =>
              useView.setState({ libraryTab: LIBRARY_KINDS.find((one) => one === value) ?? kind, librarySought: '' })
            }
          />
        </div>
        <TextInput
          bare
          label="Find in this list"
          placeholder="Find"
          value={sought}
          onChange={(librarySought) => useView.setState({ librarySought })}
        />
        <MenuTrigger>
          <Button icon={Package}>Packs</Button>
          <Menu label="Packs" groups={[PACKS]} />
        </MenuTrigger>
        <Button look="primary" icon={Plus} onPress={NEW[kind]}>
          New {kind}
        </Button>
      </div>
      <div className="page-body">
        {listed.length === 0 && (
          <p className="line muted">{sought ? `No ${kind} matches.` : `There are no ${kind}s yet.`}</p>
        )}
        <table className="table library" aria-label={`${capitalised(kind)}s`}>
          <tbody>
            {listed.sort(byName).map((one) => (
              <Line key={one.name} listed={one} kind={kind} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
