// Joins spreadsheets to the roster: what each column means, in and out.

import type { Game } from '#engine/context.ts';
import { wordsFor } from '#engine/fields.ts';
import { findNamed, isNone } from '#engine/lookup.ts';
import type { Field } from '#engine/module.ts';
import { readChoice } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import { columnName } from '#shared/grid/cell.ts';
import type { Character, Side } from '#shared/model/records.ts';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { RosterColumns } from '#shared/views/imports.ts';
import { capitalised, fold, quoted } from '#shared/words.ts';
import { blankCharacter } from '#world/characters/characters.ts';
import { stacksOf, weaponInHand } from '#world/characters/packs.ts';
import { type Listing, statWords } from '#world/roster/enlist.ts';
import { fieldText, lastingFields, sheetFields } from '#world/roster/sheet-fields.ts';
import { parseSpreadsheet, plainNumber, type Spreadsheet, writeCsv } from '../../formats/rosters/spreadsheet.ts';
import { sideNamed } from '../../formats/rosters/stat-lines.ts';

const OWN_COLUMNS = [
  {
    key: 'name',
    label: 'Name',
    words: ['names', 'character', 'character name', 'char', 'survivor', 'pc', 'full name', 'who'],
  },
  { key: 'side', label: 'Side', words: ['type', 'faction', 'team', 'kind'] },
  { key: 'weapon', label: 'Weapon', words: ['weapons', 'wpn', 'in hand', 'arms', 'gun'] },
  { key: 'gear', label: 'Gear', words: ['items', 'item', 'inventory', 'inv', 'equipment', 'pack', 'carrying'] },
  { key: 'notes', label: 'Notes', words: ['note', 'public notes', 'description', 'bio'] },
  { key: 'secrets', label: 'Secret notes', words: ['gm notes', 'secret'] },
];
const BLANKS = /^(|[-–—?]|n\/?a|null)$/i;
const TIMES = /(?<=\d) ?([ap]\.?m\.?|T(?=\d)|Z$)| (GMT|UTC|[A-Z]{1,2}[SD]T)\b/gi;
/** What people write for a choice or a switch. */
const SYNONYMS: Record<string, Record<string, string>> = {
  status: {
    alive: 'active',
    living: 'active',
    ok: 'active',
    healthy: 'active',
    deceased: 'dead',
    kia: 'dead',
    killed: 'dead',
    turned: 'undead',
    down: 'downed',
  },
  switch: { y: 'on', x: 'on', '1': 'on', '✓': 'on', n: 'off', '0': 'off' },
};
const TOTALS = /^((grand |sub-?)?totals?|sum|average|mean):?$/i;

function meaningsOf(game: Game): typeof OWN_COLUMNS {
  const fields = sheetFields(game, blankCharacter(game, 'player')).filter(
    ({ key }) => key !== 'name' && key !== 'side' && key !== 'at',
  );
  return [...OWN_COLUMNS, ...fields.map((field) => ({ key: field.key, label: field.label, words: wordsFor(field) }))];
}

function bareWord(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** "Hit Points", "HP (current)" and "hit_points" are all Health. */
function meaningOf(meanings: typeof OWN_COLUMNS, heading: string): string {
  const forms = [heading, heading.replace(/\s*[([].*[)\]]|\b(current|total)\b/gi, '')].map(bareWord);
  const isMost = /\bmax/i.test(heading);
  const match = (form: string): string | undefined =>
    meanings.find(({ key, label, words }) => [key, label, ...words].map(bareWord).includes(form))?.key;
  return (
    (isMost
      ? (match(forms[0] ?? '') ?? match(`max${bareWord(heading.replace(/max(imum)?/i, ''))}`))
      : forms.map(match).find(Boolean)) ?? ''
  );
}

interface RosterTable extends Spreadsheet {
  meanings: string[];
}

/** `chosen` gives each column's meaning, with commas between. Text that is no table gives nothing. */
export function readRosterTable(game: Game, text: string, chosen?: string): RosterTable | undefined {
  const known = meaningsOf(game);
  const sheet = parseSpreadsheet(text, (cells) => {
    const found = new Set(
      cells
        .slice(0, 200)
        .map((cell) => (cell.length > 60 ? '' : meaningOf(known, cell)))
        .filter(Boolean),
    );
    return found.size >= 2 || (found.has('name') && !/\d/.test(cells.join()))
      ? found.size + Number(found.has('name'))
      : 0;
  });
  if (!sheet) return undefined;
  const width = sheet.headings?.length ?? Math.max(...sheet.rows.map(({ cells }) => cells.length));
  const guessed = Array.from({ length: width }, (_, column) => meaningOf(known, sheet.headings?.[column] ?? ''));
  // With no column headed Name, it is one whose heading asks for that, or one headed Player, or else the first of words.
  const holdsWords = (column: number): boolean =>
    guessed[column] === '' &&
    sheet.rows.some(
      ({ cells }) => /\p{L}/u.test(cells[column]?.replace(TIMES, '') ?? '') && !cells[column]?.includes('@'),
    );
  const asks = (words: RegExp): number =>
    guessed.findIndex((_, column) => holdsWords(column) && words.test(sheet.headings?.[column] ?? ''));
  if (!guessed.includes('name'))
    guessed[
      [asks(/character|survivor/i), asks(/name|called/i), guessed.indexOf('player'), asks(/^/)].find(
        (column) => column >= 0,
      ) ?? width
    ] = 'name';
  const meanings = chosen?.split(',').map((word) =>
    ['-', ''].includes(word.trim())
      ? ''
      : readChoice(
          'A column',
          word,
          known.map(({ key }) => key),
        ),
  );
  return { ...sheet, meanings: meanings ?? guessed.slice(0, width) };
}

export function columnsOf(game: Game, text: string): RosterColumns | null {
  const table = readRosterTable(game, text);
  if (!table || (!table.headings && looksLikeStatLines(game, text))) return null;
  return {
    meanings: meaningsOf(game).map(({ key, label }) => ({ key, label })),
    columns: table.meanings.map((meaning, column) => ({
      heading: table.headings?.[column] || `Column ${columnName(column)}`,
      sample: table.rows.map(({ cells }) => cells[column]).find(Boolean) ?? '',
      meaning,
    })),
  };
}

export function looksLikeStatLines(game: Game, text: string): boolean {
  const words = new Set(statWords(game));
  return fold(text)
    .split(/[^\p{L}]+/u)
    .some((word) => words.has(word));
}

export function listingsOf(
  game: Game,
  { headings, rows, meanings, isSideways }: RosterTable,
): { lines: Listing[]; skipped: string[] } {
  const title = (column: number): string =>
    isSideways
      ? `the row ${headings?.[column]}`
      : `column ${columnName(column)}${headings?.[column] ? ` (${headings[column]})` : ''}`;
  const nameOfRow = (row: number): string => (isSideways ? `Column ${columnName(row - 1)}` : `Row ${row}`);
  const twice = meanings.findIndex(
    (meaning, column) =>
      meaning !== '' && meaning !== 'gear' && meaning !== 'weapon' && meanings.indexOf(meaning) < column,
  );
  if (twice >= 0)
    throw new InvalidInput(
      `${capitalised(title(twice))} and ${title(meanings.indexOf(meanings[twice] ?? ''))} mean the same. Leave one out.`,
    );
  if (!meanings.includes('name')) throw new InvalidInput('No column holds the names. Head one Name.');
  const fields = new Map(sheetFields(game, blankCharacter(game, 'player')).map((field) => [field.key, field]));
  const isTotal = ({ cells }: (typeof rows)[number], index: number): boolean =>
    index === rows.length - 1 &&
    TOTALS.test(cells.find(Boolean) ?? '') &&
    !sideNamed(cells[meanings.indexOf('side')] ?? '');
  const sections: string[] = [];
  let section: Side | undefined;
  const lines = rows
    .filter((row, index) => !isTotal(row, index))
    .flatMap(({ row, cells }): Listing[] => {
      const [alone = '', another] = cells.filter(Boolean);
      const bare = alone.replace(/^[\s#*=_-]+|[\s#*=_-]+$/g, '');
      if (another === undefined && meanings.length > 1 && (sideNamed(bare) || bare !== alone || bare.endsWith(':'))) {
        section = sideNamed(bare);
        if (!section) sections.push(alone);
        return [];
      }
      const places = Object.fromEntries(
        meanings.map((meaning, column) => [meaning, `${nameOfRow(row)}, ${title(column)}`]),
      );
      const stray = cells.findIndex((cell, column) => cell !== '' && column >= meanings.length);
      if (headings && stray >= 0)
        throw new InvalidInput(
          `Row ${row}, ${title(stray)}: ${quoted(cells[stray] ?? '')} is under no heading. A name with a comma in it needs quotation marks.`,
        );
      const textOf = (key: string): string =>
        cells.filter((cell, column) => meanings[column] === key && (key === 'name' || !BLANKS.test(cell))).join(',');
      const side = sideNamed(textOf('side'));
      if (textOf('side') && !side)
        throw new InvalidInput(`${places.side}: ${quoted(textOf('side'))} is not a side. Write player, npc or zombie.`);
      const totals = [...fields.values()].flatMap(({ key, input }): [string, string][] => {
        const text = OWN_COLUMNS.some((own) => own.key === key) ? '' : textOf(key);
        if (text === '' || input.type !== 'number')
          return text === ''
            ? []
            : [[key, new Map(Object.entries(SYNONYMS[key] ?? SYNONYMS[input.type] ?? {})).get(fold(text)) ?? text]];
        const [, value, most] = /^([\d.,]+) ?\/ ?([\d.,]+)$/.exec(text) ?? [];
        const maximum = `max${capitalised(key)}`;
        if (!value || !most || !fields.has(maximum)) return [[key, plainNumber(text)]];
        places[maximum] = places[key] ?? '';
        return [
          [key, plainNumber(value)],
          [maximum, plainNumber(most)],
        ];
      });
      const [weapon, gear] = [textOf('weapon').replace(/^(unarmed|fists|bare hands)$/i, 'none'), textOf('gear')];
      const faultIsWeapon = weapon.split(/[,;]/).some((name) => !isNone(name) && !findNamed(game, 'item', name.trim()));
      const where = (faultIsWeapon ? places.weapon : places.gear) ?? nameOfRow(row);
      return [
        {
          source: nameOfRow(row),
          name: textOf('name'),
          side: side ?? section,
          gear: `${weapon},${gear}`,
          isUnarmed: fold(weapon) === 'none',
          totals,
          places: { ...places, gear: where },
          notes: textOf('notes'),
          secrets: textOf('secrets'),
        },
      ];
    });
  if (lines.length === 0) throw new InvalidInput('The table has headings, and no rows under them.');
  return {
    lines,
    skipped: [
      ...meanings.flatMap((meaning, column) =>
        meaning === '' && rows.some(({ cells }) => cells[column]) ? [headings?.[column] || title(column)] : [],
      ),
      ...sections,
    ],
  };
}

/** Attack and Strength are totals with the weapon, as an import takes them. With `openFields` it holds no secret. */
export function rosterCsv(
  game: Game,
  writings: ReadonlyMap<string, string>,
  cast: readonly Character[],
  openFields?: (character: Character) => Field<Character>[],
): string {
  const blank = blankCharacter(game, 'player');
  const fields = openFields?.(blank) ?? lastingFields(game, blank);
  const noteKinds = openFields ? (['notes'] as const) : (['notes', 'secrets'] as const);
  const rows = cast.map((character) => {
    const values = fields.map((field) => {
      const text = fieldText(game, character, field);
      return field.input.type === 'number' && text !== ''
        ? Number(text) + (field.gearBonus?.(game, character) ?? 0)
        : text;
    });
    const weapon = weaponInHand(game, character);
    const gear = stacksOf(game, character.pack).flatMap(({ item, count }) => {
      const spare = count - Number(item.id === weapon?.id);
      return spare > 0 ? [spare === 1 ? item.name : `${item.name}*${spare}`] : [];
    });
    const written = noteKinds.map((kind) => writings.get(writingKey(kind, character)) ?? '');
    const notes = openFields ? written.map(withoutSecrets) : written;
    return [character.name, character.side, ...values, weapon?.name ?? 'none', gear.join(', '), ...notes];
  });
  return writeCsv([
    [
      'Name',
      'Side',
      ...fields.map(({ label }) => label),
      'Weapon',
      'Gear',
      'Notes',
      ...(openFields ? [] : ['Secret notes']),
    ],
    ...rows,
  ]);
}
