import memoizeOne from 'memoize-one';
import type { Game } from '#engine/context.ts';
import { modulesOf, optionalIn } from '#engine/in-force.ts';
import type { Module, Registry } from '#engine/module.ts';
import { suggestion } from '#engine/values.ts';
import { type Command, returns, type Spec, usageOf } from '#shared/commands/command.ts';
import { RULE } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { fold, quoted } from '#shared/words.ts';
import { parseLine } from '../../formats/console.ts';
import { saveCopy } from '../backups/rescue.ts';
import { HISTORY } from '../history/navigation.ts';
import { rerollCommand } from '../history/reroll.ts';
import { exportJournal } from '../journal/markdown-export.ts';
import { importJournal } from '../journal/markdown-import.ts';
import { find } from '../journal/search.ts';
import { exportPack, importPack } from '../library/library-packs.ts';
import { exportMap, importMap, importProp, setPortrait, setToken } from '../maps/map-files.ts';
import { forecast, oddsCommand } from '../odds/odds.ts';
import { PHONE_COMMANDS } from '../phones/commands.ts';
import { exportPlayers } from '../players/players-copy.ts';
import { absentees, orders, reply, resolve } from '../posts/desk.ts';
import { nextGame } from '../posts/next-game.ts';
import { exportChronicle, exportPost, messages, publish } from '../posts/publishing.ts';
import { recap } from '../recaps/recaps.ts';
import { exportRoster, importRoster } from '../roster/roster-files.ts';
import { importSound } from '../sounds/sound-file.ts';
import { type HostCommand, hostCommand, textResult } from '../store/host-command.ts';
import { info, view } from './console-commands.ts';

const FILES: HostCommand[] = [
  importRoster,
  exportRoster,
  importPack,
  exportPack,
  importMap,
  exportMap,
  setPortrait,
  setToken,
  importProp,
  importSound,
  importJournal,
  exportJournal,
  exportPlayers,
  saveCopy,
];

const POSTS: HostCommand[] = [
  orders,
  reply,
  resolve,
  absentees,
  exportPost,
  publish,
  messages,
  exportChronicle,
  nextGame,
];

const help = hostCommand(
  {
    verb: 'help',
    summary: 'List the commands, or explain one',
    params: { verb: { type: 'words', label: 'Command', optional: true } },
    result: returns<{ verbs: string[] }>(),
  },
  (_, { verb = '' }, game) => {
    const specs = specsOf(game).filter((spec) => spec.verb.startsWith(fold(verb)));
    if (specs.length === 0) throw new InvalidInput(`There is no command ${quoted(verb)}.`);
    const settings = modulesOf(game).flatMap(({ rulings = [] }) => rulings.filter(({ setting }) => setting));
    const keys = fold(verb) === RULE.verb ? settings.map(({ key, title }) => `    ${key}: ${title}`) : [];
    return textResult([...specs.map((spec) => `${usageOf(spec)}\n    ${spec.summary}`), ...keys].join('\n'), {
      verbs: specs.map((spec) => spec.verb),
    });
  },
);

export const HOST_COMMANDS: HostCommand[] = [
  ...HISTORY,
  ...FILES,
  ...POSTS,
  ...PHONE_COMMANDS,
  info,
  view,
  recap,
  find,
  oddsCommand(readLine),
  forecast,
  rerollCommand(readLine),
  help,
];

const specsAmong = memoizeOne((modules: readonly Module[]) =>
  [...modules.flatMap(({ rules = [], questions = [] }) => [...rules, ...questions]), ...HOST_COMMANDS].map(
    ({ spec }) => spec,
  ),
);

/** Every verb of this campaign. */
export function specsOf(game: Game): Spec[] {
  return specsAmong(modulesOf(game));
}

/** The verbs of a rule set that is off are read too, so that the answer can say which rule set they need. */
const readableSpecs = memoizeOne((own: Spec[], registry: Registry) => [
  ...own,
  ...optionalIn(registry).flatMap(({ rules = [] }) => rules.map(({ spec }) => spec)),
]);

export function readLine(game: Game, line: string): Command {
  const own = specsOf(game);
  return parseLine(
    line,
    readableSpecs(own, game.registry),
    (verb) =>
      suggestion(
        verb,
        own.map((spec) => spec.verb),
      ) || ' Type help for the list.',
  );
}
