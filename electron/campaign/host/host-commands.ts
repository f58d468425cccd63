import type { Game } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import { oddsOf } from '#engine/odds.ts';
import { suggestion } from '#engine/values.ts';
import { type Command, type Spec, usageOf } from '#shared/commands/command.ts';
import { RULE } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { fold, quoted } from '#shared/words.ts';
import { parseLine } from '../../formats/console.ts';
import { saveCopy } from '../backups/rescue.ts';
import { HISTORY } from '../history/navigation.ts';
import { rerollCommand } from '../history/reroll.ts';
import { exportPack, importPack } from '../library/library-packs.ts';
import { exportMap, importMap, setPortrait } from '../maps/map-files.ts';
import { forecast } from '../odds/odds.ts';
import { exportPlayers } from '../players/players-copy.ts';
import { orders, reply, resolve } from '../posts/desk.ts';
import { nextGame } from '../posts/next-game.ts';
import { exportChronicle, exportPost, messages, publish } from '../posts/publishing.ts';
import { exportRoster, importRoster } from '../roster/roster-files.ts';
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
  exportPlayers,
  saveCopy,
];

const POSTS: HostCommand[] = [orders, reply, resolve, exportPost, publish, messages, exportChronicle, nextGame];

const odds = hostCommand(
  {
    verb: 'odds',
    summary: 'Give the chance of each outcome of a line, without playing it',
    params: { line: { type: 'line', label: 'Line' } },
  },
  (campaign, { line }, game) => {
    const { chances, exact } = oddsOf(campaign.snapshot(game.scene ?? undefined), readLine(game, line));
    const text = chances.map(([outcome, chance]) => `${outcome} ${Number((100 * chance).toFixed(1))}%`).join(', ');
    return textResult(`${text}${exact ? '' : ' (sampled)'}`, Object.fromEntries(chances));
  },
);

const help = hostCommand(
  {
    verb: 'help',
    summary: 'List the commands, or explain one',
    params: { verb: { type: 'words', label: 'Command', optional: true } },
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
  info,
  view,
  odds,
  forecast,
  rerollCommand(readLine),
  help,
];

/** Every verb of this campaign. */
export function specsOf(game: Game): Spec[] {
  return [
    ...modulesOf(game).flatMap(({ rules = [], questions = [] }) => [...rules, ...questions]),
    ...HOST_COMMANDS,
  ].map(({ spec }) => spec);
}

export function readLine(game: Game, line: string): Command {
  const own = specsOf(game);
  // The verbs of a rule set that is off are read too, so that the answer can say which rule set they need.
  const others = game.registry.ruleSets.flatMap(({ rules = [] }) => rules.map(({ spec }) => spec));
  return parseLine(
    line,
    [...own, ...others],
    (verb) =>
      suggestion(
        verb,
        own.map((spec) => spec.verb),
      ) || ' Type help for the list.',
  );
}
