import type { Game, RuleContext } from '#engine/context.ts';
import { writeFields } from '#engine/fields.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { NamedKind } from '#engine/lookup.ts';
import { findNamed, named } from '#engine/lookup.ts';
import { readSetting } from '#engine/rulings.ts';
import { blocksFromSaved, blocksToSave } from '#engine/saving.ts';
import { readName } from '#engine/values.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import type { Blocks, Goods } from '#shared/model/kinds/fields.ts';
import type { Effect, Item } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import type { Bearer } from '#world/characters/effects.ts';
import { effectNames, readEffects } from '#world/characters/effects.ts';
import { stacksOf } from '#world/characters/packs.ts';
import { blankEffect, EFFECT_FIELDS } from '#world/effects/effect-fields.ts';
import { itemFields, readItemName, tellRuling } from '#world/library/library.ts';
import { checkForLoops } from '#world/library/tables.ts';
import type { LibraryPack } from '../../formats/packs/library-pack.ts';
import { writePack } from '../../formats/packs/library-pack.ts';

/** An id that a command made is an entry's number and a count. Any other is of something that campaigns start with. */
function starterOf({ id }: { id: string }): string | undefined {
  return /^\d+-\d+$/.test(id) ? undefined : id;
}

function settingsOf(game: Game): Ruling[] {
  return modulesOf(game).flatMap(({ rulings = [] }) => rulings.filter(({ setting, isLocal }) => setting && !isLocal));
}

export function packTextOf(game: Game): string {
  const listed = (goods: Goods): [string, number][] =>
    stacksOf(game, goods).map(({ item, count }) => [item.name, count]);
  const tableName = (id: string | null | undefined): string | undefined => game.get('table', id ?? '')?.name;
  const rulings = settingsOf(game).map(({ key, setting }) => [
    key,
    describeValue(game.get('ruling', key)?.value ?? setting?.initial ?? '', setting).replaceAll(',', ''),
  ]);
  const namesOf = (bearer: Bearer): string[] | undefined => bearer.effects && effectNames(game, bearer);
  const pack = {
    effects: game
      .all('effect')
      .sort(byName)
      .map((effect) => {
        const textsOf = (one: Effect): string[] => EFFECT_FIELDS.map((field) => describeValue(field.read(game, one)));
        const [own, blank] = [textsOf(effect), textsOf(blankEffect('', effect.name))];
        return {
          name: effect.name,
          icon: effect.icon,
          fields: EFFECT_FIELDS.flatMap(({ key }, index) => (own[index] === blank[index] ? [] : [[key, own[index]]])),
        };
      }),
    items: game
      .all('item')
      .sort(byName)
      .map((item) => ({
        name: item.name,
        starter: starterOf(item),
        icon: item.icon,
        weapon: item.weapon,
        usedUp: item.usedUp,
        table: tableName(item.searchTable),
        description: item.description,
        as: item.countsAs,
        blast: item.blast,
        quiet: item.quiet,
        effects: namesOf(item),
        profiles: blocksToSave(game.registry, 'item', item.blocks),
      })),
    tables: game
      .all('table')
      .sort(byName)
      .map((table) => ({
        name: table.name,
        starter: starterOf(table),
        dice: table.dice,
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
      .map(({ name, icon, side, gear, fields, effects }) => ({
        name,
        icon,
        side,
        gear: listed(gear),
        fields,
        effects: namesOf({ effects }),
      })),
    rulings,
  };
  return writePack(pack);
}

function profilesOf({ registry }: Game, { name, profiles }: LibraryPack['items'][number]): Blocks {
  try {
    return blocksFromSaved(registry, 'item', profiles);
  } catch {
    throw new InvalidInput(`The pack's ${name} has values that no item can.`);
  }
}

/** `otherwise` finds an item that the library has no name for. Without it, that refuses the pack. */
export function addPackToLibrary(
  context: RuleContext,
  pack: LibraryPack,
  otherwise = (name: string): Item | undefined => named(context, 'item', name),
): void {
  const idFor = (kind: NamedKind, { name, starter }: { name: string; starter?: string }): string =>
    (findNamed(context, kind, name) ?? context.get(kind, starter ?? ''))?.id ??
    (starter && starterOf({ id: starter }) ? starter : context.newId());
  const goodsOf = (listed: [string, number][]): Goods =>
    Object.fromEntries(
      listed.flatMap(([name, count]) => {
        const item = findNamed(context, 'item', name) ?? otherwise(name);
        return item ? [[item.id, count]] : [];
      }),
    );
  const heldOf = (names: string[] = []): Held[] | undefined => readEffects(context, names.join());
  const tableId = (name: string | undefined): string | undefined => name && named(context, 'table', name).id;
  // They refer to each other, so all are named before any is filled in.
  const effects = pack.effects.map((given) => ({
    given,
    effect: context.put('effect', { ...blankEffect(idFor('effect', given), given.name), icon: given.icon }),
  }));
  const items = pack.items.map((given) => {
    const [id, { weapon, usedUp, quiet }] = [idFor('item', given), given];
    const blocks = { ...context.get('item', id)?.blocks, ...profilesOf(context, given) };
    const item = context.put('item', {
      id,
      name: readItemName(given.name),
      icon: given.icon,
      weapon,
      usedUp,
      quiet,
      searchTable: null,
      blocks: JSON.parse(JSON.stringify(blocks)),
    });
    if (!weapon) for (const holder of context.all('character', ({ inHand }) => inHand === id)) holder.inHand = null;
    return { item, given };
  });
  const tables = pack.tables.map((given) => ({
    given,
    table: context.put('table', { id: idFor('table', given), name: readName(given.name), dice: given.dice, rows: [] }),
  }));
  for (const {
    item,
    given: { table, effects: names, description = '', as = 'none', blast = 0 },
  } of items) {
    Object.assign(item, { searchTable: tableId(table) ?? null, effects: heldOf(names) });
    if (description || as !== 'none' || blast)
      writeFields(context, item, itemFields(context), Object.entries({ description, as, blast: String(blast) }));
  }
  for (const { table, given } of tables)
    table.rows = given.rows.map((row) => ({
      text: row.text,
      goods: goodsOf(row.goods),
      ...(row.table ? { table: tableId(row.table) } : {}),
    }));
  for (const { table } of tables) checkForLoops(context, table);
  for (const recipe of pack.recipes)
    context.put('recipe', {
      ...recipe,
      id: idFor('recipe', recipe),
      name: readName(recipe.name),
      inputs: goodsOf(recipe.inputs),
      outputs: goodsOf(recipe.outputs),
    });
  for (const template of pack.templates)
    context.put('template', {
      ...template,
      id: idFor('template', template),
      name: readName(template.name),
      // A pack holds no pictures.
      portrait: findNamed(context, 'template', template.name)?.portrait,
      gear: goodsOf(template.gear),
      effects: heldOf(template.effects),
    });
  for (const { effect, given } of effects) writeFields(context, effect, EFFECT_FIELDS, given.fields);
}

export function adoptRulings(context: RuleContext, { rulings }: LibraryPack): void {
  for (const ruling of settingsOf(context)) {
    const [{ key, title, setting }, text] = [ruling, rulings.find(([own]) => own === ruling.key)?.[1]];
    if (!setting || text === undefined) continue;
    const value = readSetting(title, setting, text);
    if (value === (context.get('ruling', key)?.value ?? setting.initial)) continue;
    if (value === setting.initial) context.remove('ruling', key);
    else context.put('ruling', { id: key, value });
    tellRuling(context, ruling, value);
  }
}
