import { readNumber } from '#engine/values.ts';
import { REDO, REWIND, SCENE, UNDO } from '#shared/commands/core.ts';
import { BOOKMARK, UNBOOKMARK } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import { headline } from '#shared/model/events.ts';
import type { Bookmark } from '#shared/views/timeline.ts';
import { countOf, fold, quoted } from '#shared/words.ts';
import type { Campaign } from '../store/campaign.ts';
import type { HostCommand, HostResult } from '../store/host-command.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { paste, restore } from './restoring.ts';

/** Moves along the line of play by some steps: back when negative. */
async function step(campaign: Campaign, steps: number): Promise<HostResult<{ steps: number }>> {
  const { tree, position } = campaign;
  const [word, count] = steps < 0 ? ['undo', -steps] : ['redo', steps];
  const here = tree.depthOf(position.head);
  const available = steps < 0 ? here : tree.depthOf(position.tip) - here;
  if (available === 0) throw new InvalidInput(`There is nothing to ${word}.`);
  if (count > available)
    throw new InvalidInput(`There ${available === 1 ? 'is' : 'are'} only ${countOf(available, 'step')} to ${word}.`);
  const target = tree.ancestorAt(position.tip, here + steps);
  const [entry] = await campaign.entries([steps < 0 ? position.head : target]);
  await campaign.goTo(target);
  const what = count === 1 ? `: ${headline(entry?.events ?? [])}` : ` ${countOf(count, 'step')}`;
  return { text: `${steps < 0 ? 'Undid' : 'Redid'}${what}`, data: { steps: count }, effect: 'moved' };
}

function bookmarkNamed(campaign: Campaign, name: string): Bookmark | undefined {
  return campaign.bookmarks.find((bookmark) => fold(bookmark.name) === fold(name));
}

export const HISTORY: HostCommand[] = [
  restore,
  paste,
  hostCommand(BOOKMARK, async (campaign, { name, entry = campaign.position.head }) => {
    if (/^\d+$/.test(name))
      throw new InvalidInput('A bookmark needs a word in its name, or it could be taken for an entry.');
    if (!campaign.tree.has(entry)) throw new InvalidInput(`There is no entry ${entry}.`);
    if (bookmarkNamed(campaign, name)) throw new InvalidInput(`There is already a bookmark called ${name}.`);
    await campaign.bookmark(name, entry);
    return textResult(`Bookmarked as ${name}.`, { entry });
  }),
  hostCommand(UNBOOKMARK, async (campaign, { name }) => {
    const bookmark = bookmarkNamed(campaign, name);
    if (!bookmark) throw new InvalidInput(`There is no bookmark called ${quoted(name)}.`);
    await campaign.bookmark(bookmark.name);
    return textResult(`The bookmark ${bookmark.name} is taken away.`, {});
  }),
  hostCommand(UNDO, (campaign, { steps = 1 }) => step(campaign, -steps)),
  hostCommand(REDO, (campaign, { steps = 1 }) => step(campaign, steps)),
  hostCommand(REWIND, async (campaign, { entry: text }) => {
    const marked = bookmarkNamed(campaign, text);
    if (!marked && !/^\s*[-+]?\d/.test(text)) throw new InvalidInput(`There is no bookmark called ${quoted(text)}.`);
    const id = marked?.entry ?? readNumber('The entry', text, { min: 0, max: campaign.tree.nextEntry - 1 });
    const [entry] = await campaign.entries([id]);
    await campaign.goTo(id);
    return { text: `Now just after: ${headline(entry?.events ?? [])}`, data: { entry: id }, effect: 'moved' };
  }),
  hostCommand(SCENE, async (campaign, { map }) => {
    await campaign.showMap(map.id);
    return textResult(`The current map is ${map.name}.`, { map: map.name });
  }),
];
