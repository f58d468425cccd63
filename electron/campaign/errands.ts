import { clockOf, governingRuleSet, modulesOf, sceneOf } from '#core/campaign.ts';
import type { Game } from '#core/game.ts';
import { wallsOf } from '#core/maps.ts';
import { oddsOf } from '#core/odds.ts';
import { readNumber, suggestion } from '#core/values.ts';
import { type Command, type Spec, usageOf } from '#shared/commands/command.ts';
import { REDO, REWIND, RULE, SCENE, UNDO } from '#shared/commands/core.ts';
import { BOOKMARK, UNBOOKMARK } from '#shared/commands/keeping.ts';
import { headline } from '#shared/events.ts';
import { Mistake } from '#shared/problems.ts';
import { dayOf, timeOf } from '#shared/time.ts';
import type { Bookmark } from '#shared/timeline.ts';
import { countOf, fold, quoted } from '#shared/words.ts';
import { parseLine } from '../formats/console.ts';
import { readBookmarks, writeBookmark } from '../storage/entries.ts';
import type { Campaign } from './campaign.ts';
import { type Done, type Errand, errand, said } from './errand.ts';
import { exportPack, importPack } from './library-packs.ts';
import { exportMap, importMap, setPortrait } from './map-files.ts';
import { exportPlayers } from './players-copy.ts';
import { viewOf } from './players-view.ts';
import { orders, reply, resolve } from './posts/desk.ts';
import { nextGame } from './posts/next-game.ts';
import { exportChronicle, exportPost, messages, publish } from './posts/publishing.ts';
import { saveCopy } from './rescue.ts';
import { paste, restore } from './restoring.ts';
import { exportRoster, importRoster } from './roster-files.ts';
import { snapshotOf } from './stored.ts';
import { forecast, rerollErrand } from './table-errands.ts';

/** Moves along the line of play by some steps: back when negative. */
async function step(campaign: Campaign, steps: number): Promise<Done> {
  const { tree, position } = campaign;
  const [word, count] = steps < 0 ? ['undo', -steps] : ['redo', steps];
  const here = tree.depthOf(position.head);
  const available = steps < 0 ? here : tree.depthOf(position.tip) - here;
  if (available === 0) throw new Mistake(`There is nothing to ${word}.`);
  if (count > available)
    throw new Mistake(`There ${available === 1 ? 'is' : 'are'} only ${countOf(available, 'step')} to ${word}.`);
  const target = tree.ancestorAt(position.tip, here + steps);
  const [entry] = await campaign.entries([steps < 0 ? position.head : target]);
  await campaign.goTo(target);
  const what = count === 1 ? `: ${headline(entry?.events ?? [])}` : ` ${countOf(count, 'step')}`;
  return { text: `${steps < 0 ? 'Undid' : 'Redid'}${what}`, data: { steps: count }, effect: 'moved' };
}

async function bookmarkNamed(campaign: Campaign, name: string): Promise<Bookmark | undefined> {
  return (await campaign.transact(readBookmarks)).find((bookmark) => fold(bookmark.name) === fold(name));
}

const HISTORY: Errand[] = [
  restore,
  paste,
  errand(BOOKMARK, async (campaign, { name, entry = campaign.position.head }) => {
    if (/^\d+$/.test(name))
      throw new Mistake('A bookmark needs a word in its name, or it could be taken for an entry.');
    if (!campaign.tree.has(entry)) throw new Mistake(`There is no entry ${entry}.`);
    if (await bookmarkNamed(campaign, name)) throw new Mistake(`There is already a bookmark called ${name}.`);
    await campaign.transact((db) => writeBookmark(db, name, entry));
    return said(`Bookmarked as ${name}.`, { entry });
  }),
  errand(UNBOOKMARK, async (campaign, { name }) => {
    const bookmark = await bookmarkNamed(campaign, name);
    if (!bookmark) throw new Mistake(`There is no bookmark called ${quoted(name)}.`);
    await campaign.transact((db) => writeBookmark(db, bookmark.name, undefined));
    return said(`The bookmark ${bookmark.name} is taken away.`);
  }),
  errand(UNDO, (campaign, { steps = 1 }) => step(campaign, -steps)),
  errand(REDO, (campaign, { steps = 1 }) => step(campaign, steps)),
  errand(REWIND, async (campaign, { entry: text }) => {
    const marked = await bookmarkNamed(campaign, text);
    if (!marked && !/^\s*[-+]?\d/.test(text)) throw new Mistake(`There is no bookmark called ${quoted(text)}.`);
    const id = marked?.entry ?? readNumber('The entry', text, { min: 0, max: campaign.tree.nextEntry - 1 });
    const [entry] = await campaign.entries([id]);
    await campaign.goTo(id);
    return { text: `Now just after: ${headline(entry?.events ?? [])}`, data: { entry: id }, effect: 'moved' };
  }),
  errand(SCENE, async (campaign, { map }) => {
    await campaign.showMap(map.id);
    return said(`The current map is ${map.name}.`, { map: map.name });
  }),
];

const FILES: Errand[] = [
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

const POSTS: Errand[] = [orders, reply, resolve, exportPost, publish, messages, exportChronicle, nextGame];

const info = errand(
  { verb: 'info', summary: 'Show the clock, the size of the campaign and the current map', params: {} },
  (campaign, _, game) => {
    const { seconds, turns } = clockOf(game);
    const map = sceneOf(game);
    const walls = map ? wallsOf(game, map) : [];
    const { head } = campaign.position;
    const [day, time, turn] = [dayOf(seconds), timeOf(seconds), turns[governingRuleSet(game).id] ?? 1];
    const [entries, characters] = [campaign.tree.depthOf(head), campaign.shelves.character.size];
    const where = map ? `${map.name} is ${map.width} × ${map.height}` : 'There is no map';
    return said(
      `Day ${day}, ${time}, turn ${turn}. ${countOf(characters, 'character')}, ${countOf(entries, 'step')} to undo. ${where}.`,
      {
        ...{ day, time, turn, entries, characters, entry: head },
        ...{ map: map?.name ?? null, width: map?.width ?? null, height: map?.height ?? null },
        walls: walls.reduce((sum, { kind, points }) => sum + (kind === 'wall' ? points.length / 2 - 1 : 0), 0),
        doors: walls.filter(({ kind }) => kind !== 'wall').length,
      },
    );
  },
);

const view = errand(
  {
    verb: 'view',
    summary: 'Show the whole state, or all that players may know',
    params: { whose: { type: 'choice', label: 'The view', choices: ['gm', 'players'] } },
  },
  async (campaign, { whose }) => {
    const data = whose === 'gm' ? snapshotOf(campaign.shelves) : { ...(await viewOf(campaign)) };
    return said(JSON.stringify(data, null, 2), data);
  },
);

const odds = errand(
  {
    verb: 'odds',
    summary: 'Give the chance of each outcome of a line, without playing it',
    params: { line: { type: 'line', label: 'Line' } },
  },
  (campaign, { line }, game) => {
    const { chances, exact } = oddsOf(campaign.situation(game.scene ?? undefined), readLine(game, line));
    const text = chances.map(([outcome, chance]) => `${outcome} ${Number((100 * chance).toFixed(1))}%`).join(', ');
    return said(`${text}${exact ? '' : ' (sampled)'}`, Object.fromEntries(chances));
  },
);

const help = errand(
  {
    verb: 'help',
    summary: 'List the commands, or explain one',
    params: { verb: { type: 'words', label: 'Command', optional: true } },
  },
  (_, { verb = '' }, game) => {
    const specs = specsOf(game).filter((spec) => spec.verb.startsWith(fold(verb)));
    if (specs.length === 0) throw new Mistake(`There is no command ${quoted(verb)}.`);
    const settings = modulesOf(game).flatMap(({ rulings = [] }) => rulings.filter(({ setting }) => setting));
    const keys = fold(verb) === RULE.verb ? settings.map(({ key, title }) => `    ${key}: ${title}`) : [];
    return said([...specs.map((spec) => `${usageOf(spec)}\n    ${spec.summary}`), ...keys].join('\n'), {
      verbs: specs.map((spec) => spec.verb),
    });
  },
);

export const ERRANDS: Errand[] = [
  ...HISTORY,
  ...FILES,
  ...POSTS,
  info,
  view,
  odds,
  forecast,
  rerollErrand(readLine),
  help,
];

/** Every verb of this campaign. */
export function specsOf(game: Game): Spec[] {
  return [...modulesOf(game).flatMap(({ rules = [], questions = [] }) => [...rules, ...questions]), ...ERRANDS].map(
    ({ spec }) => spec,
  );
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
