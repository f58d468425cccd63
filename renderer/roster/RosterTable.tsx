import { ArrowDown, ArrowUp, BookUser, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REMOVE } from '#shared/commands/core.ts';
import { sendUndoable } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { goToCharacter } from '../state/going.ts';
import { select, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Avatar, ConditionChip } from '../ui/badges.tsx';
import { CheckInput } from '../ui/inputs.tsx';
import { type Column, compare, type RosterRow } from './columns.ts';
import { EditableCell } from './EditableCell.tsx';

/** Rows are added this many at a time, as the end scrolls into view. Each one that is there slows every frame a little. */
const PAGE = 25;

function whenSeen(element: HTMLElement | null, run: () => void): () => void {
  const observer = new IntersectionObserver((entries) => entries.some(({ isIntersecting }) => isIntersecting) && run());
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

interface Props {
  rows: RosterRow[];
  columns: Column[];
  groupBy: 'player' | 'group' | undefined;
  ticked: string[];
  onTick(ids: string[]): void;
}

function Line({
  row,
  columns,
  isTicked,
  onTick,
}: {
  row: RosterRow;
  columns: Column[];
  isTicked: boolean;
  onTick(on: boolean): void;
}): ReactElement {
  const { character, summary, fields } = row;
  const { id, name, hidden } = character;
  const isSelected = useView((view) => view.selected === id);
  return (
    <tr data-selected={isSelected || undefined}>
      <td>
        <CheckInput bare label={`Tick ${name}`} value={isTicked} onChange={onTick} />
      </td>
      <th scope="row">
        <span className="row">
          <Avatar character={character} />
          <button
            type="button"
            className="clip"
            onClick={() => select(id)}
            onDoubleClick={() => openDialog({ kind: 'sheet', id })}
          >
            <b>{name}</b>
          </button>
          {summary && summary.status !== 'active' && (
            <ConditionChip condition={{ label: summary.status, tone: 'warning' }} />
          )}
          {hidden && <ConditionChip condition={{ label: 'hidden', tone: 'secret' }} />}
        </span>
      </th>
      {columns.map(({ label, field: key, value }) => {
        const field = fields.find((one) => one.key === key);
        return (
          <td key={label}>
            {field ? (
              <EditableCell who={name} field={field} />
            ) : label === 'Where' && character.at ? (
              <button type="button" className="link clip" onClick={() => goToCharacter(id)}>
                {value(row)}
              </button>
            ) : (
              <span className="clip plain" title={String(value(row))}>
                {value(row)}
              </span>
            )}
          </td>
        );
      })}
      <td>
        <IconButton icon={BookUser} label={`Sheet of ${name}`} onPress={() => openDialog({ kind: 'sheet', id })} />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onPress={() => sendUndoable(commandFor(REMOVE, { who: name }))}
        />
      </td>
    </tr>
  );
}

export function RosterTable({ rows, columns, groupBy, ticked, onTick }: Props): ReactElement {
  const [order, setOrder] = useState<{ label: string; direction: number }>();
  const [most, setMost] = useState(PAGE);
  const sortable: Column[] = [{ label: 'Name', value: ({ character }) => character.name }, ...columns];
  const by = sortable.find(({ label }) => label === order?.label);
  const sorted = by && order ? rows.toSorted((a, b) => order.direction * compare(by.value(a), by.value(b))) : rows;
  const headingOf = ({ character }: RosterRow): string => (groupBy ? character[groupBy] : '');
  const grouped = sorted.toSorted(
    (a, b) => Number(headingOf(a) === '') - Number(headingOf(b) === '') || compare(headingOf(a), headingOf(b)),
  );
  const groups = [...Map.groupBy(grouped.slice(0, most), headingOf)];
  const all = rows.map(({ character }) => character.id);
  const sortBy = (label: string): void =>
    setOrder(
      order?.label !== label ? { label, direction: 1 } : order.direction > 0 ? { label, direction: -1 } : undefined,
    );
  return (
    <>
      <table className="table roster" aria-label="Characters">
        <thead>
          <tr>
            <td>
              <CheckInput
                bare
                label="Tick everyone shown"
                value={all.length > 0 && all.every((id) => ticked.includes(id))}
                onChange={(on) => onTick(on ? all : [])}
              />
            </td>
            {sortable.map(({ label }) => (
              <th
                key={label}
                scope="col"
                aria-sort={order?.label === label ? (order.direction > 0 ? 'ascending' : 'descending') : undefined}
              >
                <button type="button" onClick={() => sortBy(label)}>
                  {label} {order?.label === label && (order.direction > 0 ? <ArrowUp /> : <ArrowDown />)}
                </button>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {groups.map(([heading, members]) => (
          <tbody key={heading}>
            {groupBy && (
              <tr>
                <th scope="rowgroup" colSpan={columns.length + 3} className="eyebrow">
                  {heading || `No ${groupBy}`}
                </th>
              </tr>
            )}
            {members.map((row) => {
              const { id } = row.character;
              return (
                <Line
                  key={id}
                  row={row}
                  columns={columns}
                  isTicked={ticked.includes(id)}
                  onTick={(on) => onTick(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
                />
              );
            })}
          </tbody>
        ))}
      </table>
      {rows.length === 0 && <p className="line muted">Nobody matches.</p>}
      {rows.length > most && (
        <div ref={(end) => whenSeen(end, () => setMost(most + PAGE))}>
          <Button onPress={() => setMost(most + PAGE)}>Show more: {rows.length - most} are left</Button>
        </div>
      )}
    </>
  );
}
