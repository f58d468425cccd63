import { Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_ITEM, EDIT_RECIPE, EDIT_TABLE } from '#shared/commands/core.ts';
import { byName, type Recipe, type RollTable, type Shelves } from '#shared/records.ts';
import { capitalised, countOf } from '#shared/words.ts';
import { goodsArgument, goodsLabel } from '../forms/goods.ts';
import { useCampaign } from '../state/campaign.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import { useAsked } from '../state/useAsked.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { optionsOf, Segments } from '../ui/inputs.tsx';

interface Listed {
  name: string;
  detail: string;
  edit(): void;
}

function recipeListed(items: Shelves['item'], { name, method, inputs, outputs, target }: Recipe): Listed {
  const args = {
    name,
    method,
    inputs: goodsArgument(items, inputs),
    outputs: goodsArgument(items, outputs),
    target: target?.toString(),
  };
  return {
    name,
    detail: `${capitalised(method)} ${goodsLabel(items, outputs)} from ${goodsLabel(items, inputs) || 'nothing'}${target ? `, on a d20 of ${target} or less` : ''}`,
    edit: () => openForm({ title: `Edit ${name}`, command: commandFor(EDIT_RECIPE, args), fixed: ['name'] }),
  };
}

function tableListed(items: Shelves['item'], { name, rows }: RollTable): Listed {
  const lines = rows.map(({ text, goods }) =>
    Object.keys(goods).length > 0 ? `${text} [${goodsLabel(items, goods)}]` : text,
  );
  return {
    name,
    detail: countOf(rows.length, 'result'),
    edit: () =>
      openForm({
        title: `Edit ${name}`,
        command: commandFor(EDIT_TABLE, { name, rows: lines.join('\n') }),
        fixed: ['name'],
      }),
  };
}

const BLANKS = {
  item: commandFor(EDIT_ITEM, { name: '' }),
  recipe: commandFor(EDIT_RECIPE, { name: '', method: 'craft', inputs: 'none', outputs: '' }),
  table: commandFor(EDIT_TABLE, { name: '', rows: '' }),
};
const SHELVES = ['item', 'recipe', 'table'] as const;

export function LibraryView(): ReactElement {
  const shelves = useCampaign((state) => state.shelves);
  const catalogue = useAsked('catalogue', null).value ?? [];
  const [kind, setKind] = useState<(typeof SHELVES)[number]>('item');
  const listed: Listed[] = {
    item: catalogue.map(({ name, detail }) => ({ name, detail, edit: () => openDialog({ kind: 'item', name }) })),
    recipe: [...shelves.recipe.values()].map((recipe) => recipeListed(shelves.item, recipe)),
    table: [...shelves.table.values()].map((table) => tableListed(shelves.item, table)),
  }[kind];
  return (
    <>
      <div className="page-head">
        <h2>Library</h2>
        <div className="grow">
          <Segments
            bare
            label="Shelf"
            value={kind}
            options={optionsOf(SHELVES, (one) => `${capitalised(one)}s`)}
            onChange={(value) => setKind(SHELVES.find((one) => one === value) ?? kind)}
          />
        </div>
        <Button
          look="primary"
          icon={Plus}
          onPress={() => openForm({ title: `New ${kind}`, command: BLANKS[kind], submit: 'Add' })}
        >
          New {kind}
        </Button>
      </div>
      <div className="page-body">
        <table className="table" aria-label={`${capitalised(kind)}s`}>
          <tbody>
            {listed.sort(byName).map(({ name, detail, edit }) => (
              <tr key={name}>
                <td>
                  <b>{name}</b>
                </td>
                <td className="muted">{detail}</td>
                <td>
                  <IconButton icon={Pencil} label={`Edit ${name}`} onPress={edit} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
