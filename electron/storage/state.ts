// The tables that hold the game as it stands.
import { type Change, KINDS, type Kind, type Records } from '#shared/model/records.ts';
import { CorruptData } from './errors.ts';
import { type Db, inBatches, type Row, type StateTable } from './schema.ts';

interface Layout<K extends Kind> {
  table: StateTable;
  json?: (keyof Records[K])[];
  switches?: (keyof Records[K])[];
}

const LAYOUTS: { [K in Kind]: Layout<K> } = {
  campaign: { table: 'campaign', json: ['ruleSets', 'stash'] },
  clock: { table: 'clock', json: ['turns'] },
  stream: { table: 'streams', json: ['state'] },
  ruling: { table: 'rulings', json: ['value'] },
  character: { table: 'characters', json: ['fate', 'at', 'pack', 'blocks'], switches: ['hidden', 'revealed'] },
  item: { table: 'items', json: ['blocks'], switches: ['weapon', 'usedUp'] },
  map: { table: 'maps', json: ['picture', 'blocks'], switches: ['fog'] },
  fog: { table: 'fog' },
  wall: { table: 'walls', json: ['points'], switches: ['secret'] },
  chunk: { table: 'chunks' },
  site: { table: 'sites', json: ['at', 'lying', 'hidden', 'blocks'] },
  pin: { table: 'pins', json: ['at', 'link'], switches: ['secret', 'plain'] },
  table: { table: 'roll_tables', json: ['rows'] },
  template: { table: 'templates', json: ['gear', 'fields'] },
  reply: { table: 'replies' },
  page: { table: 'pages', switches: ['secret'] },
  appointment: { table: 'appointments', switches: ['secret'] },
  recipe: { table: 'recipes', json: ['inputs', 'outputs'] },
};

/** A record as the file holds it. It has not been checked against its schema. */
export interface Stored {
  kind: Kind;
  id: string;
  value: unknown;
}

function layoutOf(kind: Kind): { table: StateTable; json?: string[]; switches?: string[] } {
  return LAYOUTS[kind];
}

function toRow(kind: Kind, record: object): Row {
  const { json } = layoutOf(kind);
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      json?.includes(key) ? JSON.stringify(value) : typeof value === 'boolean' ? Number(value) : value,
    ]),
  );
}

function fromRow(kind: Kind, row: Row): Stored {
  const { json, switches } = layoutOf(kind);
  try {
    const values = Object.entries(row).map(([column, value]) => {
      const key = column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
      return [key, json?.includes(key) ? JSON.parse(String(value)) : switches?.includes(key) ? value === 1 : value];
    });
    return { kind, id: String(row.id), value: Object.fromEntries(values) };
  } catch {
    throw new CorruptData(`a ${kind} record cannot be read`);
  }
}

export async function readState(db: Db): Promise<Stored[]> {
  const stored: Stored[] = [];
  for (const kind of KINDS) {
    for (const row of await db.selectFrom(layoutOf(kind).table).selectAll().execute()) stored.push(fromRow(kind, row));
  }
  return stored;
}

export async function writeState(db: Db, changes: readonly Change[]): Promise<void> {
  for (const [kind, ofKind] of Map.groupBy(changes, (change) => change.kind)) {
    const { table } = layoutOf(kind);
    const rows = ofKind.flatMap(({ record }) => (record ? [toRow(kind, record)] : []));
    const gone = ofKind.flatMap(({ id, record }) => (record ? [] : [id]));
    for (const batch of inBatches(rows)) await db.replaceInto(table).values(batch).execute();
    for (const batch of inBatches(gone)) await db.deleteFrom(table).where('id', 'in', batch).execute();
  }
}
