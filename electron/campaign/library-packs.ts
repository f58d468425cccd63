// Joins the pack format to the library.

import { basename } from 'node:path';
import { modulesOf } from '#core/campaign.ts';
import { readItemName } from '#core/commands/library.ts';
import type { Game, Play, Result } from '#core/game.ts';
import { findNamed, type NamedKind, named } from '#core/lookup.ts';
import { stacksOf } from '#core/packs.ts';
import { readSetting } from '#core/rulings.ts';
import { say } from '#core/say.ts';
import { checkForLoops } from '#core/tables.ts';
import { readName } from '#core/values.ts';
import { EXPORT_PACK, IMPORT_PACK, SHELVES } from '#shared/commands/keeping.ts';
import { Mistake } from '#shared/problems.ts';
import { byName, type Goods } from '#shared/records.ts';
import { describeValue, type Ruling } from '#shared/views.ts';
import { countOf, listOf } from '#shared/words.ts';
import { type LibraryPack, parsePack, writePack } from '../formats/library-pack.ts';
import { commit, errand, said } from './errand.ts';
import { readImport, writeExport } from './files.ts';

/** An id that a command made is an entry's number and a count. Any other is of something that campaigns start with. */
function starterOf({ id }: { id: string }): string | undefined {
  return /^\d+-\d+$/.test(id) ? undefined : id;
}

function settingsOf(game: Game): Ruling[] {
  return modulesOf(game).flatMap(({ rulings = [] }) => rulings.filter(({ setting }) => setting));
}

export function packTextOf(game: Game): string {
  const listed = (goods: Goods): [string, number][] =>
    stacksOf(game, goods).map(({ item, count }) => [item.name, count]);
  const tableName = (id: string | null | undefined): string | undefined => game.get('table', id ?? '')?.name;
  const rulings = settingsOf(game).map(({ key, setting }) => [
    key,
    describeValue(game.get('ruling', key)?.value ?? setting?.initial ?? '', setting).replaceAll(',', ''),
  ]);
  const pack = {
    items: game
      .all('item')
      .sort(byName)
      .map((item) => ({
        name: item.name,
        starter: starterOf(item),
        weapon: item.weapon,
        usedUp: item.usedUp,
        table: tableName(item.searchTable),
        profiles: item.blocks,
      })),
    tables: game
      .all('table')
      .sort(byName)
      .map((table) => ({
        name: table.name,
        starter: starterOf(table),
        rows: table.rows.map((row) => ({ text: row.text, goods: listed(row.goods), table: tableName(row.table) })),
      })),
    recipes: game
      .all('recipe')
      .sort(byName)
      .map(({ name, method, inputs, outputs, target }) => ({
        name,
        method,
        inputs: listed(inputs),
        outputs: listed(outputs),
        target,
      })),
    templates: game
      .all('template')
      .sort(byName)
      .map(({ name, side, gear, fields }) => ({ name, side, gear: listed(gear), fields })),
    rulings,
  };
  return writePack(pack);
}

export const exportPack = errand(EXPORT_PACK, (_, { path }, game) => {
  writeExport(path, packTextOf(game));
  return said(`The library and the rulings are saved as ${basename(path)}.`, { path });
});

export function shelvePack(play: Play, pack: LibraryPack): void {
  const idFor = (kind: NamedKind, { name, starter }: { name: string; starter?: string }): string =>
    (findNamed(play, kind, name) ?? play.get(kind, starter ?? ''))?.id ??
    (starter && starterOf({ id: starter }) ? starter : play.newId());
  const goodsOf = (listed: [string, number][]): Goods =>
    Object.fromEntries(listed.map(([name, count]) => [named(play, 'item', name).id, count]));
  const tableId = (name: string | undefined): string | undefined => name && named(play, 'table', name).id;
  // Items and tables refer to each other, so all are named before any is filled in.
  const items = pack.items.map((given) => {
    const [id, { weapon, usedUp, profiles }] = [idFor('item', given), given];
    const blocks = { ...play.get('item', id)?.blocks, ...profiles };
    const item = play.put('item', {
      id,
      name: readItemName(given.name),
      weapon,
      usedUp,
      searchTable: null,
      blocks: JSON.parse(JSON.stringify(blocks)),
    });
    if (
      !play.registry.ruleSets.every(
        (ruleSet) =>
          !profiles[ruleSet.id] || ruleSet.blockSchemas?.item?.safeParse(profiles[ruleSet.id]).success !== false,
      )
    )
      throw new Mistake(`The pack's ${item.name} has values that no item can.`);
    if (!weapon) for (const holder of play.all('character', ({ inHand }) => inHand === id)) holder.inHand = null;
    return { item, given };
  });
  const tables = pack.tables.map((given) => ({
    given,
    table: play.put('table', { id: idFor('table', given), name: readName(given.name), rows: [] }),
  }));
  for (const { item, given } of items) item.searchTable = tableId(given.table) ?? null;
  for (const { table, given } of tables)
    table.rows = given.rows.map((row) => ({
      text: row.text,
      goods: goodsOf(row.goods),
      ...(row.table ? { table: tableId(row.table) } : {}),
    }));
  for (const { table } of tables) checkForLoops(play, table);
  for (const recipe of pack.recipes)
    play.put('recipe', {
      ...recipe,
      id: idFor('recipe', recipe),
      name: readName(recipe.name),
      inputs: goodsOf(recipe.inputs),
      outputs: goodsOf(recipe.outputs),
    });
  for (const template of pack.templates)
    play.put('template', {
      ...template,
      id: idFor('template', template),
      name: readName(template.name),
      gear: goodsOf(template.gear),
    });
}

function adoptRulings(play: Play, { rulings }: LibraryPack): void {
  for (const ruling of settingsOf(play)) {
    const [{ key, title, setting }, text] = [ruling, rulings.find(([own]) => own === ruling.key)?.[1]];
    if (!setting || text === undefined) continue;
    const value = readSetting(title, setting, text);
    if (value === (play.get('ruling', key)?.value ?? setting.initial)) continue;
    if (value === setting.initial) play.remove('ruling', key);
    else play.put('ruling', { id: key, value });
    play.tell('ruling', say`New ruling. ${title}: ${describeValue(value, setting)}`, { rulings: [ruling] });
  }
}

export const importPack = errand(IMPORT_PACK, (campaign, { path }, _, command) => {
  const pack = parsePack(readImport(path), basename(path));
  const run = (play: Play): Result => {
    shelvePack(play, pack);
    const counts = SHELVES.map((kind) => countOf(pack[`${kind}s`].length, kind));
    play.tell('library', say`Imported ${listOf(counts)}`, { audience: 'gm' });
    adoptRulings(play, pack);
  };
  return commit(campaign, command, { spec: IMPORT_PACK, run });
});
