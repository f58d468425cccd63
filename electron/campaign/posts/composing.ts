// Makes a post out of two players' views: the one of now, and the one that the last post showed.

import { effectLabel } from '#shared/model/effects.ts';

import type { PlayersView, PublicEntry, PublicSheet } from '#shared/views/players-view.ts';
import { type Block, deadlineText, type Post, type PostTerms } from '#shared/views/posts.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import { capitalised, signed, stackOf } from '#shared/words.ts';
import type { Guide } from '#world/characters/hooks.ts';
import { boardBlocks } from './board.ts';
import { newsBlocks } from './news.ts';

export interface Material {
  view: PlayersView;
  before: Pick<PlayersView, 'party' | 'stash'>;
  /** What has happened since the last post. */
  news: PublicEntry[];
  rulings: string[];
  guide?: Guide;
  ruleSets: RuleSetSummary[];
}

/** Those who have come under another rule set since the last post, as by leaving a fight for the town. */
export function underNewRules({ view, before }: Material): PublicSheet[] {
  return view.party.filter(({ name, game }) => before.party.some((was) => was.name === name && was.game !== game));
}

/** Those of the rules that they are under, and any harm from another game. */
function figuresOf(
  { game, meters, tallies, stats, points, hunger, thirst }: PublicSheet,
  under = game,
): Map<string, number> {
  return new Map([
    ...meters
      .filter((one) => one.game === under || one.value < one.most)
      .map(({ label, value }) => [label, value] as const),
    ...tallies
      .filter((one) => one.game === under || one.marked > 0)
      .map(({ label, marked }) => [label, marked] as const),
    ...stats.filter((one) => one.game === under).map(({ label, total }) => [label, total.value] as const),
    ...(points ? [['AP', points.left] as const] : []),
    ['Hunger', hunger],
    ['Thirst', thirst],
  ]);
}

function withChange(now: number, was: number | undefined): string {
  const figure = now < 0 ? signed(now) : String(now);
  return was === undefined || was === now ? figure : `${figure} (${signed(now - was)})`;
}

function statsTable({ view, before }: Material): Block {
  const figures = view.party.map((sheet) => figuresOf(sheet));
  const labels = [...new Set(figures.flatMap((one) => [...one.keys()]))];
  const rows = view.party.map((sheet, index) => {
    const was = before.party.find(({ name }) => name === sheet.name);
    const state = [sheet.status !== 'active' && sheet.status, sheet.infected && 'infected'].filter(Boolean).join(', ');
    const cells = labels.map((label) => {
      const now = figures[index]?.get(label);
      return now === undefined
        ? '-'
        : withChange(now, was && label !== 'AP' ? figuresOf(was, sheet.game).get(label) : undefined);
    });
    return [
      `${sheet.name}${state && ` (${state})`}`,
      view.map?.tokens.find(({ name }) => name === sheet.name)?.at ?? '-',
      ...cells,
    ];
  });
  return { kind: 'table', rows: [['Name', 'At', ...labels], ...rows] };
}

function inventoryLine(
  name: string,
  items: Record<string, number>,
  was: Record<string, number> | undefined,
  inHand?: string | null,
): string {
  const [now, then] = [new Map(Object.entries(items)), new Map(Object.entries(was ?? items))];
  const held = [...now].map(([item, count]) => `${stackOf(item, count)}${item === inHand ? ' (in hand)' : ''}`);
  const changes = [...new Set([...then.keys(), ...now.keys()])].flatMap((item) => {
    const by = (now.get(item) ?? 0) - (then.get(item) ?? 0);
    return by === 0 ? [] : [`${signed(by)} ${item}`];
  });
  return `${name}: ${held.join(', ') || 'nothing'}${changes.length > 0 ? `. Changed: ${changes.join(', ')}` : ''}`;
}

function partyBlocks(material: Material): Block[] {
  const { view, before } = material;
  if (view.party.length === 0) return [];
  const packs = view.party.map(({ name, items, inHand }) =>
    inventoryLine(name, items, before.party.find((one) => one.name === name)?.items, inHand),
  );

  const affected = view.party.flatMap(({ name, effects }) =>
    effects.length > 0 ? `${name}: ${effects.map(effectLabel).join('; ')}` : [],
  );
  const hasStash = Object.keys({ ...view.stash, ...before.stash }).length > 0;
  return [
    { kind: 'heading', text: 'The party' },
    statsTable(material),
    ...(affected.length > 0 ? [{ kind: 'list', lines: affected } as const] : []),
    { kind: 'heading', text: 'Inventories' },
    { kind: 'list', lines: [...packs, ...(hasStash ? [inventoryLine('The stash', view.stash, before.stash)] : [])] },
  ];
}

const HOW_TO_REPLY = [
  'Write as much story as you like. Put your orders in bold, or on a line of their own.',
  'Name foes as the board does, and cells by letter and number, such as D4.',
  'Give your own dice after the action, as in "rolled 7", or leave them to the GM.',
  'To change your orders before they are played, edit your post.',
  'For days that you miss, add a line such as "Standing orders: attack the nearest zombie". "Standing orders: none" ends them.',
];

function guideBlocks({ turn, actions }: Guide): Block[] {
  return [
    { kind: 'heading', text: 'What you can do' },
    { kind: 'paragraph', text: turn },
    { kind: 'list', lines: actions.map(([action, cost, example]) => `${action} (${cost}): "${example}"`) },
  ];
}

function rulingBlocks({ rulings }: Material): Block[] {
  return [
    { kind: 'heading', text: 'Rulings in force' },
    { kind: 'list', lines: rulings.map(capitalised) },
  ];
}

function openingBlocks({ view, guide }: Material): Block[] {
  const cast = view.party.map(({ name, player, forumName }) => {
    const by = [...new Set([player, forumName].filter(Boolean))];
    return `${name}${by[0] ? `, played by ${by[0]}` : ''}${by[1] ? ` (${by[1]})` : ''}`;
  });
  return [
    { kind: 'heading', text: 'The cast' },
    { kind: 'list', lines: cast },
    ...(guide ? guideBlocks(guide) : []),
    { kind: 'heading', text: 'How to reply' },
    { kind: 'list', lines: HOW_TO_REPLY },
  ];
}

export function composePost(
  material: Material,
  { story, opening, rulings, deadline }: PostTerms,
): Omit<Post, 'messages'> {
  const { view, news, ruleSets, guide } = material;
  const ruleSet = ruleSets.find(({ id }) => id === view.map?.ruleSet);
  const needsGuide = !opening && underNewRules(material).some(({ game }) => game === ruleSet?.name);
  const title = [view.campaign, view.chapter, `Turn ${view.turn}`].filter(Boolean).join(' · ');

  const blocks: Block[] = [
    { kind: 'title', text: title },
    { kind: 'paragraph', text: `Day ${view.day}, ${view.time}` },
    ...(story.trim() ? [{ kind: 'story', text: story.trim() } as const] : []),
    ...(opening ? openingBlocks(material) : []),
    ...(rulings ? rulingBlocks(material) : []),
    // Before the first die, all the news is the setting up, which the cast and the board show.
    ...(opening && view.turn === 1 && !news.some(({ events }) => events.some(({ rolls }) => rolls.length > 0))
      ? []
      : newsBlocks(
          news,
          view.party.map(({ name }) => name),
        )),
    ...(view.map ? boardBlocks(view.map, ruleSet) : []),
    ...partyBlocks(material),
    ...(guide && needsGuide ? guideBlocks(guide) : []),
    { kind: 'heading', text: `Reply by ${deadlineText(deadline)}`, time: deadline },
  ];
  return { title, chapter: view.chapter, blocks };
}
