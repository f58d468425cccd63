// What the roster's table shows, and how it is sorted, filtered and grouped.

import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { momentOf } from '#shared/model/time.ts';
import type { CharacterSummary, FieldValue } from '#shared/views/characters.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { capitalised } from '#shared/words.ts';

export interface RosterRow {
  character: Character;
  summary: CharacterSummary | undefined;
  fields: FieldValue[];
}

export interface Column {
  label: string;
  /** The key of the field that it edits in place. */
  field?: string;
  value(row: RosterRow): string | number;
}

export const OVERVIEW = 'Overview';

function fieldColumn(key: string, label: string): Column {
  return {
    label,
    field: key,
    value({ fields }) {
      const value = fields.find((one) => one.key === key)?.value ?? '';
      return typeof value === 'boolean' ? describeValue(value) : value;
    },
  };
}

/** `view` is the overview, or the name of a rule set. */
export function columnsOf(
  view: string,
  rows: readonly RosterRow[],
  records: Pick<GameState, 'item' | 'map'>,
  showsFate: boolean,
): Column[] {
  const fate: Column[] = [
    { label: 'When', value: ({ character }) => (character.fate ? capitalised(momentOf(character.fate.seconds)) : '') },
    { label: 'How', value: ({ character }) => character.fate?.how ?? '' },
  ];
  if (showsFate) return [fieldColumn('player', 'Player'), fieldColumn('status', 'Status'), ...fate];
  if (view !== OVERVIEW) {
    const fields = new Map(
      rows.flatMap((row) => row.fields.filter(({ game }) => game === view).map((field) => [field.key, field] as const)),
    );
    return [...fields.values()].map(({ key, label, beforeGear }) =>
      fieldColumn(key, beforeGear ? `${label}, unarmed` : label),
    );
  }
  // With several rule sets there is no room for these, and each has columns of its own.
  const stats = rows.flatMap(({ summary }) => summary?.stats ?? []);
  const totals = new Set(stats.map(({ game }) => game)).size === 1 ? [...new Set(stats.map(({ label }) => label))] : [];
  const harms = new Set(
    rows.flatMap(({ summary }) => [...(summary?.meters ?? []), ...(summary?.tallies ?? [])].map(({ label }) => label)),
  );
  return [
    ...['side', 'player', 'group'].map((key) => fieldColumn(key, capitalised(key))),
    ...[...harms].map((label) =>
      fieldColumn(rows.flatMap(({ fields }) => fields).find((field) => field.label === label)?.key ?? '', label),
    ),
    ...totals.map(
      (label): Column => ({
        label,
        value: ({ summary }) => summary?.stats.find((stat) => stat.label === label)?.total.value ?? '',
      }),
    ),
    { label: 'In hand', value: ({ character }) => records.item.get(character.inHand ?? '')?.name ?? '' },
    {
      label: 'Where',
      value: ({ character: { at } }) => (at ? `${records.map.get(at.map)?.name} ${cellName(at)}` : ''),
    },
  ];
}

export const SHOWN: Record<string, (character: Character) => boolean> = {
  everyone: () => true,
  party: ({ side, life }) => side === 'player' && life === 'alive',
  others: ({ side, life }) => side !== 'player' && life !== 'dead',
  dead: ({ life }) => life !== 'alive',
};

export function compare(a: string | number, b: string | number): number {
  return typeof a === 'number' && typeof b === 'number'
    ? a - b
    : String(a).localeCompare(String(b), 'en', { numeric: true });
}
