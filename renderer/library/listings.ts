// Each list of the library, as rows to show.

import { commandFor } from '#shared/commands/command.ts';
import { EDIT_RECIPE, EDIT_TABLE } from '#shared/commands/core.ts';
import { DRAW } from '#shared/commands/keeping.ts';
import { dieOfTable } from '#shared/model/kinds/table.ts';
import type { Recipe, RollTable, Template } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import type { FieldValue } from '#shared/views/characters.ts';
import { capitalised } from '#shared/words.ts';
import { goodsArgument, goodsLabel } from '../forms/goods.ts';
import { send } from '../state/commands.ts';
import { openDialog, openForm } from '../state/dialogs.ts';
import { recruit } from '../state/game-menu.ts';
import { SIDE_NAMES } from '../ui/figures.ts';

export interface Listed {
  name: string;
  detail: string;
  /** A table's results, with the faces that give each. */
  results?: { faces: string; text: string }[];
  uses?: { label: string; run(): void }[];
  edit(): void;
}

export function recipeListed({ item: items }: GameState, { name, method, inputs, outputs, target }: Recipe): Listed {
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

export function tableListed(records: GameState, table: RollTable): Listed {
  const { name, rows, dice } = table;
  const lowest = dice?.count ?? 1;
  const texts = rows.map(({ text, goods, table }) =>
    [
      text,
      Object.keys(goods).length > 0 && `[${goodsLabel(records.item, goods)}]`,
      table && `{${records.table.get(table)?.name}}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const starts = texts.flatMap((text, index) => (text === texts[index - 1] ? [] : [index]));
  const results = starts.map((start, order) => {
    const end = starts[order + 1] ?? texts.length;
    return {
      faces: end - start > 1 ? `${start + lowest}-${end + lowest - 1}` : String(start + lowest),
      text: texts[start] ?? '',
    };
  });
  const command = commandFor(EDIT_TABLE, {
    name,
    rows: results.map(({ faces, text }) => `${faces}. ${text}`).join('\n'),
    die: dice && dieOfTable(table),
  });
  return {
    name,
    detail: dieOfTable(table),
    results,
    uses: [
      { label: 'Roll', run: () => send(commandFor(DRAW, { table: name, secret: 'on' })) },
      { label: 'Roll openly', run: () => send(commandFor(DRAW, { table: name })) },
    ],
    edit: () => openForm({ title: `Edit ${name}`, command, fixed: ['name'], wide: true }),
  };
}

/** `sheet` has the labels of the fields. */
export function templateListed(
  { item: items, effect: known }: GameState,
  { id, name, side, gear, fields, effects = [] }: Template,
  sheet: readonly FieldValue[],
): Listed {
  const values = fields.flatMap(([key, text]) => {
    const field = sheet.find((one) => one.key === key);
    if (!field) return [];
    if (field.input.type === 'switch' && text === 'on') return field.label;
    return `${field.label} ${text}${field.beforeGear ? ' unarmed' : ''}`;
  });
  return {
    name,
    detail: [SIDE_NAMES[side], ...effects.map((held) => known.get(held.id)?.name), ...values, goodsLabel(items, gear)]
      .filter(Boolean)
      .join(' · '),
    uses: [{ label: 'Add some…', run: () => recruit(name) }],
    edit: () => openDialog({ kind: 'template', id }),
  };
}
