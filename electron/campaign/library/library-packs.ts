// Joins the pack format to the library.

import { basename } from 'node:path';
import type { RuleContext, RuleResult } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { EXPORT_PACK, IMPORT_PACK, LIBRARY_KINDS } from '#shared/commands/keeping.ts';
import { countOf, listOf } from '#shared/words.ts';
import { parsePack } from '../../formats/packs/library-pack.ts';
import { addPackToLibrary, adoptRulings, packTextOf } from '../content/packs.ts';
import { readImport, writeExport } from '../store/files.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';

export const exportPack = hostCommand(EXPORT_PACK, (_, { path }, game) => {
  writeExport(path, packTextOf(game));
  return textResult(`The library and the rulings are saved as ${basename(path)}.`, { path });
});

export const importPack = hostCommand(IMPORT_PACK, async (campaign, { path }, _, command) => {
  const pack = parsePack(await readImport(path), basename(path));
  const run = (context: RuleContext): RuleResult => {
    addPackToLibrary(context, pack);
    const counts = LIBRARY_KINDS.filter((kind) => kind !== 'effect' || pack.effects.length > 0).map((kind) =>
      countOf(pack[`${kind}s`].length, kind),
    );
    context.tell('gm', 'library', say`Imported ${listOf(counts)}`);
    adoptRulings(context, pack);
  };
  return commit(campaign, command, { spec: IMPORT_PACK, run });
});
