// A page's coming and going is part of the history. Its words are not.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { checkNameIsFree } from '#engine/lookup.ts';
import { say } from '#engine/say.ts';
import { DELETE_PAGE, EDIT_PAGE, NOTE } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { GameMap, JournalPage } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { listOf } from '#shared/words.ts';

/** A map has one page. */
function setBeside(context: RuleContext, page: JournalPage, map: GameMap): void {
  for (const other of context.all('page', (one) => one.map === map.id)) delete other.map;
  page.map = map.id;
}

const note = rule(NOTE, (context, { title, text = '', map, secret = false }) => {
  checkNameIsFree(context, 'page', title);
  const page = context.put('page', { id: context.newId(), name: title, secret });
  if (map) setBeside(context, page, map);
  context.write(writingKey('page', page), text);
  context.tell(secret ? 'secret' : 'gm', 'page', say`New page: ${title}`);
  return { id: page.id };
});

const editPage = rule(EDIT_PAGE, (context, { page, title = page.name, map, secret: asked }) => {
  const secret = asked ?? page.secret;
  checkNameIsFree(context, 'page', title, page.id);
  const changes = [
    title !== page.name && `retitled ${title}`,
    secret !== page.secret && (secret ? 'made secret' : 'shown to the players'),
    map !== undefined && map.id !== page.map && `opened beside ${map.name}`,
  ].filter((change) => change !== false);
  if (changes.length === 0 && asked !== undefined) changes.push(`${secret ? 'secret' : 'public'} already`);
  if (changes.length === 0)
    throw new InvalidInput('That would change nothing. Give a title=, or secret, or secret=off.');
  context.tell(secret ? 'secret' : 'gm', 'page', say`The page ${page.name} is ${listOf(changes)}`);
  Object.assign(page, { name: title, secret });
  if (map) setBeside(context, page, map);
});

const deletePage = rule(DELETE_PAGE, (context, { page }) => {
  context.tell(page.secret ? 'secret' : 'gm', 'page', say`The page ${page.name} is deleted`);
  context.remove('page', page.id);
});

export const JOURNAL: Rule[] = [note, editPage, deletePage];
