// Drafting this turn's post, and the archive of those that were published.

import { basename, extname } from 'node:path';
import type { ArgumentsOf } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { campaignOf, ruleSetsOf } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import type { Payloads } from '#shared/api/requests.ts';
import { EXPORT_CHRONICLE, EXPORT_POST, MESSAGES, PUBLISH } from '#shared/commands/posts.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Entry, plainText } from '#shared/model/events.ts';
import type { Format } from '#shared/model/post-formats.ts';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import { type Archived, type Block, type Post, type PostTerms, STORY_KEY, type Written } from '#shared/views/posts.ts';
import { countOf, quoted } from '#shared/words.ts';
import { isSpent, lengthOf, POST_RULINGS } from '#world/posts/by-post.ts';
import { joinParts, writeForum } from '../../formats/posts/post.ts';
import type { Pictured } from '../../formats/posts/post-page.ts';
import { writePage } from '../../formats/posts/post-page.ts';
import { pngOfSvg } from '../../formats/posts/svg-picture.ts';
import { readEntries } from '../../storage/entries.ts';
import { pictureIdOf, readPicture, writePicture } from '../../storage/pictures.ts';
import { readArchive, readPost, writePost } from '../../storage/posts.ts';
import { playersView, publicRulings } from '../players/players-view.ts';
import { summariesOf } from '../registry/registry.ts';
import type { Campaign } from '../store/campaign.ts';
import { writeExport } from '../store/files.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';
import { boardSvg } from './board-picture.ts';
import { composePost, underNewRules } from './composing.ts';

const MOST_ENTRIES = 3000;

const isPublic = ({ events }: Entry): boolean => events.some(({ audience }) => audience === 'all');

/** Since the last post on this line of play. Before the first post, it is this turn, or the last if this has only begun. */
async function untold(campaign: Campaign): Promise<{ since: number; entries: Entry[] }> {
  const { tree, position } = campaign;
  const posts = await campaign.transact(readArchive);
  const last = posts.findLast(({ entry }) => tree.isAncestor(entry, position.head))?.entry;
  const now = tree.depthOf(position.head);
  const from = Math.max(now - MOST_ENTRIES, last === undefined ? 0 : tree.depthOf(last));
  const ids = Array.from({ length: now - from }, (_, step) => tree.ancestorAt(position.head, from + step + 1));
  const entries = await campaign.transact((db) => readEntries(db, ids));
  const latest = entries.findLast(isPublic);
  const turn =
    last === undefined
      ? entries.findLast((one) => one !== latest && one.events.some(({ kind }) => kind === 'turn'))
      : undefined;
  return {
    since: turn?.id ?? tree.ancestorAt(position.head, from),
    entries: entries.filter(({ id }) => id > (turn?.id ?? -1)),
  };
}

function privateMessages(game: Game, entries: Entry[]): Post['messages'] {
  const told = entries.flatMap(({ events }) =>
    events.flatMap(({ audience, words, shown }) => {
      const reader = typeof audience === 'object' && game.get('character', audience.player);
      return reader
        ? [{ to: reader.forumName || reader.player || reader.name, line: plainText(shown?.words ?? words) }]
        : [];
    }),
  );
  return [...Map.groupBy(told, ({ to }) => to)].map(([to, group]) => ({ to, lines: group.map(({ line }) => line) }));
}

/** `crossed` are the names of those who have come under another rule set since the last post. */
async function draftPost(campaign: Campaign, terms: PostTerms): Promise<{ post: Post; crossed: string[] }> {
  const snapshot = campaign.snapshot();
  const { since, entries } = await untold(campaign);
  const state = await campaign.stateAt(since);
  const game = gameOf(snapshot);
  const view = playersView(game, campaign.writings, entries, { entries: Number.POSITIVE_INFINITY });
  const before = playersView(gameOf({ ...snapshot, state }), campaign.writings, []);
  const material = {
    view,
    before,
    news: view.timeline,
    rulings: publicRulings(game),
    guide: (ruleSetsOf(game).find(({ id }) => id === view.map?.ruleSet) ?? ruleSetsOf(game)[0])?.guide?.(game),
    ruleSets: summariesOf(campaign.registry),
  };
  const post = {
    ...composePost(material, { ...terms, story: withoutSecrets(terms.story) }),
    messages: privateMessages(game, entries),
  };
  return { post, crossed: underNewRules(material).map(({ name }) => name) };
}

function partsOf(game: Game, title: string, posts: Pictured[], format: Format): string[] {
  if (format === 'html') return [writePage(title, posts)];
  return writeForum(
    posts.flatMap(({ blocks }) => blocks),
    format,
    lengthOf(format).of(game),
  );
}

function written(campaign: Campaign, post: Post, format: Format, picture?: Uint8Array): Written {
  const messages = post.messages.map(({ to, lines }) => {
    const blocks = lines.map((text): Block => ({ kind: 'paragraph', text }));
    return { to, text: (format === 'html' ? lines : writeForum(blocks, format)).join('\n\n') };
  });
  const parts = partsOf(gameOf(campaign.snapshot()), post.title, [{ blocks: post.blocks, picture }], format);
  return { post, parts, messages };
}

/** `picture` is the board. */
export async function draftOf(campaign: Campaign, terms: PostTerms, picture?: Uint8Array): Promise<Written> {
  return written(campaign, (await draftPost(campaign, terms)).post, terms.format, picture);
}

/** A recap is drafted from names that players chose, so it keeps its formatting but not its mentions or links. */
export function recapFor(campaign: Campaign, { title, text, format }: Payloads['writeRecap']): string[] {
  const blocks: Block[] = [
    { kind: 'title', text: title },
    { kind: 'story', text: withoutSecrets(text), isDisarmed: true },
  ];
  return partsOf(gameOf(campaign.snapshot()), title, [{ blocks }], format);
}

/** For the console, which has no painter. */
async function plainBoard(campaign: Campaign): Promise<Uint8Array | undefined> {
  const { map } = playersView(gameOf(campaign.snapshot()), campaign.writings, []);
  const ruleSet = summariesOf(campaign.registry).find(({ id }) => id === map?.ruleSet);
  return map && ruleSet ? pngOfSvg(boardSvg(map, ruleSet)) : undefined;
}

/** No turn ends for those who change rule sets, so it is the post that closes their day. */
async function expectAfresh(campaign: Campaign, crossed: string[], number: number): Promise<void> {
  const game = gameOf(campaign.snapshot());
  const spent = game.all(
    'reply',
    (one) => isSpent(one) && crossed.includes(game.get('character', one.who)?.name ?? ''),
  );
  if (spent.length === 0) return;
  const run = (context: RuleContext): { number: number } => {
    for (const { id } of spent) context.remove('reply', id);
    context.tell('gm', 'reply', say`The desk is cleared for the replies to post ${number}`);
    return { number };
  };
  await commit(campaign, { verb: PUBLISH.verb, args: {} }, { spec: PUBLISH, run });
}

/** Answers the post's number. The story's draft is cleared, and its revisions stay. */
export async function publishPost(campaign: Campaign, terms: PostTerms, bytes?: Uint8Array): Promise<number> {
  const { post, crossed } = await draftPost(campaign, terms);
  const picture = bytes && { id: pictureIdOf(bytes), bytes: Buffer.from(bytes) };
  const { format, deadline } = terms;
  // A page holds its picture, which is kept once, apart.
  const parts = format === 'html' ? [] : written(campaign, post, format).parts;
  const number = await campaign.transact(async (db) => {
    if (picture) await writePicture(db, picture);
    return writePost(db, {
      entry: campaign.position.head,
      deadline,
      format,
      picture: picture?.id ?? null,
      post,
      parts,
    });
  });
  await expectAfresh(campaign, crossed, number);
  if (campaign.writings.get(STORY_KEY) === terms.story) await campaign.writeNow(STORY_KEY, '');
  return number;
}

async function published(
  campaign: Campaign,
  number: number,
): Promise<Awaited<ReturnType<typeof readPost>> & { bytes?: Buffer }> {
  return campaign.transact(async (db) => {
    const kept = await readPost(db, number);
    return { ...kept, bytes: await readPicture(db, kept.picture ?? '') };
  });
}

export function archiveOf(campaign: Campaign): Promise<Archived[]> {
  return campaign.transact(readArchive);
}

/** In the format that it was published in, it is the very text. */
export async function archivedPost(campaign: Campaign, number: number, format: Format): Promise<Written> {
  const kept = await published(campaign, number);
  const fresh = written(campaign, kept.post, format, kept.bytes);
  return {
    ...fresh,
    picture: kept.picture,
    parts: format === kept.format && kept.parts.length > 0 ? kept.parts : fresh.parts,
  };
}

function formatOf(path: string, given: Format | undefined): Format {
  return given ?? (/\.html?$/i.test(path) ? 'html' : 'phpbb');
}

function termsOf(campaign: Campaign, game: Game, args: Partial<ArgumentsOf<typeof PUBLISH>>, path = ''): PostTerms {
  const usual = Math.ceil(Date.now() / 60_000) * 60_000 + 1000 * POST_RULINGS.deadline.of(game);
  const deadline =
    args.deadline === undefined
      ? usual
      : /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/.test(args.deadline)
        ? Date.parse(args.deadline)
        : Number.NaN;
  if (!(deadline >= 0))
    throw new InvalidInput(`${quoted(args.deadline ?? '')} is not a deadline. Write it as 2030-05-17T20:00.`);
  const story = args.story ?? campaign.writings.get(STORY_KEY) ?? '';
  return {
    format: formatOf(path, args.format),
    story,
    opening: args.opening ?? false,
    rulings: args.rulings,
    deadline,
  };
}

export const exportPost = hostCommand(EXPORT_POST, async (campaign, { path, ...args }, game) => {
  const [terms, board] = [termsOf(campaign, game, args, path), await plainBoard(campaign)];
  const { parts, messages } = await draftOf(campaign, terms, board);
  writeExport(path, joinParts(parts));
  // A page has its picture inside.
  const picture =
    board && terms.format !== 'html' ? `${path.slice(0, path.length - extname(path).length)}-board.png` : null;
  if (board && picture) writeExport(picture, board);
  const apart =
    messages.length > 0 ? ` ${countOf(messages.length, 'private message')} must go apart: type messages.` : '';
  return textResult(
    `The post is saved as ${basename(path)}${picture ? `, and the board as ${basename(picture)}` : ''}.${apart}`,
    {
      path,
      picture,
      parts: parts.length,
      messages: messages.length,
    },
  );
});

export const publish = hostCommand(PUBLISH, async (campaign, args, game) => {
  const number = await publishPost(campaign, termsOf(campaign, game, args), await plainBoard(campaign));
  return textResult(`Post ${number} is in the archive.`, { number });
});

export const messages = hostCommand(MESSAGES, async (campaign, args, game) => {
  const found = (await draftOf(campaign, termsOf(campaign, game, args))).messages;
  return textResult(found.map(({ to, text }) => `To ${to}: ${text}`).join('\n') || 'There are none.', {
    messages: found,
  });
});

export const exportChronicle = hostCommand(EXPORT_CHRONICLE, async (campaign, { path, format: given }, game) => {
  const posts = [];
  for (const { number } of await campaign.transact(readArchive)) {
    const { post, bytes } = await published(campaign, number);
    posts.push({ blocks: post.blocks, picture: bytes });
  }
  if (posts.length === 0) throw new InvalidInput('No post has been published yet.');
  writeExport(path, joinParts(partsOf(game, campaignOf(game).name, posts, formatOf(path, given))));
  return textResult(`${countOf(posts.length, 'post is', 'posts are')} saved as ${basename(path)}.`, {
    path,
    posts: posts.length,
  });
});
